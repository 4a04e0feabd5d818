package keywright.app.properties;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import keywright.app.ui.Item;
import keywright.app.ui.Tone;
import keywright.app.ui.Workbench;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.design.edits.ColumnAddress;
import keywright.design.edits.ColumnDesign;
import keywright.design.edits.ColumnSlot;
import keywright.design.edits.KeyZone;
import keywright.design.edits.TableDesign;
import keywright.design.edits.TypedNames;
import keywright.design.project.Edit;
import keywright.language.cql.Cql;
import keywright.language.schema.Column;
import keywright.language.schema.Descriptions;
import keywright.language.schema.Direction;
import keywright.language.schema.Index;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Mask;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.schema.TypeShapes;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.UserType;

/** A column's type, its part in the key, where its values come from, and its indexes. */
final class ColumnForm extends Form {
    private static final List<String> MASKS = List.of("mask_default", "mask_null");
    private static final String NO_MASK = "(none)";

    private final Table table;
    private final Column column;
    private final ColumnAddress address;
    private final Keyspace keyspace;

    ColumnForm(Workbench workbench, Table table, Column column) {
        super(workbench);
        this.table = table;
        this.column = column;
        address = new ColumnAddress(table.id(), column.id());
        keyspace = project.schema().keyspaceOf(table);
    }

    @Override
    void fill() {
        heading("Column");
        if (table.isView()) {
            add(new FormRow.Note(
                    "A view takes " + column.name() + ", of type " + column.type() + ", from its base table.",
                    Tone.NEUTRAL));
            addRole();
        } else {
            name(new Item.OfColumn(table.id(), column.id()));
            addType();
            addRole();
            addMask();
            project.feed(table.id()).ifPresent(this::addOrigin);
            table.indexesOn(column.id()).forEach(this::addIndex);
            command("Add index", ColumnDesign.addIndex(address));
        }
        line(
                "Description",
                project.descriptions().of(table, column),
                "",
                text -> TableDesign.describe(Descriptions.Part.of(table.id(), column.id()), text));
        add(new FormRow.Command("Show the table's properties", () -> workbench.select(new Item.OfTable(table.id()))));
    }

    private void addType() {
        CqlType type = column.type();
        type(type, keyspace, chosen -> ColumnDesign.retype(address, chosen));
        if (type.isCollection() || type instanceof UserType) {
            toggle(
                    "Frozen: written and read as one value",
                    !type.isMultiCell(),
                    frozen -> ColumnDesign.retype(
                            address,
                            Cql.parseType((frozen ? type.freeze() : TypeShapes.thawed(type)).toString(), keyspace)));
        }
    }

    private void addRole() {
        KeyZone zone = ColumnSlot.of(table, column.id()).zone();
        choice(
                "Role",
                zone,
                List.of(KeyZone.values()),
                ColumnForm::roleIn,
                chosen -> ColumnDesign.move(address, ColumnSlot.endOf(chosen)));
        if (zone == KeyZone.CLUSTERING) {
            Direction direction = table.key()
                    .clustering()
                    .get(table.key().clusteringPosition(column.id()))
                    .direction();
            choice(
                    "Order",
                    direction,
                    List.of(Direction.values()),
                    each -> each == Direction.ASC ? "Ascending" : "Descending",
                    other -> ColumnDesign.flip(address));
        } else if (zone == KeyZone.COLUMNS && !table.isView()) {
            toggle(
                    "Static: one value for the whole partition",
                    column.isStatic(),
                    shared -> ColumnDesign.setStatic(address, shared));
        }
    }

    private void addMask() {
        String present = column.mask() == null ? NO_MASK : SchemaCql.mask(table, column.mask());
        List<String> masks = Stream.concat(Stream.of(NO_MASK, present), MASKS.stream())
                .distinct()
                .toList();
        choice(
                "Mask",
                present,
                masks,
                name -> name,
                name -> ColumnDesign.setMask(
                        address, name.equals(NO_MASK) ? null : new Mask(new Identifier(name), true, List.of())));
    }

    private void addOrigin(Feed feed) {
        line(
                "Values",
                feed.origin(column.name()).toString(),
                "A column of " + feed.entity() + ", or day(at), bucket(at, 10d) or shard(id, 16).",
                text -> ColumnDesign.setOrigin(
                        address, text.isBlank() ? new Origin.Copy(column.name()) : Origin.parse(text)));
    }

    private void addIndex(Index index) {
        heading("Index");
        line(
                "Index name",
                index.name().toString(),
                "",
                name -> replace(
                        index,
                        new Index(
                                TypedNames.name(name),
                                index.column(),
                                index.part(),
                                index.className(),
                                index.options())));
        List<Index> kinds = new ArrayList<>(List.of(
                Index.sai(index.name(), column).withPart(index.part()),
                Index.legacy(index.name(), column).withPart(index.part())));
        if (index.kind() == Index.Kind.CUSTOM) {
            kinds.add(index);
        }
        choice("Kind", index, kinds, ColumnForm::kindOf, chosen -> replace(index, chosen));
        List<Index.Part> parts = Stream.of(Index.Part.values())
                .filter(part -> part.fits(column.type()))
                .toList();
        if (parts.size() > 1) {
            choice(
                    "Covers",
                    index.part(),
                    parts,
                    part -> part.of(column.name()),
                    part -> replace(index, index.withPart(part)));
        }
        if (index.kind() != Index.Kind.LEGACY) {
            lines(
                    "Options",
                    FormValues.spell(index.options()),
                    "One on each line, such as case_sensitive = false.",
                    text -> replace(
                            index,
                            new Index(
                                    index.name(),
                                    index.column(),
                                    index.part(),
                                    index.className(),
                                    FormValues.pairs(text))));
        }
        command("Drop index", ColumnDesign.dropIndex(table.id(), index.name()));
    }

    private Edit replace(Index index, Index replacement) {
        return ColumnDesign.replaceIndex(table.id(), index.name(), replacement);
    }

    private static String roleIn(KeyZone zone) {
        return switch (zone) {
            case PARTITION_KEY -> "Partition key";
            case CLUSTERING -> "Clustering column";
            case COLUMNS -> "Outside the key";
        };
    }

    private static String kindOf(Index index) {
        return switch (index.kind()) {
            case SAI -> "Storage-attached (SAI)";
            case LEGACY -> "Legacy secondary index";
            case CUSTOM -> index.className();
        };
    }
}
