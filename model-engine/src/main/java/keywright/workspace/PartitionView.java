package keywright.workspace;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import keywright.engine.rows.Cells;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.storage.Bytes;
import keywright.storage.store.GcGrace;
import keywright.storage.store.Partition;
import keywright.storage.store.Row;
import keywright.storage.store.Slice;
import keywright.storage.store.Unfiltered;

/**
 * The start of one partition as a read meets it: its rows in clustering order, with the tombstones among them.
 *
 * @param columns the clustering columns, then those outside the key
 * @param more whether the partition goes on after these lines
 */
public record PartitionView(List<Column> columns, List<Line> lines, boolean more) {
    private static final int MOST_LINES = 2_000;

    /** What a line stands for. */
    public enum Kind {
        STATIC_ROW,
        ROW,
        DELETED_ROW,
        RANGE_TOMBSTONE_EDGE
    }

    /** A row or a marker, with a value for each column. */
    public record Line(Kind kind, List<Value> values) {}

    /** A value as it is shown, which is empty if there is none, and how many of its cells are tombstones. */
    public record Value(String text, long tombstones) {
        static final Value NONE = new Value("", 0);
    }

    static PartitionView of(Table table, Partition partition, long now) {
        List<Column> columns = table.inSelectOrder()
                .subList(table.partitionKey().size(), table.columns().size());
        GcGrace grace = new GcGrace(now, table.options().gcGraceSeconds());
        List<Line> lines = new ArrayList<>();
        Row shared = partition.readStatic(grace);
        if (!shared.isEmpty()) {
            lines.add(new Line(Kind.STATIC_ROW, valuesOf(shared, columns, now)));
        }
        Iterator<Unfiltered> entries = partition.read(Slice.ALL, false, grace);
        while (entries.hasNext() && lines.size() < MOST_LINES) {
            lines.add(lineOf(entries.next(), columns, now));
        }
        return new PartitionView(columns, List.copyOf(lines), entries.hasNext());
    }

    private static Line lineOf(Unfiltered entry, List<Column> columns, long now) {
        if (entry instanceof Row row) {
            return new Line(row.isLive(now) ? Kind.ROW : Kind.DELETED_ROW, valuesOf(row, columns, now));
        }
        return new Line(
                Kind.RANGE_TOMBSTONE_EDGE,
                columns.stream().map(column -> Value.NONE).toList());
    }

    private static List<Value> valuesOf(Row row, List<Column> columns, long now) {
        List<Bytes> clustering = row.clustering().values();
        List<Value> values = new ArrayList<>();
        for (Column column : columns) {
            long id = column.id().value();
            Bytes value = values.size() < clustering.size()
                    ? clustering.get(values.size())
                    : Cells.value(row, id, column.type(), now);
            long tombstones = row.cells().stream()
                    .filter(cell -> cell.column() == id && !cell.isLive(now))
                    .count();
            values.add(new Value(value == null ? "" : column.type().display(value), tombstones));
        }
        return values;
    }
}
