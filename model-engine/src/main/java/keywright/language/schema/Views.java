package keywright.language.schema;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import keywright.language.diagnostics.ErrorCode;

/** What ties a materialized view to its base table. */
final class Views {
    private Views() {}

    /** The view with its columns as the base now has them, and a filter for each column of its key. */
    static Table following(Table table, Table base) {
        View view = requireNonNull(table.view());
        List<Column> columns = Catalog.without(
                base.columns(), column -> !table.has(column.id()) && (!view.allColumns() || column.isStatic()));
        PrimaryKey key = table.key();
        for (ColumnId column : table.key().columns()) {
            key = base.has(column) ? key : key.without(column);
        }
        List<View.Filter> filters = new ArrayList<>(Catalog.without(
                view.filters(), filter -> !filter.columns().stream().allMatch(base::has)));
        key.columns().stream()
                .filter(column -> !view.restricts(column))
                .map(View.Filter::notNull)
                .forEach(filters::add);
        return table.withColumns(columns).withKey(key).withView(new View(view.base(), view.allColumns(), filters));
    }

    static void check(Table table, Table base, Problems problems) {
        View view = requireNonNull(table.view());
        problems.addIf(
                base.hasCounters(), ErrorCode.INVALID_VIEW, "A table of counters cannot have a materialized view.", "");
        problems.addIf(
                base.options().gcGraceSeconds() == 0 || table.options().defaultTimeToLive() > 0,
                ErrorCode.INVALID_VIEW,
                "A materialized view expires with its base table: it takes no default_time_to_live of its own, "
                        + "and the base needs a gc_grace_seconds above 0.",
                "");
        problems.addIf(
                table.options().compactStorage(),
                ErrorCode.INVALID_VIEW,
                "A materialized view cannot use COMPACT STORAGE.",
                "");
        problems.addIf(
                base.options().compactStorage() && base.key().clustering().isEmpty(),
                ErrorCode.INVALID_VIEW,
                "A table with COMPACT STORAGE and no clustering column cannot have a materialized view.",
                "");
        for (Column column : table.columns()) {
            if (column.isStatic()) {
                problems.add(
                        ErrorCode.INVALID_VIEW,
                        "A materialized view cannot hold the static column " + column.name() + ".",
                        "Select the other columns by name.");
            }
        }
        checkKey(table, base, problems);
        for (View.Filter filter : view.filters()) {
            ColumnId column = filter.columns().get(0);
            if (filter.testsValue() && !base.key().contains(column)) {
                problems.add(
                        ErrorCode.INVALID_VIEW,
                        "A materialized view can test " + base.column(column).name()
                                + " only with IS NOT NULL, since it is not in the base table's primary key.",
                        "");
            }
        }
    }

    private static void checkKey(Table table, Table base, Problems problems) {
        List<ColumnId> missing = Catalog.without(base.key().columns(), table.key()::contains);
        if (!missing.isEmpty()) {
            problems.add(
                    ErrorCode.INVALID_VIEW,
                    "A materialized view's primary key must hold all of its base table's.",
                    "Add " + SchemaCql.names(base, missing) + " to the key of " + table.name() + ".");
        }
        List<ColumnId> added = Catalog.without(table.key().columns(), base.key()::contains);
        if (added.size() > 1) {
            problems.add(
                    ErrorCode.INVALID_VIEW,
                    "A materialized view's primary key can add only one column to its base table's, not "
                            + SchemaCql.names(base, added) + ".",
                    "Use a second table, and write to both.");
        }
        List<ColumnId> open = Catalog.without(table.key().columns(), requireNonNull(table.view())::restricts);
        if (!open.isEmpty()) {
            problems.add(
                    ErrorCode.INVALID_VIEW,
                    "A materialized view must restrict each column of its primary key.",
                    "Add IS NOT NULL for " + SchemaCql.names(base, open) + " to the WHERE clause.");
        }
    }
}
