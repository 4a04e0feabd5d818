package keywright.analysis.partition;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import keywright.analysis.partition.KeyShape.Part;
import keywright.concurrent.Workers;
import keywright.language.schema.Column;
import keywright.storage.columns.Groups;

/**
 * The partitions that take over from each other as time passes: all the daily buckets of one tenant are one stream. At
 * any moment a stream's writes go to one partition, so its share of all writes is that partition's share just then.
 * Without a time bucket, each partition is a stream of its own.
 */
final class PartitionSeries {
    /** Buckets that pass more quickly than this spread their writes well enough. */
    private static final Duration MOMENT = Duration.ofSeconds(1);

    private final KeyedRecords records;
    private final List<Column> columns;
    private final boolean bucketed;
    private final Groups groups;
    private final int[] writes;

    PartitionSeries(KeyedRecords records, KeyShape shape, Workers workers) {
        this.records = records;
        columns = shape.partition().stream()
                .filter(part -> !isBucket(part))
                .map(Part::column)
                .toList();
        bucketed = records.data().writeTimes().areKnown()
                && columns.size() < shape.partition().size();
        groups = bucketed ? records.groupedBy(columns, workers) : records.partitions();
        writes = bucketed ? groups.sizes() : records.tally().writes;
    }

    private static boolean isBucket(Part part) {
        return part.role() == KeyShape.Role.TIME && part.width().compareTo(MOMENT) >= 0;
    }

    /** Those of the partition key that tell the streams apart. */
    List<Column> columns() {
        return columns;
    }

    /** The same without shards. */
    List<Column> unshardedColumns() {
        return UnshardedStreams.keyOf(records.data()).stream()
                .filter(columns::contains)
                .toList();
    }

    /** The rest of the partition key. */
    List<Column> bucketColumns() {
        return records.data().table().partitionKey().stream()
                .filter(column -> !columns.contains(column))
                .toList();
    }

    boolean areBucketed() {
        return bucketed;
    }

    /** The records of each stream. Not a copy. */
    int[] writes() {
        return writes;
    }

    /** The records of each group by some columns, which are often the streams' own. Not a copy. */
    int[] writesBy(List<Column> others, Workers workers) {
        return others.equals(columns)
                ? writes
                : records.groupedBy(others, workers).sizes();
    }

    int ofRecord(int record) {
        return groups.ids()[record];
    }

    /** For each of some streams, a record of its largest partition. */
    int[] examplesOf(int[] streams) {
        if (!bucketed) {
            return Arrays.stream(streams).map(records::recordOf).toArray();
        }
        byte[] placePlusOne = new byte[writes.length];
        for (int place = 0; place < streams.length; place++) {
            placePlusOne[streams[place]] = (byte) (place + 1);
        }
        int[] examples = new int[streams.length];
        long[] largest = new long[streams.length];
        long[] bytes = records.tally().bytes;
        for (int partition = 0; partition < bytes.length; partition++) {
            int place = placePlusOne[ofRecord(records.recordOf(partition))] - 1;
            if (place >= 0 && bytes[partition] > largest[place]) {
                largest[place] = bytes[partition];
                examples[place] = records.recordOf(partition);
            }
        }
        return examples;
    }
}
