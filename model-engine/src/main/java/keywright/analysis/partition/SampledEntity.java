package keywright.analysis.partition;

import java.util.List;
import keywright.analysis.sstable.RowSize;
import keywright.analysis.sstable.SSTableFormat;
import keywright.concurrent.Workers;
import keywright.data.model.Population;
import keywright.language.schema.Column;
import keywright.language.types.Token;
import keywright.storage.ByteSize;

/**
 * Answers for an entity from a dated sample. Production is taken to have the sample's lasting values, in the same
 * proportions, with more rows for each; and more of its short-lived ones, each as large as in the sample.
 */
final class SampledEntity implements KeyedEntity {
    /** So few records may well miss each other's partitions, however full those are. */
    private static final int FEW_RECORDS = 100;

    private static final double SECONDS_PER_DAY = 86_400;

    private final KeyShape shape;
    private final double sampleSeconds;
    private final MeasuredPartition largest;
    private final FrequencyOfFrequencies partitions;
    private final Collisions collisions;
    private final BusiestSeries busiest;
    private final Estimate steadyShare;
    private final int streams;
    private final double bucketSeconds;
    private final RowSize rowSize;
    private final NodeLoads loads;
    private final List<Heat.Spot> hottest;

    /** The largest partition is the sample's own, before any CQL, and is given with its number. */
    SampledEntity(
            MeasuredSample sample,
            int largestId,
            MeasuredPartition largest,
            NodeLoads loads,
            List<Heat.Spot> hottest,
            Workers workers) {
        KeyedRecords records = sample.records();
        PartitionSeries series = sample.streams();
        WriteTimeline timeline = sample.timeline().orElseThrow();
        this.shape = sample.shape();
        this.largest = largest;
        this.loads = loads;
        this.hottest = hottest;
        sampleSeconds = timeline.seconds();
        streams = series.writes().length;
        int stream = series.ofRecord(records.recordOf(largestId));
        partitions = new FrequencyOfFrequencies(records.tally().writes);
        collisions = new Collisions(records, shape, timeline, record -> series.ofRecord(record) == stream, workers);
        FrequencyOfFrequencies ofStreams = new FrequencyOfFrequencies(series.writes());
        steadyShare = BusiestSeries.steady(ofStreams, ofStreams.highest()).share();
        busiest = shape.bucketWidth()
                .map(width -> BusiestSeries.bucketed(ofStreams, periods(records, workers), partitions, width, timeline))
                .orElseGet(() -> BusiestSeries.steady(ofStreams, series.writes()[stream]));
        bucketSeconds = shape.bucketWidth().map(WriteTimeline::seconds).orElse(Double.POSITIVE_INFINITY);
        rowSize = measure(records.tally(), largest);
    }

    private FrequencyOfFrequencies periods(KeyedRecords records, Workers workers) {
        List<Column> buckets = shape.partition().stream()
                .filter(part -> part.role() == KeyShape.Role.TIME)
                .map(KeyShape.Part::column)
                .toList();
        return new FrequencyOfFrequencies(records.groupedBy(buckets, workers).sizes());
    }

    private static RowSize measure(PartitionTally tally, MeasuredPartition largest) {
        int empty = SSTableFormat.emptyPartition(
                Token.serializedKey(largest.key().values()).length());
        double bytes = 0;
        double rows = 0;
        for (int id = 0; id < tally.size(); id++) {
            bytes += tally.rows[id] == 0 ? 0 : (double) (tally.bytes[id] - empty);
            rows += tally.rows[id];
        }
        double inLargest = (double) (largest.bytes().bytes() - empty) / largest.rows();
        return new RowSize(
                empty, Math.max(1, bytes / rows), inLargest, 0, 0, (double) largest.cells() / largest.rows());
    }

    @Override
    public KeyShape shape() {
        return shape;
    }

    @Override
    public RowSize rowSize(double age) {
        return rowSize;
    }

    @Override
    public double streams() {
        return streams;
    }

