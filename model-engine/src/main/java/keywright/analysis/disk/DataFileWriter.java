package keywright.analysis.disk;

import static java.util.Objects.requireNonNull;
import static keywright.language.types.VariableInts.sizeOf;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import keywright.analysis.sstable.SSTableFormat;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.Token;
import keywright.language.types.UserType;
import keywright.language.types.VariableInts;
import keywright.storage.Bytes;
import keywright.storage.store.Cell;
import keywright.storage.store.Partition;
import keywright.storage.store.Row;

/**
 * Lays out partitions as an SSTable's data file does, so that they compress as they would there. The bytes are never
 * read back: tombstones of rows and ranges are left out, and so are the high bits of a list of missing columns.
 */
final class DataFileWriter {
    private static final int END_OF_PARTITION = 0x01;
    private static final int HAS_TIMESTAMP = 0x04;
    private static final int HAS_TTL = 0x08;
    private static final int HAS_ALL_COLUMNS = 0x20;
    private static final int HAS_COLLECTION_DELETION = 0x40;
    private static final int CELL_IS_DELETED = 0x01;
    private static final int CELL_IS_EMPTY = 0x04;
    private static final int CELL_HAS_ROW_TIMESTAMP = 0x08;
    private static final long MICROS_PER_SECOND = 1_000_000;

    /** A counter's header, and the id of the node that led its last write. Its clock and its count follow. */
    private static final byte[] COUNTER_SHARD = HexFormat.of().parseHex("000180009d3c51e07a4b11ef8c265f1ab7e0d492");

    private static final byte[] LIVE_PARTITION = ByteBuffer.allocate(Integer.BYTES + Long.BYTES)
            .putInt(Integer.MAX_VALUE)
            .putLong(Long.MIN_VALUE)
            .array();

    private final List<Column> clustering;
    private final List<Column> regular;
    private final List<Column> statics;
    private final boolean expiring;
    private final long earliest;
    private final ByteArrayOutputStream file = new ByteArrayOutputStream();
    private int previousStart;
    private long listElements;

    /**
     * @param written the columns outside the key that any row has
     * @param earliest the timestamp from which the others are counted
     */
    DataFileWriter(Table table, List<Column> written, long earliest) {
        List<Column> ordered =
                written.stream().sorted(SSTableFormat.COLUMN_ORDER).toList();
        clustering = table.clusteringColumns();
        regular = ordered.stream().filter(column -> !column.isStatic()).toList();
        statics = ordered.stream().filter(Column::isStatic).toList();
        expiring = table.options().defaultTimeToLive() > 0;
        this.earliest = earliest;
    }

    int size() {
        return file.size();
    }

    byte[] bytes() {
        return file.toByteArray();
    }

    void startPartition(Partition partition) {
        previousStart = file.size();
        byte[] key = Token.serializedKey(partition.key().values()).array();
        file.writeBytes(
                ByteBuffer.allocate(Short.BYTES).putShort((short) key.length).array());
        file.writeBytes(key);
        file.writeBytes(LIVE_PARTITION);
        if (!statics.isEmpty()) {
            write(partition.staticRow(), statics);
        }
    }

    void endPartition() {
        file.write(END_OF_PARTITION);
    }

    void write(Row row) {
        write(row, regular);
    }

