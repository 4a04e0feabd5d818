package keywright.analysis.partition;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import keywright.analysis.ring.Ring;
import keywright.concurrent.Workers;
import keywright.data.dataset.Keyless;
import keywright.data.dataset.TableData;
import keywright.data.model.Fact;
import keywright.data.model.Quantity;
import keywright.storage.ByteSize;

/** Sums up a table's partitions as one {@link TableAnalysis}. */
final class TableSummarizer {
    private static final int LARGEST = 10;

    private final TableContents contents;
    private final Optional<DatasetMeasure> dataset;
    private final Optional<PartitionTotals> others;
    private final Optional<MeasuredSample> sample;
    private final Ring ring;
    private final Workers workers;
    private final PartitionTally ofDataset;
    private final WrittenChanges changes;
    private final PartitionTally tally;

    TableSummarizer(TableContents contents, Optional<DatasetMeasure> dataset, Ring ring, Workers workers) {
        this.contents = contents;
        this.dataset = dataset;
        others = dataset.flatMap(DatasetMeasure::others);
        sample = dataset.map(DatasetMeasure::sample);
        this.ring = ring;
        this.workers = workers;
        ofDataset = dataset.map(DatasetMeasure::tally).orElseGet(PartitionTally::empty);
        changes = new WrittenChanges(contents, ofDataset);
        tally = changes.tally();
    }

    TableAnalysis analysis() {
        try (var summing = workers.start(() -> new NodeLoads(tally, ring));
                var counting = workers.start(() -> SizeCounts.of(tally.bytes))) {
            int[] largest = TopK.top(LARGEST, tally.size(), id -> tally.bytes[id]);
            int[] ofInterest = IntStream.concat(Arrays.stream(largest), largestOfDataset().stream())
                    .distinct()
                    .toArray();
            Optional<PartitionDetails> details = dataset.map(measured -> measured.details(ofInterest, workers));
            List<Heat.Spot> hottest = hottest();
            NodeLoads loads = summing.join();
            SizeCounts census = counting.join();
            others.ifPresent(rest -> {
                loads.add(rest.loads());
                census.addAll(rest.sizes());
            });
            Overwrites overwrites = dataset.map(DatasetMeasure::overwrites).orElse(Overwrites.NONE);
            long keyless = contents.data()
                    .flatMap(TableData::keyless)
                    .map(Keyless::records)
                    .orElse(0);
            return new TableAnalysis(
                    tally.allWrites() + others.map(PartitionTotals::writes).orElse(0L) + keyless,
                    tally.allRows() + others.map(PartitionTotals::rows).orElse(0L),
                    keyless,
                    overwrites,
                    census.partitions(),
                    census.summary(loads.total()),
                    Arrays.stream(largest)
                            .mapToObj(id -> partition(id, details))
                            .toList(),
                    sample.map(MeasuredSample::shape).orElseGet(() -> KeyShape.guess(contents.table())),
                    new Heat(hottest, details.flatMap(counts -> timeline(largest, counts))),
                    ring,
                    loads.projected(loads.total(), 1 / ringShare(), hottest),
                    details.flatMap(counts -> asSample(counts, loads, hottest)),
                    new AnalysedRows(
                            contents,
                            overwrites.rows(),
                            sample.map(measured -> measured.records().overwrittenRecords())
                                    .orElseGet(BitSet::new)));
        }
    }

    /** The partition that a projection starts from, if there is to be one. */
    private OptionalInt largestOfDataset() {
        return !isForecast()
                ? OptionalInt.empty()
                : Arrays.stream(TopK.top(1, ofDataset.size(), id -> ofDataset.bytes[id]))
                        .findFirst();
    }

    /** The share of the table's partitions that the dataset holds, if it is a sample of whole ones, and otherwise 1. */
    private double ringShare() {
        return contents.base().map(TableData::ringShare).orElse(1.0);
    }

    /** Whether production's size is known. That of the whole table does not apply to a part of its ring. */
    private boolean isForecast() {
        return contents.base()
                .filter(data -> data.ringShare() == 1)
                .filter(data -> contents.perSecond().isPresent()
                        ? timeline().isPresent()
                        : !data.entity().complete()
                                && data.entity()
                                        .fact(Quantity.COUNT)
                                        .filter(Fact::isStated)
                                        .isPresent())
                .isPresent();
    }

    private Optional<WriteTimeline> timeline() {
        return sample.flatMap(MeasuredSample::timeline);
    }

    private PartitionKey key(int id) {
        return changes.addedKey(id).orElseGet(() -> dataset.orElseThrow().key(id));
    }

    private MeasuredPartition partition(int id, Optional<PartitionDetails> details) {
        long cells = details.map(counts -> counts.cells(id)).orElse(0L) + changes.addedCells(id);
        return new MeasuredPartition(
                key(id), tally.rows[id], Math.max(0, cells), new ByteSize(tally.bytes[id]), tally.writes[id]);
    }

    /** Rows that CQL wrote have no place in a dataset's time, so they add to the heat only of an undated table. */
    private List<Heat.Spot> hottest() {
        List<Heat.Spot> spots = timeline()
                .map(steps -> dataset.orElseThrow().hottest(steps))
                .orElseGet(() -> HotSpots.steady(tally, others, this::key));
        return ringShare() == 1
                ? spots
                : spots.stream()
                        .map(spot ->
                                spot.withShare(spot.share().times(ringShare()).as(Basis.PROJECTED)))
                        .toList();
    }

    private Optional<Heat.Timeline> timeline(int[] largest, PartitionDetails details) {
        return timeline()
                .map(writes -> writes.timeline(
                        dataset.orElseThrow().writesOfSteps(writes),
                        Arrays.stream(largest)
                                .mapToObj(id -> new Heat.Lane(key(id), details.writesOfSteps(id)))
                                .toList()));
    }

    private Optional<KeyedSample> asSample(PartitionDetails details, NodeLoads loads, List<Heat.Spot> hottest) {
        if (!isForecast()) {
            return Optional.empty();
        }
        int id = largestOfDataset().orElseThrow();
        MeasuredPartition largest = new MeasuredPartition(
                key(id),
                ofDataset.rows[id],
                details.cells(id),
                new ByteSize(ofDataset.bytes[id]),
                ofDataset.writes[id]);
        return Optional.of(new KeyedSample(dataset.orElseThrow(), largest, loads, hottest, workers));
    }
}
