package keywright.design.edits;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.proposal.ModelProposal;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnEdits;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Ids;
import keywright.language.schema.Index;
import keywright.language.schema.IndexEdits;
import keywright.language.schema.Mask;
import keywright.language.schema.Names;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.language.schema.TypeEdits;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.language.types.UserType;
import org.jspecify.annotations.Nullable;

/** Edits of columns, and of their places in the key. */
public final class ColumnDesign {
    private ColumnDesign() {}

    /** A column of a type, under a free name that suits the type. */
    public static Edit add(TableId tableId, CqlType type, ColumnSlot slot) {
        return new Edit("Add column", (project, ids) -> {
            Table table = TableEdits.existing(project.schema(), tableId);
            Column column = new Column(ids.nextColumn(), freeName(table, usualName(type)), type, false);
            return ModelProposal.following(project, insert(project, table, column, slot));
        });
    }

    /** A time bucket or a shard. If the table has a dataset, the column's values are derived from it. */
    public static Edit addDerived(TableId tableId, Origin origin, ColumnSlot slot) {
        return new Edit("Add " + origin, (project, ids) -> {
            Table table = TableEdits.existing(project.schema(), tableId);
            Identifier name = freeName(table, origin.defaultName().text());
            Column column =
                    new Column(ids.nextColumn(), name, origin.defaultType().orElseThrow(), false);
            Project added = insert(project, table, column, slot);
            Feed feed = added.feeds().get(tableId);
            return feed == null ? added : added.withFeed(tableId, feed.with(name, origin));
        });
    }

    /**
     * A column like one of another table. It takes its values from the same place if the two tables draw on one
     * dataset, and an empty table takes on the other's dataset.
     */
    public static Edit copy(ColumnAddress source, TableId tableId, ColumnSlot slot) {
        return new Edit(
                "Copy column",
                (project, ids) -> ModelProposal.following(project, copy(project, source, project, tableId, slot, ids)));
    }

    static Project copy(
            Project from, ColumnAddress source, Project project, TableId tableId, ColumnSlot slot, Ids ids) {
        Column original = source.existingIn(from.schema());
        Table table = TableEdits.existing(project.schema(), tableId);
        Identifier name =
                source.table().equals(tableId) ? freeName(table, original.name().text()) : original.name();
        Project added = insert(project, table, new Column(ids.nextColumn(), name, original.type(), false), slot);
        Feed theirs = from.feeds().get(source.table());
        if (theirs == null || project.entity(theirs.entity()).isEmpty()) {
            return added;
        }
        Feed ours = added.feeds().getOrDefault(tableId, table.columns().isEmpty() ? Feed.of(theirs.entity()) : null);
        return ours == null || !ours.entity().equals(theirs.entity())
                ? added
                : added.withFeed(tableId, ours.with(name, theirs.origin(original.name())));
    }

    public static Edit move(ColumnAddress address, ColumnSlot slot) {
        return change("Move column", address, table -> slot.receive(table, address.column()));
    }

    /** Moves a column one place up, for a negative step, or down. From the edge of its zone it enters the next. */
    public static Edit step(ColumnAddress address, int step) {
        ColumnId id = address.column();
        return change(
                "Move column",
                address,
                table -> (step < 0 ? ColumnSlot.above(table, id) : ColumnSlot.below(table, id)).receive(table, id));
    }

    public static Edit flip(ColumnAddress address) {
        return change("Flip clustering order", address, table -> {
            List<PrimaryKey.Clustering> clustering = table.key().clustering().stream()
                    .map(part -> part.column().equals(address.column())
                            ? new PrimaryKey.Clustering(
                                    part.column(), part.direction().flipped())
                            : part)
                    .toList();
            return ColumnEdits.rekey(table, new PrimaryKey(table.key().partition(), clustering));
        });
    }

    public static Edit rename(ColumnAddress address, Identifier name) {
        return change("Rename column", address, table -> ColumnEdits.rename(table, address.column(), name));
    }

    public static Edit retype(ColumnAddress address, CqlType type) {
        return change("Change column type", address, table -> ColumnEdits.retype(table, address.column(), type));
    }

