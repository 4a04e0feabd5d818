package keywright.design.edits;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Descriptions;
import keywright.language.schema.Index;
import keywright.language.schema.IndexEdits;
import keywright.language.schema.KeyspaceEdits;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.language.schema.TypeEdits;
import keywright.language.schema.View;
import keywright.language.types.Identifier;

/**
 * A table or view under new ids.
 *
 * @param tables the ids of the copies, by those of their originals; a base table that is not here was not copied
 * @param columns likewise
 */
record TableCopy(Table original, Map<TableId, TableId> tables, Map<ColumnId, ColumnId> columns) {
    TableId id() {
        return copyOf(original.id());
    }

    /** What is said of the original and its columns, as said of the copy. */
    Descriptions descriptions(Descriptions ofOriginal) {
        Map<Descriptions.Part, String> texts = new HashMap<>();
        texts.put(Descriptions.Part.of(id()), ofOriginal.of(original));
        original.columns()
                .forEach(column ->
                        texts.put(Descriptions.Part.of(id(), copyOf(column.id())), ofOriginal.of(original, column)));
        return new Descriptions(texts);
    }

    /** Adds it under a free name, with its indexes and the types that it needs. A view joins its base table. */
    Schema addTo(Schema schema, Identifier wanted) {
        View view = original.view();
        Identifier keyspace = view == null
                ? wanted
                : TableEdits.existing(schema, copyOf(view.base())).keyspace();
        Schema added = KeyspaceDesign.ensured(schema, keyspace);
        for (Column column : original.columns()) {
            added = TypeEdits.copyInto(added, keyspace, column.type());
        }
        Identifier name = TableDesign.freeName(
                KeyspaceEdits.existing(added, keyspace), original.name().text());
        Table copy = new Table(id(), keyspace, name, copiedColumns(), copiedKey())
                .withOptions(original.options())
                .withTriggers(original.triggers());
        added = TableEdits.add(added, view == null ? copy : copy.withView(copyOf(view)));
        for (Index index : original.indexes()) {
            Column column = copy.column(copyOf(index.column()));
            Index copied = new Index(
                    IndexEdits.defaultName(added, copy, column),
                    column.id(),
                    index.part(),
                    index.className(),
                    index.options());
            added = TableEdits.change(
                    added,
                    id(),
                    table -> table.withIndexes(Stream.concat(table.indexes().stream(), Stream.of(copied))
                            .toList()));
        }
        // The base table may have changed since the view was copied; a change brings its views into step.
        return TableEdits.change(added, id(), UnaryOperator.identity());
    }

    private List<Column> copiedColumns() {
        return original.columns().stream()
                .map(old -> new Column(copyOf(old.id()), old.name(), old.type(), old.isStatic(), old.mask()))
                .toList();
    }

    private PrimaryKey copiedKey() {
        List<PrimaryKey.Clustering> clustering = original.key().clustering().stream()
                .map(part -> new PrimaryKey.Clustering(copyOf(part.column()), part.direction()))
                .toList();
        return new PrimaryKey(copiesOf(original.key().partition()), clustering);
    }

    private View copyOf(View view) {
        List<View.Filter> filters = view.filters().stream()
                .map(filter -> new View.Filter(copiesOf(filter.columns()), filter.isTuple(), filter.test()))
                .toList();
        return new View(copyOf(view.base()), view.allColumns(), filters);
    }

    private TableId copyOf(TableId table) {
        return tables.getOrDefault(table, table);
    }

    private ColumnId copyOf(ColumnId column) {
        return columns.getOrDefault(column, column);
    }

    private List<ColumnId> copiesOf(List<ColumnId> originals) {
        return originals.stream().map(this::copyOf).toList();
    }
}
