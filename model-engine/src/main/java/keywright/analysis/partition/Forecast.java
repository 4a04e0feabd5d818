package keywright.analysis.partition;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import keywright.analysis.sstable.SSTableFormat;
import keywright.concurrent.Workers;
import keywright.data.model.DeleteStyle;
import keywright.data.model.Load;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.Token;
import keywright.storage.ByteSize;

/**
 * Projects a sample to the production rate. Production is taken to have the sample's lasting values, in the same
 * proportions, with more rows for each; and more of its short-lived ones, each as large as in the sample. Times are in
 * seconds after launch.
 */
final class Forecast {
    private static final Duration ASSUMED_HORIZON = Duration.ofDays(365);

    /** So few records may well miss each other's partitions, however full those are. */
    private static final int FEW_RECORDS = 100;

    private static final int POINTS = 60;
    private static final double SECONDS_PER_DAY = 86_400;
    /** A deleted row's flags, sizes and deletion, with a clustering of middling length. */
    private static final int ROW_TOMBSTONE_BYTES = 28;

    private final Table table;
    private final Load load;
    private final double rate;
    private final KeyShape shape;
    private final WriteTimeline timeline;
    private final MeasuredPartition largest;
    private final FrequencyOfFrequencies partitions;
    private final Collisions collisions;
    private final BusiestSeries busiest;
    private final double keptSeconds;
    private final double bucketSeconds;
    private final int emptyPartition;
    private final double bytesPerRow;

    /** The sample is dated. The largest partition is the dataset's own, before any CQL, and is given with its number. */
    Forecast(MeasuredSample sample, double rate, int largestId, MeasuredPartition largest, Workers workers) {
        KeyedRecords records = sample.records();
        PartitionSeries streams = sample.streams();
        this.table = records.data().table();
        this.load = records.data().load();
        this.rate = rate;
        this.shape = sample.shape();
        this.timeline = sample.timeline().orElseThrow();
        this.largest = largest;
        int stream = streams.ofRecord(records.recordOf(largestId));
        partitions = new FrequencyOfFrequencies(records.tally().writes);
        collisions = new Collisions(records, shape, timeline, record -> streams.ofRecord(record) == stream, workers);
        busiest = busiest(records, new FrequencyOfFrequencies(streams.writes()), streams.writes()[stream], workers);
        bucketSeconds = shape.bucketWidth().map(WriteTimeline::seconds).orElse(Double.POSITIVE_INFINITY);
        keptSeconds = Math.min(
                Retention.of(table, load).map(WriteTimeline::seconds).orElse(Double.POSITIVE_INFINITY),
                secondsBetweenClearings(streams.writes().length));
        emptyPartition = SSTableFormat.emptyPartition(
                Token.serializedKey(largest.key().values()).length());
        bytesPerRow = bytesPerRow(records.tally());
    }

    private BusiestSeries busiest(KeyedRecords records, FrequencyOfFrequencies streams, int count, Workers workers) {
        Optional<Duration> width = shape.bucketWidth();
        if (width.isEmpty()) {
            return BusiestSeries.steady(streams, count);
        }
        List<Column> buckets = shape.partition().stream()
                .filter(part -> part.role() == KeyShape.Role.TIME)
                .map(KeyShape.Part::column)
                .toList();
        FrequencyOfFrequencies periods =
                new FrequencyOfFrequencies(records.groupedBy(buckets, workers).sizes());
        BusiestSeries fullest = BusiestSeries.bucketed(streams, periods, partitions, width.get(), timeline);
        double peak = Projection.peakFactor(load, width.get());
        return peak == 1
                ? fullest
                : fullest.atLeast(
                        BusiestSeries.steady(streams, streams.highest()).share().times(peak));
    }

    /** A range or partition delete is taken to clear one stream's past, and to come to each stream in turn. */
    private double secondsBetweenClearings(int streams) {
        Load.Deletes deletes = load.deletes();
        return deletes == null || deletes.scope() == DeleteStyle.Scope.ROW
                ? Double.POSITIVE_INFINITY
                : streams / deletes.perSecond();
    }

    private double bytesPerRow(PartitionTally tally) {
        double bytes = 0;
        double rows = 0;
        for (int id = 0; id < tally.size(); id++) {
            bytes += tally.rows[id] == 0 ? 0 : (double) (tally.bytes[id] - emptyPartition);
            rows += tally.rows[id];
        }
        return Math.max(1, bytes / rows);
    }

    Projection projection(NodeLoads loads, List<Heat.Spot> hottest) {
        Optional<Duration> retention = Retention.of(table, load);
        Duration horizon = retention.orElse(ASSUMED_HORIZON);
        double end = WriteTimeline.seconds(horizon);
        Basis ofTable = retention.isPresent() ? Basis.PROJECTED : Basis.ASSUMED;
        Projection.Bound bound = shape.bound(Retention.isLimited(table, load));
        Basis ofLargest = bound == Projection.Bound.NONE ? ofTable : Basis.PROJECTED;

        Estimate rows = largestRows(end).as(ofLargest);
        Estimate bytes = largestBytes(end).as(ofLargest);
        SizeCounts census = census(end);
        census.growLargest(bytes.rounded());
        ByteSize total = totalBytes(end, census);
        double samplePartitions = partitions.bands().stream()
                .mapToDouble(FrequencyOfFrequencies.Band::groups)
                .sum();
        return new Projection(
                horizon,
                bound,
                new Projection.Largest(
                        largest.key(),
                        bytes,
                        rows,
                        rows.times((double) largest.cells() / largest.rows()),
                        busiest.share().value()),
                Estimate.exactly(liveShare() * rowsWritten(end), ofTable),
                Estimate.exactly((double) census.partitions(), ofTable),
                census.summary(total),
                Estimate.exactly(1 - collisions.ofTable(rate, age(end)), Basis.PROJECTED),
                curve(end, ofLargest),
                loads.projected(total, census.partitions() / samplePartitions, hottest));
    }

