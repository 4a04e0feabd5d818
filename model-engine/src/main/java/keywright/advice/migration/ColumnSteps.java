package keywright.advice.migration;

import java.util.List;
import java.util.Objects;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Mask;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;

/** The steps for the columns of a table that is altered in place, and so keeps the shape of its key. */
final class ColumnSteps {
    private final TargetSchema target;
    private final MigrationBuilder builder;

    ColumnSteps(TargetSchema target, MigrationBuilder builder) {
        this.target = target;
        this.builder = builder;
    }

    /** The columns that this stage may drop from a live table. */
    List<Column> leaving(Table live, Table table) {
        return live.valueColumns().stream()
                .filter(column -> table.column(column.name()).isEmpty() && !target.spares(column, builder.hasCutOver()))
                .toList();
    }

    void clear(Table live, Table table) {
        for (Column column : leaving(live, table)) {
            builder.destroy(
                    "Drop the column " + column.name() + " of " + live.qualifiedName() + ", with all its values.",
                    drop(live, column));
        }
    }

    void build(Table live, Table table) {
        renameKey(live, table);
        Table renamed = builder.current(live);
        for (Column column : table.columns()) {
            String name = column.name() + " of " + table.qualifiedName();
            Column old = renamed.column(column.name()).orElse(null);
            if (old == null) {
                builder.attempt(
                        "Add the column " + column.name() + " to " + table.qualifiedName() + ".", add(table, column));
            } else if (!Objects.equals(old.mask(), column.mask())) {
                builder.attempt(
                        column.mask() == null
                                ? "Unmask " + name + ". Every reader will see its values."
                                : "Mask " + name + ".",
                        remask(table, column));
            }
        }
    }

    private void renameKey(Table live, Table table) {
        for (Column column : table.columns()) {
            int position = table.key().columns().indexOf(column.id());
            Column old =
                    position < 0 ? column : live.column(live.key().columns().get(position));
            if (!old.name().equals(column.name())) {
                builder.attempt(
                        "Rename " + old.name() + " in the key of " + live.qualifiedName()
                                + ". Statements that use the old name are refused from here on.",
                        rename(live, old, column));
            }
        }
    }

    static boolean isRenamedKey(Table live, ColumnId column, Table table) {
        int position = live.key().columns().indexOf(column);
        return position >= 0
                && !table.column(table.key().columns().get(position))
                        .name()
                        .equals(live.column(column).name());
    }

    static String rename(Table table, Column old, Column column) {
        return alter(table, "RENAME " + old.name() + " TO " + column.name());
    }

    static String add(Table table, Column column) {
        return alter(table, "ADD " + SchemaCql.column(table, column));
    }

    static String drop(Table table, Column column) {
        return alter(table, "DROP " + column.name());
    }

    static String remask(Table table, Column column) {
        Mask mask = column.mask();
        return alter(
                table, "ALTER " + column.name() + " " + (mask == null ? "DROP MASKED" : SchemaCql.mask(table, mask)));
    }

    private static String alter(Table table, String alteration) {
        return "ALTER TABLE " + table.qualifiedName() + " " + alteration + ";";
    }
}