    @Override
    public PartitionKey largestKey() {
        return largest.key();
    }

    @Override
    public List<Heat.Spot> hottest(Arrivals arrivals, double time) {
        return hottest;
    }

    @Override
    public List<NodeLoad> nodes(GroupSizes sizes, ByteSize total, List<Heat.Spot> spots) {
        double sampled = partitions.bands().stream()
                .mapToDouble(FrequencyOfFrequencies.Band::groups)
                .sum();
        return loads.projected(total, sizes.groups() / sampled, spots);
    }

    @Override
    public GroupSizes sizes(Arrivals arrivals, double time) {
        Population population = arrivals.population();
        double written = population.addedIn(population.lifetime(), time);
        double age = Math.min(Math.min(time, population.lifetime()), bucketSeconds);
        double rate = population.addedIn(age, time) / age;
        BusiestSeries fullest = bucketSeconds <= Arrivals.USUAL_PEAK && arrivals.peakFactor() > 1
                ? busiest.atLeast(steadyShare.times(arrivals.peakFactor()))
                : busiest;
        double surviving = collisions.ofTable(rate, age);
        Estimate rowsOfLargest = largestRows(fullest, rate, age);
        List<GroupSizes.Band> bands = bands(written, rate, surviving, age);
        return new GroupSizes(
                written,
                written * surviving,
                bands.stream().mapToDouble(GroupSizes.Band::groups).sum(),
                rowsOfLargest,
                fullest.share().value(),
                bands);
    }

    private Estimate largestRows(BusiestSeries fullest, double rate, double age) {
        if (shape.clustering().isEmpty()) {
            return Estimate.exactly(1, Basis.PROJECTED);
        }
        if (shape.hasPassingPartitions()) {
            return rowsOfPassing(rate, age);
        }
        Estimate rows = rowsOfLasting(fullest, rate, age);
        return shape.hasOneRowADay() ? rows.atMost(Math.ceil(age / SECONDS_PER_DAY)) : rows;
    }

    /** As many as in the sample, unless sampling thinned it, or the sample is too small to show that it lasts. */
    private Estimate rowsOfPassing(double rate, double age) {
        double rows = (double) largest.rows();
        boolean mayLast = partitions.records() < FEW_RECORDS;
        double thinning = Math.max(1, rate * (mayLast ? age : sampleSeconds) / partitions.records());
        return new Estimate(rows, rows, mayLast || partitions.highest() > 1 ? rows * thinning : rows, Basis.PROJECTED);
    }

    /** Where the clustering columns have a fixed set of values, it gets those of the sample, and perhaps no more. */
    private Estimate rowsOfLasting(BusiestSeries fullest, double rate, double age) {
        Estimate writes = fullest.writesAmong(rate * age);
        Estimate rows = writes.times(collisions.ofLargest(rate, age, (double) largest.rows() / largest.writes()));
        boolean fixed = shape.bound(false) == KeyShape.Bound.DOMAIN;
        double low = Math.max(1, fixed ? Math.min((double) largest.rows(), writes.value()) : rows.low());
        return new Estimate(Math.max(low, rows.value()), low, Math.max(low, rows.high()), Basis.PROJECTED);
    }

    /** Each band of the sample's partitions, grown and multiplied so that all of production's writes have a home. */
    private List<GroupSizes.Band> bands(double written, double rate, double surviving, double age) {
        double growth = rate * age / (partitions.records() * Math.min(bucketSeconds, sampleSeconds) / sampleSeconds);
        double timesAsManyWrites = written / partitions.records();
        return partitions.bands().stream()
                .map(band -> {
                    double mean = partitions.expected(band) * growth;
                    double writes = shape.hasPassingPartitions() ? band.count() : mean / BinomialBounds.ofAny(mean);
                    return new GroupSizes.Band(
                            band.records() * timesAsManyWrites / writes, Math.max(1, writes * surviving));
                })
                .toList();
    }
}
