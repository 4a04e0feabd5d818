package keywright.language.schema;

import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.Identifier;

/** Changes to indexes. Each gives the next schema, or throws a {@link Refusal}. */
public final class IndexEdits {
    private IndexEdits() {}

    /** The name that Cassandra gives an index that was not given one. */
    public static Identifier defaultName(Schema schema, Table table, Column column) {
        String name = (table.name().text() + "_" + column.name().text() + "_idx").replaceAll("\\W", "");
        return Names.free(
                name,
                candidate -> schema.keyspaceOf(table).indexedTable(candidate).isPresent());
    }

    public static Schema add(Schema schema, TableId id, Index index) {
        Table table = TableEdits.existing(schema, id);
        checkFree(schema.keyspaceOf(table), index.name());
        Table indexed = table.withIndexes(Catalog.put(table.indexes(), index, old -> false));
        IndexRules.check(indexed, index);
        return TableEdits.change(schema, id, old -> indexed);
    }

    public static Schema drop(Schema schema, TableId id, Identifier name) {
        return TableEdits.change(
                schema,
                id,
                table -> table.withIndexes(
                        Catalog.without(table.indexes(), index -> index.name().equals(name))));
    }

    static void checkFree(Keyspace keyspace, Identifier name) {
        Names.checkIndex(name);
        keyspace.indexedTable(name).ifPresent(table -> {
            throw new Refusal(
                    ErrorCode.DUPLICATE_NAME,
                    "There is already an index " + name + ", on " + table.qualifiedName() + ".",
                    "Choose another name.");
        });
    }
}