    public static Edit setStatic(ColumnAddress address, boolean isStatic) {
        return change(
                isStatic ? "Make column static" : "Make column regular",
                address,
                table -> ColumnEdits.setStatic(table, address.column(), isStatic));
    }

    public static Edit setMask(ColumnAddress address, @Nullable Mask mask) {
        return change(
                "Change mask",
                address,
                table -> table.withColumn(table.column(address.column()).withMask(mask)));
    }

    /** Says where in its table's dataset a column takes its values from. A derived one gets the type that suits it. */
    public static Edit setOrigin(ColumnAddress address, Origin origin) {
        return new Edit("Change a column's values", (project, ids) -> {
            Column column = address.existingIn(project.schema());
            Feed feed = project.feeds().get(address.table());
            if (feed == null) {
                throw new Refusal(
                        ErrorCode.NO_DATA, "The table draws on no dataset.", "Choose one in its properties first.");
            }
            Project retyped =
                    retype(address, origin.defaultType().orElse(column.type())).applyTo(project, ids);
            return retyped.withFeed(address.table(), feed.with(column.name(), origin));
        });
    }

    /** Extends an edit so that the column then takes its values from the dataset's column of the same name. */
    public static Edit thenMatchByName(Edit edit, ColumnAddress address) {
        return new Edit(edit.label(), (project, ids) -> {
            Project edited = edit.applyTo(project, ids);
            Identifier name = address.existingIn(edited.schema()).name();
            return edited.feed(address.table())
                    .map(feed -> edited.withFeed(address.table(), feed.with(name, new Origin.Copy(name))))
                    .orElse(edited);
        });
    }

    /** A storage-attached index, under the name that Cassandra would give it. */
    public static Edit addIndex(ColumnAddress address) {
        return SchemaReplacement.ofSchema("Add index", schema -> {
            Column column = address.existingIn(schema);
            Table table = TableEdits.existing(schema, address.table());
            Index usual = Index.sai(IndexEdits.defaultName(schema, table, column), column);
            Index index = Stream.concat(Stream.of(usual.part()), Stream.of(Index.Part.values()))
                    .filter(part -> part.fits(column.type()))
                    .map(usual::withPart)
                    .filter(candidate -> table.indexes().stream().noneMatch(candidate::duplicates))
                    .findFirst()
                    .orElse(usual);
            return IndexEdits.add(schema, table.id(), index);
        });
    }

    public static Edit replaceIndex(TableId table, Identifier name, Index replacement) {
        return SchemaReplacement.ofSchema(
                "Change index", schema -> IndexEdits.add(IndexEdits.drop(schema, table, name), table, replacement));
    }

    public static Edit dropIndex(TableId table, Identifier name) {
        return SchemaReplacement.ofSchema("Drop index", schema -> IndexEdits.drop(schema, table, name));
    }

    private static Edit change(String label, ColumnAddress address, UnaryOperator<Table> change) {
        return SchemaReplacement.ofSchema(label, schema -> {
            address.existingIn(schema);
            return TableEdits.change(schema, address.table(), change);
        });
    }

    private static Project insert(Project project, Table table, Column column, ColumnSlot slot) {
        Schema withTypes = TypeEdits.copyInto(project.schema(), table.keyspace(), column.type());
        return project.withSchema(TableEdits.change(
                withTypes, table.id(), old -> slot.receive(ColumnEdits.add(old, column), column.id())));
    }

    private static Identifier freeName(Table table, String wanted) {
        return Names.free(wanted, name -> table.column(name).isPresent());
    }

    private static String usualName(CqlType type) {
        if (type instanceof UserType user) {
            return user.name().text();
        }
        if (!(type instanceof NativeType scalar)) {
            return "items";
        }
        return switch (scalar) {
            case TEXT, ASCII -> "name";
            case UUID, TIMEUUID -> "id";
            case TIMESTAMP, TIME -> "at";
            case DATE -> "day";
            case COUNTER -> "total";
            case BOOLEAN -> "flag";
            default -> "value";
        };
    }
}
