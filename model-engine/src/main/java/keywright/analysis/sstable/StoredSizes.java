package keywright.analysis.sstable;

import static keywright.language.types.VariableInts.sizeOf;

import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import keywright.data.dataset.TableData;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.UserType;
import keywright.storage.Bytes;
import keywright.storage.store.Bound;
import keywright.storage.store.Cell;
import keywright.storage.store.Deletion;
import keywright.storage.store.Liveness;
import keywright.storage.store.Partition;
import keywright.storage.store.Row;
import keywright.storage.store.Slice;

/** The sizes of stored rows and tombstones, in one SSTable with the rest of their table. */
public final class StoredSizes {
    private final List<Column> clustering;
    private final List<Column> regular;
    private final List<Column> statics;
    private final Set<Long> columnsInUse = new HashSet<>();
    private long earliestTimestamp = Long.MAX_VALUE;
    private long earliestDeletion = Long.MAX_VALUE;
    private int shortestTtl = Integer.MAX_VALUE;

    /** Goes through what was written, to learn the file's columns and the times from which it counts. */
    public StoredSizes(Table table, List<Partition> written, Optional<TableData> base) {
        written.forEach(this::note);
        base.ifPresent(this::note);
        List<Column> inUse = table.valueColumns().stream()
                .filter(column -> columnsInUse.contains(column.id().value()))
                .sorted(SSTableFormat.COLUMN_ORDER)
                .toList();
        clustering = table.clusteringColumns();
        regular = inUse.stream().filter(column -> !column.isStatic()).toList();
        statics = inUse.stream().filter(Column::isStatic).toList();
    }

    private void note(TableData base) {
        earliestTimestamp = Math.min(earliestTimestamp, base.earliestWrite());
        base.table().columns().stream()
                .filter(base::isEverSet)
                .forEach(column -> columnsInUse.add(column.id().value()));
    }

    private void note(Partition partition) {
        note(partition.deletion());
        note(partition.staticRow());
        partition.rangeTombstones(Slice.ALL).forEach(range -> note(range.deletion()));
        for (Iterator<Row> rows = partition.rows(Slice.ALL, false); rows.hasNext(); ) {
            note(rows.next());
        }
    }

    private void note(Row row) {
        note(row.liveness());
        note(row.deletion());
        row.collectionDeletions().values().forEach(this::note);
        columnsInUse.addAll(row.collectionDeletions().keySet());
        for (Cell cell : row.cells()) {
            note(cell.liveness());
            columnsInUse.add(cell.column());
        }
    }

    private void note(Liveness liveness) {
        if (!liveness.isNone()) {
            earliestTimestamp = Math.min(earliestTimestamp, liveness.timestamp());
            earliestDeletion = Math.min(earliestDeletion, liveness.expiresAt());
            shortestTtl = liveness.isExpiring() ? Math.min(shortestTtl, liveness.ttl()) : shortestTtl;
        }
    }

    private void note(Deletion deletion) {
        if (!deletion.isNone()) {
            earliestTimestamp = Math.min(earliestTimestamp, deletion.timestamp());
            earliestDeletion = Math.min(earliestDeletion, deletion.deletedAt());
        }
    }

    public int row(Row row) {
        int clusteringBytes = SSTableFormat.clusteringHeader(clustering.size());
        for (int index = 0; index < clustering.size(); index++) {
            clusteringBytes += value(
                    clustering.get(index).type(), row.clustering().values().get(index));
        }
        return SSTableFormat.row(clusteringBytes, body(row, regular));
    }

    /** If any partition has a static row, all have one, be it empty. */
    public int staticRow(Row row) {
        return statics.isEmpty() ? 0 : SSTableFormat.staticRow(body(row, statics));
    }

    /** An edge of a range tombstone. Its bound is known only by its order bytes, which are about as long as its values. */
    public int marker(Bound at, Deletion deletion) {
        return SSTableFormat.marker(at.prefix().length(), deletion(deletion));
    }

    private int body(Row row, List<Column> columns) {
        Liveness liveness = row.liveness();
        int bytes = liveness.isNone() ? 0 : timestamp(liveness.timestamp()) + expiry(liveness);
        bytes += row.deletion().isNone() ? 0 : deletion(row.deletion());
        int missing = 0;
        int lastMissing = 0;
        for (int position = 0; position < columns.size(); position++) {
            int columnBytes = column(row, columns.get(position));
            bytes += columnBytes;
            missing += columnBytes == 0 ? 1 : 0;
            lastMissing = columnBytes == 0 ? position : lastMissing;
        }
        return bytes + SSTableFormat.missingColumns(columns.size(), missing, lastMissing);
    }

    /** If one collection of a row has a deletion, each that is there states one. */
    private int column(Row row, Column column) {
        long id = column.id().value();
        int bytes = 0;
        int cells = 0;
        for (Cell cell : row.cells()) {
            if (cell.column() == id) {
                bytes += times(cell, row.liveness()) + content(cell, column.type());
                cells++;
            }
        }
        Deletion deletion = row.collectionDeletions().getOrDefault(id, Deletion.NONE);
        if (!column.type().isMultiCell() || (cells == 0 && deletion.isNone())) {
            return bytes;
        }
        return bytes + sizeOf(cells) + (row.collectionDeletions().isEmpty() ? 0 : deletion(deletion));
    }

    private int times(Cell cell, Liveness ofRow) {
        Liveness own = cell.liveness();
        int bytes = own.timestamp() == ofRow.timestamp() ? 0 : timestamp(own.timestamp());
        if (cell.isTombstone()) {
            return bytes + deletedAt(own.expiresAt());
        }
        return own.ttl() == ofRow.ttl() && own.expiresAt() == ofRow.expiresAt() ? bytes : bytes + expiry(own);
    }

    private static int content(Cell cell, CqlType type) {
        if (!type.isMultiCell()) {
            boolean counter = cell.kind() == Cell.Kind.COUNTER;
            return SSTableFormat.FLAGS
                    + (counter ? SSTableFormat.withLength(SSTableFormat.COUNTER_VALUE) : value(type, cell.value()));
        }
        if (type instanceof ListType || type instanceof UserType) {
            int path = type instanceof ListType ? SSTableFormat.LIST_PATH : SSTableFormat.FIELD_PATH;
            return SSTableFormat.element(path, cell.value().length());
        }
        return SSTableFormat.element(
                cell.path().values().get(0).length(), cell.value().length());
    }

    private static int value(CqlType type, Bytes value) {
        return SSTableFormat.value(type.fixedLength().orElse(SSTableFormat.VARIABLE), value.length());
    }

    private int expiry(Liveness liveness) {
        return liveness.isExpiring()
                ? sizeOf(Math.max(0, liveness.ttl() - shortestTtl)) + deletedAt(liveness.expiresAt())
                : 0;
    }

    private int deletion(Deletion deletion) {
        return deletion.isNone()
                ? SSTableFormat.NO_DELETION
                : timestamp(deletion.timestamp()) + deletedAt(deletion.deletedAt());
    }

    private int timestamp(long micros) {
        return sizeOf(micros - earliestTimestamp);
    }

    private int deletedAt(long seconds) {
        return sizeOf(Math.max(0, seconds - earliestDeletion));
    }
}
