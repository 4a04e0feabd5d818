package keywright.language.schema;

import java.util.List;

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
}
