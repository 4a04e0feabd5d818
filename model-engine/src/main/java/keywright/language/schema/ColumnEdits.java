package keywright.language.schema;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;

/**
 * Changes to a table's columns and key, to pass to {@link TableEdits#change}. Each refuses only what no later edit could
 * make legal, such as a name in use or a counter in the key.
 */
public final class ColumnEdits {
    private ColumnEdits() {}

    public static Table add(Table table, Column column) {
        checkOwnsColumns(table);
        checkFree(table, column.name());
        return table.withColumn(column);
    }

    /** Drops a column from the table and its key, with its indexes. */
    public static Table drop(Table table, ColumnId id) {
        checkOwnsColumns(table);
        return table.withColumns(
                        Catalog.without(table.columns(), column -> column.id().equals(id)))
                .withKey(table.key().without(id))
                .withIndexes(
                        Catalog.without(table.indexes(), index -> index.column().equals(id)));
    }

    public static Table rename(Table table, ColumnId id, Identifier newName) {
        checkOwnsColumns(table);
        Column column = existing(table, id);
        if (!column.name().equals(newName)) {
            checkFree(table, newName);
        }
        return table.withColumn(column.withName(newName));
    }

    /** Changes a column's type. Its indexes follow; its mask, which was chosen for the old type, goes. */
    public static Table retype(Table table, ColumnId id, CqlType type) {
        checkOwnsColumns(table);
        Column old = existing(table, id);
        if (old.type().equals(type)) {
            return table;
        }
        Column column = old.withType(type).withMask(null);
        if (table.key().contains(id)) {
            TableProblems.checkKeyColumn(column);
        }
        List<Index> indexes = table.indexes().stream()
                .map(index -> index.column().equals(id) && !index.part().fits(type)
                        ? index.withPart(Index.Part.usualFor(type))
                        : index)
                .toList();
        return table.withColumn(column).withIndexes(indexes);
    }

    /** Makes a column static, which takes it out of the key, or makes it no longer static. */
    public static Table setStatic(Table table, ColumnId id, boolean isStatic) {
        checkOwnsColumns(table);
        Table changed = table.withColumn(existing(table, id).withStatic(isStatic));
        return isStatic ? changed.withKey(table.key().without(id)) : changed;
    }

    /** Moves a column to a place in the declared order, counted from 0 without the column itself. */
    public static Table reorder(Table table, ColumnId id, int position) {
        checkOwnsColumns(table);
        Column column = existing(table, id);
        List<Column> columns = new ArrayList<>(table.columns());
        columns.remove(column);
        columns.add(Math.max(0, Math.min(position, columns.size())), column);
        return table.withColumns(columns);
    }

    /** Gives the table another primary key. A static column that joins it stops being static. */
    public static Table rekey(Table table, PrimaryKey key) {
        Table changed = table;
        Set<ColumnId> seen = new HashSet<>();
        for (ColumnId id : key.columns()) {
            Column column = existing(table, id).withStatic(false);
            if (!seen.add(id)) {
                throw new Refusal(
                        ErrorCode.INVALID_PRIMARY_KEY,
                        column.name() + " is in the primary key twice.",
                        "Name each column once.");
            }
            TableProblems.checkKeyColumn(column);
            changed = changed.withColumn(column);
        }
        return changed.withKey(key);
    }

    private static Column existing(Table table, ColumnId id) {
        if (!table.has(id)) {
            throw new Refusal(
                    ErrorCode.UNKNOWN_COLUMN, "The column is no longer in " + table.qualifiedName() + ".", "");
        }
        return table.column(id);
    }

    private static void checkFree(Table table, Identifier name) {
        Names.checkNotEmpty(name);
        if (table.column(name).isPresent()) {
            throw new Refusal(
                    ErrorCode.DUPLICATE_NAME,
                    table.qualifiedName() + " already has a column " + name + ".",
                    "Choose another name.");
        }
    }

    private static void checkOwnsColumns(Table table) {
        if (table.isView()) {
            throw new Refusal(
                    ErrorCode.WRONG_OBJECT_KIND,
                    "A materialized view takes its columns from its base table.",
                    "Change them there.");
        }
    }
}
