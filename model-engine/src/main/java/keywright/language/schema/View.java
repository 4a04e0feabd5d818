package keywright.language.schema;

import java.util.List;
import java.util.Optional;

/**
 * What makes a table a materialized view. Each of its columns has the id of the base column that it copies.
 *
 * @param allColumns whether it selects {@code *}, and so gains the columns that its base gains
 */
public record View(TableId base, boolean allColumns, List<Filter> filters) {
    /**
     * One relation of the WHERE clause.
     *
     * @param isTuple whether the columns stand in parentheses; if not, there is one
     * @param test the CQL that follows the columns, such as {@code > 3}
     */
    public record Filter(List<ColumnId> columns, boolean isTuple, String test) {
        public Filter {
            columns = List.copyOf(columns);
        }

        public static Filter notNull(ColumnId column) {
            return new Filter(List.of(column), false, "IS NOT NULL");
        }

        /** Whether it tests a value, as opposed to IS NOT NULL. */
        public boolean testsValue() {
            return !equals(notNull(columns.get(0)));
        }
    }

    public View {
        filters = List.copyOf(filters);
    }

    public boolean restricts(ColumnId column) {
        return filters.stream().anyMatch(filter -> filter.columns().contains(column));
    }

    /** What a view's author should know, if it tests for IS NOT NULL outside its key. Empty for a table. */
    public static Optional<String> ignoredFilters(Table table) {
        View view = table.view();
        if (view == null) {
            return Optional.empty();
        }
        List<ColumnId> ignored = view.filters().stream()
                .filter(filter -> !filter.testsValue())
                .map(filter -> filter.columns().get(0))
                .filter(column -> !table.key().contains(column))
                .toList();
        List<Column> named =
                ignored.stream().filter(table::has).map(table::column).toList();
        String columns = named.size() == ignored.size() ? Column.names(named) : "a column that it does not select";
        return Optional.of("Cassandra ignores IS NOT NULL outside a view's key, so " + table.name()
                        + " also holds the rows that have no value in " + columns + ".")
                .filter(explanation -> !ignored.isEmpty());
    }
}
