package keywright.analysis.partition;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleFunction;
import keywright.analysis.partition.KeyShape.Part;
import keywright.analysis.partition.KeyShape.Role;
import keywright.analysis.sstable.RowSize;
import keywright.analysis.sstable.SSTableFormat;
import keywright.concurrent.Workers;
import keywright.data.dataset.Origin;
import keywright.data.dataset.TableData;
import keywright.language.schema.Column;
import keywright.language.types.Identifier;
import keywright.language.types.Token;

/** The few statistics of a sample under one key from which every forecast of it is made. Thread-safe. */
public final class KeyedSample {
    /** So few records may well miss each other's partitions, however full those are. */
    static final int FEW_RECORDS = 100;

    /** Leaders that keep less than this of their lead are ids that come and go. */
    private static final double FLEETING = 0.25;

    /**
     * How many times as dense and as long as the sample production is.
     *
     * @param density the ratio of their rates
     */
    public record Ratio(double density, double spans) {}

    final TableData data;

    /** In memory or not. */
    final int records;

    final KeyShape shape;
    final MeasuredPartition largest;
    private final RowSize rowSize;
    final NodeLoads loads;
    final List<Heat.Spot> hottest;
    final FrequencyOfFrequencies rowsOfPartitions;
    final Accumulation partitions;
    final Accumulation rows;
    final Optional<Collisions> collisions;
    final Leaders leaders;
    final double streams;
    final double shards;

    /** The span of its records; empty if they have no time. */
    final OptionalDouble seconds;

    private final Concentration concentration;

    private final Map<Column, ValueSet> valueSets = new ConcurrentHashMap<>();
    private final Map<Identifier, ValueSet> otherValueSets = new ConcurrentHashMap<>();

    /** The largest partition is the sample's own, by bytes and before any CQL. */
    KeyedSample(
            DatasetMeasure dataset,
            MeasuredPartition largest,
            NodeLoads loads,
            List<Heat.Spot> hottest,
            Workers workers) {
        MeasuredSample sample = dataset.sample();
        KeyCounts counts = dataset.counts(workers);
        this.largest = largest;
        this.loads = loads;
        this.hottest = hottest;
        data = sample.records().data();
        records = data.total();
        shape = sample.shape();
        concentration = new Concentration(sample);
        seconds = sample.timeline().stream().mapToDouble(WriteTimeline::seconds).findFirst();
        Sharding sharding = Sharding.of(data);
        shards = sharding.count();
        try (var colliding =
                workers.start(() -> sample.timeline().flatMap(times -> Collisions.of(shape, counts, times)))) {
            FrequencyOfFrequencies ofStreams = sample.streams().areBucketed()
                    ? counts.writesBy(sample.streams().columns())
                    : counts.writes();
            streams = ofStreams.groups();
            leaders = Leaders.of(sample, counts, ofStreams, sharding, workers);
            rowsOfPartitions = counts.rows();
            partitions = counts.writes().accumulation();
            rows = counts.writesOfRows();
            rowSize = measure(counts.bytes());
            collisions = colliding.join();
        }
    }

    private RowSize measure(long allBytes) {
        int empty = SSTableFormat.emptyPartition(
                Token.serializedKey(largest.key().values()).length());
        double bytes = (double) allBytes - empty * partitions.distinct();
        return new RowSize(
                empty,
                Math.max(1, bytes / rows.distinct()),
                (double) (largest.bytes().bytes() - empty) / leaders.rows(),
                0,
                0,
                (double) largest.cells() / leaders.rows());
    }

    Origin origin(Part part) {
        return data.origin(part.column().id());
    }

    /** Production, as it is some seconds after launch. What has no rate or no time is only denser. */
    public Ratio ratioTo(Arrivals arrivals, double time) {
        double spans = isFlow(arrivals) ? arrivals.span(time) / seconds.orElseThrow() : 1;
        return new Ratio(arrivals.alive(time) / records / spans, spans);
    }

    boolean isFlow(Arrivals arrivals) {
        return seconds.isPresent() && arrivals.population().perSecond() > 0;
    }

    /** The partition key's columns that are neither times nor derived. */
    public List<Column> partitionColumns() {
        return plain(shape.partition());
    }

    /** The clustering columns that are neither times nor derived. */
    public List<Column> clusteringColumns() {
        return plain(shape.clustering());
    }

    private List<Column> plain(List<Part> parts) {
        return parts.stream()
                .filter(part -> part.role() != Role.TIME && origin(part) instanceof Origin.Copy)
                .map(Part::column)
                .toList();
    }

    /** Whether a clustering column has a value of its own in every record, so that no two writes can collide. */
    public boolean hasUniqueRows() {
        return data.size() >= FEW_RECORDS
                && data.table().clusteringColumns().stream()
                        .anyMatch(column -> shape.plays(column, Role.PASSING)
                                && data.column(column.id()).coded().dictionary().size() >= data.size());
    }

    /** Those of any column of the table. */
    public ValueSet valuesOf(Column column) {
        return valueSets.computeIfAbsent(
                column,
                same -> new ValueSet(
                        data,
                        some -> some.column(column.id()).coded(),
                        shape.plays(column, Role.PASSING),
                        seconds.isPresent()
                                && partitionColumns().equals(List.of(column))
                                && leaders.turnover().persistence() >= FLEETING));
    }

    /** Those of any column of the records, which the table need not have. */
    public ValueSet valuesOf(Identifier source) {
        return data.copyOf(source)
                .map(this::valuesOf)
                .orElseGet(() -> otherValueSets.computeIfAbsent(
                        source,
                        same -> new ValueSet(
                                data, some -> some.recordColumn(source).coded(), false, false)));
    }

    /** For how long a partition takes writes; infinite without a bucket. */
    public double bucketSeconds() {
        return leaders.busiest().seconds();
    }

    /** The {@link Concentration} of a column of the records, under the key's own bucket or a wider one. */
    public double concentration(Identifier source, double bucketSeconds) {
        return concentration.of(source, bucketSeconds);
    }

    public RowSize rowSize() {
        return rowSize;
    }

    /**
     * The entity that it is a sample of, whose rows may have more columns than the sample's.
     *
     * @param underBucket the scaling under a bucket of some seconds: the key's own, or a wider one
     */
    public KeyedEntity scaled(DoubleFunction<Scaling> underBucket, RowSize inProduction) {
        return new SampledEntity(this, underBucket.apply(bucketSeconds()), underBucket, inProduction);
    }
}
