package keywright.analysis.partition;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import keywright.concurrent.Workers;
import keywright.data.dataset.TableData;
import keywright.language.schema.Column;
import keywright.language.types.Identifier;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.Groups;

/**
 * The share of the largest partitions' records that have their partition's commonest value in a column of the records. It
 * is 1 for an order's lines and its customer, and small for a product's sales and their customers. Shards are put
 * together for it. Thread-safe.
 */
final class Concentration {

    private record Asked(Identifier source, double bucketSeconds) {}

    private final TableData data;
    private final List<Column> streams;
    private final List<Column> buckets;
    private final BitSet overwritten;
    private final double ownSeconds;
    private final Map<Asked, Double> shares = new ConcurrentHashMap<>();

    Concentration(MeasuredSample sample) {
        data = sample.records().data();
        streams = sample.streams().unshardedColumns();
        buckets = sample.streams().bucketColumns();
        overwritten = sample.records().overwrittenRecords();
        ownSeconds = sample.bucketSeconds();
    }

    /** Under the key's own bucket or a usual one that holds it; any other width is taken to hold the whole sample. */
    double of(Identifier source, double bucketSeconds) {
        return shares.computeIfAbsent(new Asked(source, bucketSeconds), this::measure);
    }

    private double measure(Asked asked) {
        Groups partitions =
                Groups.combine(List.of(groupedBy(streams), periods(asked.bucketSeconds())), data.size(), Workers.ALONE);
        int[] ids = partitions.ids();
        int[] sizes = partitions.sizes();
        int[] rows = sizes.clone();
        overwritten.stream().forEach(record -> rows[ids[record]]--);
        CodedColumn values = data.recordColumn(asked.source()).coded();
        double commonest = 0;
        double all = 0;
        for (int partition : TopK.top(Leaders.PARTITIONS, rows.length, id -> rows[id])) {
            Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
            IntStream.range(0, ids.length)
                    .filter(record -> ids[record] == partition)
                    .forEach(record -> counts.addTo(values.code(record), 1));
            commonest += counts.values().intStream().max().orElse(0);
            all += sizes[partition];
        }
        return commonest / all;
    }

    private Groups periods(double seconds) {
        if (seconds == ownSeconds) {
            return groupedBy(buckets);
        }
        return WiderBucket.around(data, ownSeconds).stream()
                .filter(wider -> wider.seconds() == seconds)
                .findFirst()
                .map(wider -> wider.joining(groupedBy(buckets), record -> record))
                .orElseGet(() -> groupedBy(List.of()));
    }

    private Groups groupedBy(List<Column> columns) {
        List<Groups> groupings = columns.stream()
                .map(column -> Groups.of(data.column(column.id()).coded()))
                .toList();
        return Groups.combine(groupings, data.size(), Workers.ALONE);
    }
}
