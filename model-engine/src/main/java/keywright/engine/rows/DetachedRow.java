package keywright.engine.rows;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.engine.rows.StorageShape.Slot;
import keywright.language.schema.ColumnId;
import keywright.language.types.CqlType;
import keywright.storage.Bytes;
import keywright.storage.store.Cell;
import keywright.storage.store.Deletion;
import keywright.storage.store.Key;
import keywright.storage.store.Liveness;
import keywright.storage.store.Row;
import org.jspecify.annotations.Nullable;

/** A stored row taken out of its partition, so that its place under another key can be found. */
final class DetachedRow {
    /** A time before any expiry. Reading at this time keeps expired cells, so that a row is converted with them. */
    static final long BEFORE_ANY_EXPIRY = Long.MIN_VALUE;

    private static final int LONGEST_KEY_VALUE = 0xffff;

    private final StorageShape shape;
    private final Key partition;
    private final boolean isStaticOnly;
    private Row row;
    private Row staticRow;

    /**
     * The versions of this row that were written under other table designs, such as an update made after a key change.
     */
    private final List<DetachedRow> twins = new ArrayList<>(0);

    /** The row is null for a partition that has only static cells. */
    DetachedRow(StorageShape shape, Key partition, Row staticRow, @Nullable Row row) {
        this.shape = shape;
        this.partition = partition;
        this.staticRow = staticRow;
        this.isStaticOnly = row == null;
        this.row = row == null ? Row.EMPTY : row;
    }

    StorageShape shape() {
        return shape;
    }

    Key partition() {
        return partition;
    }

    Row row() {
        return row;
    }

    boolean isStaticOnly() {
        return isStaticOnly;
    }

    boolean isLive(long now) {
        return (isStaticOnly ? staticRow : row).isLive(now);
    }

    void pairWith(DetachedRow twin) {
        twins.add(twin);
        twin.twins.add(this);
    }

    /** Whether this is only an update of a row from an older design, and so is not counted as a row. */
    boolean amendsAnother(long now) {
        return twins.stream().anyMatch(twin -> twin.isLive(now) && twin.firstTimestamp() < firstTimestamp());
    }

    void delete(Deletion ofPartition, Deletion ofRow) {
        staticRow = staticRow.under(ofPartition);
        row = row.under(ofRow);
    }

    /** The row that has a column's cells: this one, or its partition's static row. */
    Row holderOf(ColumnId column) {
        Slot slot = shape.columns().get(column);
        return slot != null && slot.isStatic() ? staticRow : row;
    }

    boolean hasInKey(ColumnId column) {
        return shape.key().partition().contains(column)
                || shape.clusteringColumns().contains(column);
    }

    /** The value of any column, in the type that it has in this row's shape. */
    @Nullable
    Bytes value(ColumnId column) {
        int inPartition = shape.key().partition().indexOf(column);
        if (inPartition >= 0) {
            return partition.values().get(inPartition);
        }
        int inClustering = shape.clusteringColumns().indexOf(column);
        if (inClustering >= 0) {
            return isStaticOnly ? null : row.clustering().values().get(inClustering);
        }
        return shape.columns().containsKey(column)
                ? Cells.value(holderOf(column), column.value(), shape.type(column), BEFORE_ANY_EXPIRY)
                : null;
    }

    /** When a column was last written or deleted. A key column is as old as the row's latest value. */
    Liveness lastWrite(ColumnId column) {
        return hasInKey(column) ? lastWrite() : latest(cellsOf(column).stream().map(Cell::liveness));
    }

    Liveness lastWrite() {
        return latest(liveWrites());
    }

    List<Cell> cellsOf(ColumnId column) {
        return holderOf(column).cells().stream()
                .filter(cell -> cell.column() == column.value())
                .toList();
    }

    private long firstTimestamp() {
        return liveWrites().mapToLong(Liveness::timestamp).min().orElse(Long.MAX_VALUE);
    }

    private Stream<Liveness> liveWrites() {
        Row written = isStaticOnly ? staticRow : row;
        Stream<Liveness> ofCells =
                written.cells().stream().filter(cell -> !cell.isTombstone()).map(Cell::liveness);
        return Stream.concat(Stream.of(written.liveness()), ofCells).filter(write -> !write.isNone());
    }

    private static Liveness latest(Stream<Liveness> writes) {
        return writes.max(Comparator.comparingLong(Liveness::timestamp)).orElse(Liveness.NONE);
    }

    /** Empty if a value is missing or does not fit. Cassandra takes no partition key that is empty. */
    Optional<Key> partitionIn(StorageShape other) {
        return keyValues(other, other.key().partition())
                .filter(values -> values.size() > 1 || values.stream().anyMatch(value -> !value.isEmpty()))
                .map(other.layout()::partitionKey);
    }

    Optional<Key> clusteringIn(StorageShape other) {
        return keyValues(other, other.clusteringColumns()).map(other.layout()::clustering);
    }

    private Optional<List<Bytes>> keyValues(StorageShape other, List<ColumnId> columns) {
        List<Bytes> values = new ArrayList<>(columns.size());
        for (ColumnId column : columns) {
            Optional<Bytes> value = latestWriterOf(column).valueAs(column, other.type(column));
            if (value.isEmpty() || value.get().length() > LONGEST_KEY_VALUE) {
                return Optional.empty();
            }
            values.add(value.get());
        }
        return Optional.of(values);
    }

    Optional<Bytes> valueAs(ColumnId column, CqlType type) {
        Bytes value = value(column);
        return value == null ? Optional.empty() : ValueConversion.of(value, shape.type(column), type);
    }

    private DetachedRow latestWriterOf(ColumnId column) {
        DetachedRow latest = this;
        if (!hasInKey(column)) {
            for (DetachedRow twin : twins) {
                boolean isOnlySource = twin.hasInKey(column) && latest.value(column) == null;
                if (isOnlySource
                        || twin.lastWrite(column).timestamp()
                                > latest.lastWrite(column).timestamp()) {
                    latest = twin;
                }
            }
        }
        return latest;
    }
}