    /** Even steps, and the corners at which a bucket closes and rows start to leave. */
    private List<Projection.Point> curve(double end, Basis basis) {
        DoubleStream steps = IntStream.rangeClosed(1, POINTS).mapToDouble(step -> end * step / POINTS);
        DoubleStream corners = DoubleStream.of(bucketSeconds, keptSeconds).filter(corner -> corner < end);
        List<Projection.Point> points = new ArrayList<>();
        for (double time :
                DoubleStream.concat(steps, corners).sorted().distinct().toArray()) {
            SizeCounts census = census(time);
            Estimate bytes = largestBytes(time).as(basis);
            points.add(new Projection.Point(time / SECONDS_PER_DAY, bytes, census.median(), totalBytes(time, census)));
        }
        return points;
    }

    /** For how long the fullest partitions hold writes. */
    private double age(double time) {
        return Math.min(Math.min(time, keptSeconds), bucketSeconds);
    }

    private double liveShare() {
        return 1 - Retention.deletedShare(load);
    }

    /** The bytes that each row written leaves: its own or, for as long as the grace lasts, its tombstone's. */
    private double bytesLeft(double ofLiveRow, double age) {
        double withinGrace = Math.min(1, table.options().gcGraceSeconds() / age);
        return liveShare() * ofLiveRow + (1 - liveShare()) * withinGrace * ROW_TOMBSTONE_BYTES;
    }

    private double rowsWritten(double time) {
        return rate * Math.min(time, keptSeconds) * collisions.ofTable(rate, age(time));
    }

    private ByteSize totalBytes(double time, SizeCounts census) {
        double rows = rowsWritten(time) * bytesLeft(bytesPerRow, Math.min(time, keptSeconds));
        return new ByteSize(Math.round(rows + (double) census.partitions() * emptyPartition));
    }

    private Estimate largestRows(double time) {
        return largestRowsWritten(time).times(liveShare());
    }

    private Estimate largestRowsWritten(double time) {
        if (shape.clustering().isEmpty()) {
            return Estimate.exactly(1, Basis.PROJECTED);
        }
        if (shape.hasPassingPartitions()) {
            return rowsOfPassing(time);
        }
        Estimate rows = rowsOfLasting(time);
        return shape.hasOneRowADay() ? rows.atMost(Math.ceil(age(time) / SECONDS_PER_DAY)) : rows;
    }

    /** As many as in the sample, unless sampling thinned it, or the sample is too small to show that it lasts. */
    private Estimate rowsOfPassing(double time) {
        double rows = (double) largest.rows();
        boolean mayLast = partitions.records() < FEW_RECORDS;
        double seconds = mayLast ? age(time) : timeline.seconds();
        double thinning = Math.max(1, rate * seconds / partitions.records());
        return new Estimate(rows, rows, mayLast || partitions.highest() > 1 ? rows * thinning : rows, Basis.PROJECTED);
    }

    /** Where the clustering columns have a fixed set of values, it gets those of the sample, and perhaps no more. */
    private Estimate rowsOfLasting(double time) {
        Estimate writes = busiest.writesAmong(rate * age(time));
        Estimate rows = writes.times(collisions.ofLargest(rate, age(time), (double) largest.rows() / largest.writes()));
        boolean fixed = shape.bound(false) == Projection.Bound.DOMAIN;
        double low = Math.max(1, fixed ? Math.min((double) largest.rows(), writes.value()) : rows.low());
        return new Estimate(Math.max(low, rows.value()), low, Math.max(low, rows.high()), Basis.PROJECTED);
    }

    private Estimate largestBytes(double time) {
        double ofLiveRow = (double) (largest.bytes().bytes() - emptyPartition) / largest.rows();
        Estimate rows = largestRowsWritten(time).times(bytesLeft(ofLiveRow, age(time)));
        return new Estimate(
                rows.value() + emptyPartition, rows.low() + emptyPartition, rows.high() + emptyPartition, rows.basis());
    }

    /** Each band of the sample's partitions, grown and multiplied so that all of production's writes have a home. */
    private SizeCounts census(double time) {
        double timesAsManyWrites = rate * Math.min(time, keptSeconds) / partitions.records();
        double sampleAge = Math.min(bucketSeconds, timeline.seconds());
        double growth = rate * age(time) / (partitions.records() * sampleAge / timeline.seconds());
        double surviving = collisions.ofTable(rate, age(time));
        double rowBytes = bytesLeft(bytesPerRow, age(time));
        long cap = largestBytes(time).rounded();
        SizeCounts census = new SizeCounts();
        for (FrequencyOfFrequencies.Band band : partitions.bands()) {
            double mean = partitions.expected(band) * growth;
            double writes = shape.hasPassingPartitions() ? band.count() : mean / BinomialBounds.ofAny(mean);
            long bytes = Math.round(emptyPartition + Math.max(1, writes * surviving) * rowBytes);
            census.add(Math.min(bytes, cap), band.records() * timesAsManyWrites / writes);
        }
        return census;
    }
}
