package keywright.analysis.partition;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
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
        boolean divides = bucketSeconds == ownSeconds || wider(bucketSeconds).isPresent();
        return shares.computeIfAbsent(
                new Asked(source, divides ? bucketSeconds : Double.POSITIVE_INFINITY), this::measure);
    }

    private double measure(Asked asked) {
        Groups partitions = partitions(asked.bucketSeconds());
        int[] ids = partitions.ids();
        int[] rows = partitions.sizes();
        overwritten.stream().forEach(record -> rows[ids[record]]--);
        int[] leaders = TopK.top(Leaders.PARTITIONS, rows.length, id -> rows[id]);
        byte[] placePlusOne = new byte[rows.length];
        for (int place = 0; place < leaders.length; place++) {
            placePlusOne[leaders[place]] = (byte) (place + 1);
        }
        CodedColumn values = data.recordColumn(asked.source()).coded();
        Int2IntOpenHashMap[] counts = new Int2IntOpenHashMap[leaders.length];
        Arrays.setAll(counts, place -> new Int2IntOpenHashMap());
        int[] commonest = new int[leaders.length];
        double all = 0;
        for (int record = 0; record < ids.length; record++) {
            int place = placePlusOne[ids[record]] - 1;
            if (place >= 0) {
                commonest[place] = Math.max(commonest[place], counts[place].addTo(values.code(record), 1) + 1);
                all++;
            }
        }
        return Arrays.stream(commonest).sum() / all;
    }

    private Groups partitions(double seconds) {
        if (seconds != ownSeconds && Double.isInfinite(seconds)) {
            return groupedBy(streams);
        }
        Groups own = groupedBy(buckets);
        Groups periods = wider(seconds)
                .map(wider -> wider.joining(own, data.writeTimes()))
                .orElse(own);
        return Groups.combine(List.of(groupedBy(streams), periods), data.size(), Workers.ALONE);
    }

    private Optional<WiderBucket> wider(double seconds) {
        return WiderBucket.around(data, ownSeconds).stream()
                .filter(wider -> wider.seconds() == seconds)
                .findFirst();
    }

    private Groups groupedBy(List<Column> columns) {
        List<Groups> groupings = columns.stream()
                .map(column -> Groups.of(data.column(column.id()).coded()))
                .toList();
        return Groups.combine(groupings, data.size(), Workers.ALONE);
    }
}