    private void write(Row row, List<Column> columns) {
        Map<Long, List<Cell>> cells = row.cells().stream().collect(Collectors.groupingBy(Cell::column));
        List<Column> present = columns.stream()
                .filter(column -> cells.containsKey(column.id().value()))
                .toList();
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        int flags = present.stream().anyMatch(column -> column.type().isMultiCell()) ? HAS_COLLECTION_DELETION : 0;
        if (!row.liveness().isNone()) {
            flags |= HAS_TIMESTAMP | (expiring ? HAS_TTL : 0);
            writeTimes(row.liveness().timestamp(), body);
        }
        if (present.size() == columns.size()) {
            flags |= HAS_ALL_COLUMNS;
        } else {
            writeMissing(columns, cells.keySet(), body);
        }
        present.forEach(column ->
                writeColumn(column.type(), requireNonNull(cells.get(column.id().value())), row, body));
        int start = file.size();
        file.write(flags);
        List<Bytes> values = row.clustering().values();
        if (!values.isEmpty()) {
            file.write(0);
        }
        for (int index = 0; index < values.size(); index++) {
            writeValue(clustering.get(index).type(), values.get(index), file);
        }
        VariableInts.write((long) body.size() + sizeOf(start - previousStart), file);
        VariableInts.write(start - previousStart, file);
        file.writeBytes(body.toByteArray());
        previousStart = start;
    }

    private static void writeMissing(List<Column> columns, Set<Long> present, ByteArrayOutputStream out) {
        long bitmap = 0;
        for (int position = 0; position < Math.min(columns.size(), Long.SIZE - 1); position++) {
            bitmap |= present.contains(columns.get(position).id().value()) ? 0 : 1L << position;
        }
        VariableInts.write(bitmap, out);
    }

    private void writeColumn(CqlType type, List<Cell> cells, Row row, ByteArrayOutputStream out) {
        if (type.isMultiCell()) {
            long written = sinceEarliest(cells.get(0).timestamp());
            VariableInts.write(written, out);
            VariableInts.write(written / MICROS_PER_SECOND, out);
            VariableInts.write(cells.size(), out);
        }
        for (Cell cell : cells) {
            boolean withRow = cell.timestamp() == row.liveness().timestamp();
            out.write((withRow ? CELL_HAS_ROW_TIMESTAMP : 0)
                    | (cell.isTombstone() ? CELL_IS_DELETED : 0)
                    | (cell.value().isEmpty() ? CELL_IS_EMPTY : 0));
            if (!withRow) {
                writeTimes(cell.timestamp(), out);
            }
            if (cell.isTombstone()) {
                VariableInts.write(sinceEarliest(cell.timestamp()) / MICROS_PER_SECOND, out);
            }
            if (type.isMultiCell()) {
                writeWithLength(pathOf(type, cell), out);
            }
            writeValue(type, cell.kind() == Cell.Kind.COUNTER ? shardOf(cell) : cell.value(), out);
        }
    }

    /** A list's element has a timeuuid, whose first half counts up, and a user type's field has its position. */
    private byte[] pathOf(CqlType type, Cell cell) {
        if (type instanceof ListType) {
            long time = Long.rotateLeft(cell.timestamp() * 10 + listElements++ % 10, Integer.SIZE);
            return ByteBuffer.allocate(2 * Long.BYTES).putLong(time).array();
        }
        Bytes path = cell.path().values().get(0);
        return (type instanceof UserType ? path.slice(path.length() - Short.BYTES, path.length()) : path).array();
    }

    private static Bytes shardOf(Cell counter) {
        return Bytes.wrap(ByteBuffer.allocate(COUNTER_SHARD.length + 2 * Long.BYTES)
                .put(COUNTER_SHARD)
                .putLong(counter.timestamp())
                .put(counter.value().array())
                .array());
    }

    private void writeTimes(long timestamp, ByteArrayOutputStream out) {
        VariableInts.write(sinceEarliest(timestamp), out);
        if (expiring) {
            out.write(0);
            VariableInts.write(sinceEarliest(timestamp) / MICROS_PER_SECOND, out);
        }
    }

    private long sinceEarliest(long timestamp) {
        return Math.max(0, timestamp - earliest);
    }

    private static void writeValue(CqlType type, Bytes value, ByteArrayOutputStream out) {
        if (value.isEmpty() || type.fixedLength().isPresent()) {
            out.writeBytes(value.array());
        } else {
            writeWithLength(value.array(), out);
        }
    }

    private static void writeWithLength(byte[] value, ByteArrayOutputStream out) {
        VariableInts.write(value.length, out);
        out.writeBytes(value);
    }
}
