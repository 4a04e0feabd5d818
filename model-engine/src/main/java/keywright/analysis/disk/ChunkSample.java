package keywright.analysis.disk;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import keywright.analysis.partition.TableAnalysis;
import keywright.concurrent.Cancellation;
import keywright.data.dataset.TableData;
import keywright.engine.rows.RowLayout;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.Token;
import keywright.storage.Bytes;
import keywright.storage.store.Bound;
import keywright.storage.store.Key;
import keywright.storage.store.Partition;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.Row;
import keywright.storage.store.Slice;

/**
 * Finds how well a table's rows compress. A small table is written out whole. Of a large one, a chunk is written from
 * each of some records that are picked at random, with the rows that follow that record in the file.
 */
final class ChunkSample {
    /** The most bytes that are written out, but for the end of a last row. */
    private static final int BUDGET = 4 << 20;

    private static final int MOST_RUNS = 256;

    private final Table table;
    private final ChunkCodec codec;
    private final Optional<TableData> data;
    private final PartitionSource source;
    private final List<Column> written;
    private final long earliest;
    private double rawPerRow;
    private double storedPerRow;
    private long keyBytes;
    private long keys;
    private long clusteringBytes;
    private long rows;

    ChunkSample(Table table, TableAnalysis analysis) {
        this.table = table;
        codec = ChunkCodec.of(table);
        data = analysis.source().data().filter(records -> records.size() > 0);
        source = data.filter(records -> records.spilled().isPresent())
                .map(sample -> sample.keeping(analysis.source().survivors()).baseRows())
                .or(analysis.source()::withWrites)
                .or(() -> data.map(TableData::baseRows))
                .orElse(PartitionSource.EMPTY);
        written = table.valueColumns().stream().filter(this::isWritten).toList();
        earliest = data.map(records -> records.writeTimes().earliest())
                .orElse(TimeUnit.SECONDS.toMicros(analysis.source().now()));
        if (data.isEmpty() || analysis.sizes().total().bytes() <= BUDGET) {
            writeRun(Bound.FIRST, Bound.FIRST, BUDGET);
        } else {
            writeFromRandomRecords(data.get());
        }
    }

    private boolean isWritten(Column column) {
        return data.filter(records -> !records.bindsNulls(column) && !records.isEverSet(column))
                .isEmpty();
    }

    private void writeFromRandomRecords(TableData records) {
        int length = Math.min(BUDGET, codec.chunkLength());
        RowLayout layout = RowLayout.of(table);
        SplittableRandom random = new SplittableRandom(1);
        for (int run = 0; run < MOST_RUNS && (long) run * length < BUDGET; run++) {
            int record = random.nextInt(records.size());
            Key partition = layout.partitionKey(valuesOf(table.partitionKey(), records, record));
            Key row = layout.clustering(valuesOf(table.clusteringColumns(), records, record));
            writeRun(Bound.before(partition.order()), Bound.before(row.order()), length);
        }
    }

    private static List<Bytes> valuesOf(List<Column> key, TableData records, int record) {
        return key.stream()
                .map(column ->
                        requireNonNull(records.column(column.id()).coded().value(record)))
                .toList();
    }

    /** A run is picked by its number of rows, so it counts for the bytes of one. */
    private void writeRun(Bound firstPartition, Bound firstRow, int length) {
        Cancellation.check();
        DataFileWriter file = new DataFileWriter(table, written, earliest);
        long rowsBefore = rows;
        Bound from = firstRow;
        Iterator<Partition> partitions = source.partitions(new Slice(firstPartition, Bound.LAST));
        while (partitions.hasNext() && file.size() < length) {
            writePartition(partitions.next(), from, file, length);
            from = Bound.FIRST;
        }
        byte[] bytes = file.bytes();
        int whole = bytes.length < length ? bytes.length : bytes.length - bytes.length % length;
        double weight = whole == 0 ? 0 : (double) bytes.length / whole / (double) Math.max(1, rows - rowsBefore);
        rawPerRow += weight * whole;
        storedPerRow += weight * (double) codec.stored(Arrays.copyOf(bytes, whole));
    }

    private void writePartition(Partition partition, Bound from, DataFileWriter file, int length) {
        keys++;
        keyBytes += Token.serializedKey(partition.key().values()).length();
        file.startPartition(partition);
        Iterator<Row> own = partition.rows(new Slice(from, Bound.LAST), false);
        while (own.hasNext() && file.size() < length) {
            Row row = own.next();
            file.write(row);
            rows++;
            clusteringBytes +=
                    row.clustering().values().stream().mapToInt(Bytes::length).sum();
        }
        file.endPartition();
    }

    /** The bytes of the data file for each uncompressed one. */
    double ratio() {
        return rawPerRow == 0 ? 1 : storedPerRow / rawPerRow;
    }

    double meanKeyBytes() {
        return (double) keyBytes / (double) Math.max(1, keys);
    }

    double meanClusteringBytes() {
        return (double) clusteringBytes / (double) Math.max(1, rows);
    }
}
