package keywright.analysis.partition;

import static java.util.Comparator.comparingDouble;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import keywright.data.dataset.TableData;

/** Finds the partitions that take the greatest share of the writes: all along, or in a burst. */
final class HotSpots {
    static final int WANTED = 10;

    /** A burst is looked for in runs of this many records, in order of time. */
    private static final int WINDOW = 1_000;
    /** A window is a burst if the share in it is surely this many times the usual one, and at least the second figure. */
    private static final double BURST_FACTOR = 2;

    private static final double SMALLEST_BURST = 0.05;

    private HotSpots() {}

    /** Among partitions whose writes are not dated. */
    static List<Heat.Spot> steady(
            PartitionTally tally, Optional<PartitionTotals> others, IntFunction<PartitionKey> keys) {
        int[] writes = tally.writes;
        long total = tally.allWrites() + others.map(PartitionTotals::writes).orElse(0L);
        double partitions =
                writes.length + others.map(rest -> rest.sizes().partitions()).orElse(0L);
        return Arrays.stream(TopK.top(WANTED, writes.length, id -> writes[id]))
                .mapToObj(
                        id -> new Heat.Spot(keys.apply(id), BinomialBounds.share(writes[id], total, partitions), false))
                .toList();
    }

    /** Among the streams of dated records. If those are a file's sample, the shares are freed of the sample's luck. */
    static List<Heat.Spot> overTime(MeasuredSample dated, WriteTimeline timeline) {
        KeyedRecords records = dated.records();
        PartitionSeries streams = dated.streams();
        int[] writes = streams.writes();
        int[] busiest = TopK.top(WANTED, writes.length, stream -> writes[stream]);
        int[] examples = streams.examplesOf(busiest);
        Map<Integer, Heat.Spot> spots = new LinkedHashMap<>();
        TableData data = records.data();
        DoubleUnaryOperator inFile = new Thinning((double) data.size() / data.total()).sizes(writes);
        for (int place = 0; place < busiest.length; place++) {
            Estimate seen = BinomialBounds.share(writes[busiest[place]], data.size(), writes.length);
            Estimate share = Estimate.exactly(inFile.applyAsDouble(writes[busiest[place]]) / data.total(), seen.basis())
                    .covering(seen);
            spots.put(
                    busiest[place], new Heat.Spot(records.keyOfRecord(examples[place]), share, streams.areBucketed()));
        }
        int[] sample = timeline.sample();
        int[] counts = new int[writes.length];
        for (int from = 0; from + WINDOW <= sample.length; from += WINDOW / 2) {
            addBurst(Arrays.copyOfRange(sample, from, from + WINDOW), counts, records, streams, spots);
        }
        return hottestOf(spots.values());
    }

    static List<Heat.Spot> hottestOf(Collection<Heat.Spot> spots) {
        return spots.stream()
                .sorted(comparingDouble(spot -> -spot.share().value()))
                .limit(WANTED)
                .toList();
    }

    /** Notes the busiest stream of a window, if it is far busier there than usual. Leaves the counts at 0. */
    private static void addBurst(
            int[] window, int[] counts, KeyedRecords records, PartitionSeries streams, Map<Integer, Heat.Spot> spots) {
        int leader = window[0];
        for (int record : window) {
            if (++counts[streams.ofRecord(record)] > counts[streams.ofRecord(leader)]) {
                leader = record;
            }
        }
        int stream = streams.ofRecord(leader);
        int hits = counts[stream];
        for (int record : window) {
            counts[streams.ofRecord(record)] = 0;
        }
        double usual = (double) streams.writes()[stream] / records.data().size();
        double threshold = Math.max(BURST_FACTOR * usual, SMALLEST_BURST);
        Heat.Spot known = spots.get(stream);
        if (hits
                > WINDOW
                        * (known == null
                                ? threshold
                                : Math.max(threshold, known.share().value()))) {
            Estimate share = BinomialBounds.share(hits, WINDOW, records.data().size());
            if (share.low() > threshold) {
                spots.put(stream, new Heat.Spot(records.keyOfRecord(leader), share, true));
            }
        }
    }
}
