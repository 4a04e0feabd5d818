package keywright.language.schema;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import keywright.storage.Bytes;

/** The orders in which Cassandra lists a table's columns, none of which is the order of their declaration. */
final class ColumnOrder {
    private static final Comparator<Column> BY_NAME = Comparator.comparing(ColumnOrder::nameBytes);
    /** In storage the first byte of a name counts as signed, so names that do not start in ASCII come first. */
    private static final Comparator<Column> STORED = Comparator.comparing((Column column) -> !column.isStatic())
            .thenComparing(column -> column.type().isMultiCell())
            .thenComparing(column -> nameBytes(column).get(0))
            .thenComparing(BY_NAME);

    private ColumnOrder() {}

    static List<Column> stored(Table table) {
        List<Column> columns = new ArrayList<>(table.keyColumns());
        columns.addAll(table.valueColumns().stream().sorted(STORED).toList());
        return List.copyOf(columns);
    }

    static List<Column> selected(Table table) {
        List<Column> columns = new ArrayList<>(table.keyColumns());
        List<Column> values = table.valueColumns().stream().sorted(STORED).toList();
        merge(Catalog.without(values, column -> !column.isStatic()), columns);
        merge(Catalog.without(values, Column::isStatic), columns);
        return List.copyOf(columns);
    }

    /** Interleaves by name the columns of one cell and those of many, keeping the stored order within each kind. */
    private static void merge(List<Column> stored, List<Column> into) {
        Deque<Column> single =
                new ArrayDeque<>(Catalog.without(stored, column -> column.type().isMultiCell()));
        Deque<Column> multiple = new ArrayDeque<>(stored.subList(single.size(), stored.size()));
        while (!single.isEmpty() && !multiple.isEmpty()) {
            into.add((BY_NAME.compare(single.element(), multiple.element()) < 0 ? single : multiple).remove());
        }
        into.addAll(single);
        into.addAll(multiple);
    }

    private static Bytes nameBytes(Column column) {
        return Bytes.utf8(column.name().text());
    }
}
