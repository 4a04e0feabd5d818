package keywright.analysis.forecast;

import static java.util.Comparator.comparingDouble;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import keywright.analysis.partition.Arrivals;
import keywright.analysis.partition.KeyedEntity;
import keywright.analysis.partition.KeyedSample;
import keywright.analysis.partition.Scaling;
import keywright.analysis.partition.ValueSet;
import keywright.data.dataset.TableData;
import keywright.data.model.ColumnOwner;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Parent;
import keywright.data.model.Quantity;
import keywright.data.model.Sample;
import keywright.language.schema.Column;
import keywright.language.types.Identifier;

/**
 * Decides what a rate above a sample's means for one table: the same values, each busier, or more values. A stated count
 * settles it, and so may the sample. Otherwise the number of values is an assumption that reaches from one to the other.
 */
final class SampleScale {
    /** A rate within this factor of the sample's is the sample's. */
    private static final double SAME_RATE = 1.1;

    /** Short-lived ids are seldom sampled more thinly than one record in so many. */
    private static final double THINNEST = 100;

    private static final double LEAST_LUMPINESS = 0.15;

    private final KeyedSample sample;
    private final TableData data;
    private final Entity entity;
    private final FactSheet sheet;
    private final Arrivals arrivals;
    private final double horizon;
    private final Sample.Coverage coverage;
    private final double spans;

    /** The rows that this write adds for each instance. */
    private final double written;

    /** Of the entity's own rate: a fan-out or a share changes only how busy each value is. */
    private final double density;

    SampleScale(KeyedSample sample, TableData data, FactSheet sheet, Write write, Arrivals arrivals, double horizon) {
        this.sample = sample;
        this.data = data;
        this.sheet = sheet;
        this.arrivals = arrivals;
        this.horizon = horizon;
        entity = write.entity().orElseThrow();
        coverage = Optional.ofNullable(entity.sample()).map(Sample::coverage).orElse(Sample.Coverage.PERIOD);
        KeyedSample.Ratio ratio = sample.ratioTo(arrivals, horizon);
        spans = ratio.spans();
        written = write.multiplier() * write.portion();
        density = ratio.density() / written;
    }

    Arrivals arrivals() {
        return arrivals;
    }

    KeyedEntity entity() {
        return sample.scaled(this::scaling, new UnmeasuredColumns(data, sheet).addedTo(sample.rowSize()));
    }

    KeysPerSampledKey keysPerSampledKey() {
        return new KeysPerSampledKey(
                scaling(sample.bucketSeconds()).partitions(),
                widest(sources(sample.partitionColumns()))
                        .map(sample::valuesOf)
                        .map(values -> Math.max(1, values.over(spans)) / Math.max(1, values.seen()))
                        .orElse(1.0));
    }

    private Scaling scaling(double bucketSeconds) {
        List<Identifier> key = sources(sample.partitionColumns());
        Optional<Identifier> deciding = deciding();
        double more = deciding.map(column -> values(column).more()).orElse(1.0);
        double own = deciding.filter(column -> !key.contains(column))
                .map(column -> sample.concentration(column, bucketSeconds))
                .orElse(1.0);
        OptionalDouble keys = key.size() == 1 ? stated(key.get(0)) : OptionalDouble.empty();
        return new Scaling(
                Math.pow(more, own * own),
                clustering().map(column -> values(column).more()).orElse(1.0),
                sharing(more, own),
                coverage == Sample.Coverage.RANDOM,
                coverage == Sample.Coverage.RANDOM
                        || deciding.filter(column -> stated(column).isPresent()).isPresent(),
                keys.stream()
                        .map(count ->
                                Math.max(count, sample.valuesOf(key.get(0)).seen()))
                        .findFirst(),
                largestStream(),
                horizon);
    }

    /**
     * A sample of some users thins what they share in lumps. That is the worse the more of a partition is one user's,
     * and the less the sample's users are as busy as production's.
     */
    private double sharing(double more, double own) {
        double reach = Scaling.reach(more);
        double unlike = Math.min(1, reach) * Math.min(1, Scaling.reach(density / more));
        return (1 - own * own) * (reach * (LEAST_LUMPINESS + Math.sqrt(own)) + unlike);
    }

    SampleReading reading() {
        Optional<SampleReading.Values> ofPartitions = deciding().map(this::values);
        Optional<SampleReading.Values> shown = ofPartitions
                .filter(SampleReading.Values::isOpen)
                .or(() -> clustering().map(this::values).filter(SampleReading.Values::isOpen))
                .or(() -> ofPartitions)
                .filter(values -> density > SAME_RATE || values.count().isStated());
        return new SampleReading(entity.name(), coverage, density, shown);
    }

    /** A counted column of the partition key; else any counted column; else the key's column with the most values. */
    private Optional<Identifier> deciding() {
        List<Identifier> key = sources(sample.partitionColumns());
        return counted(key).or(() -> counted(sheet.model().columnsOf(entity))).or(() -> widest(key));
    }

    /** The clustering column whose values decide whether more writes are more rows. */
    private Optional<Identifier> clustering() {
        return counted(sources(sample.clusteringColumns()))
                .or(() -> sample.hasUniqueRows() ? Optional.empty() : widest(sources(sample.clusteringColumns())));
    }

    private Optional<Identifier> counted(List<Identifier> columns) {
        return columns.stream()
                .filter(column -> data.hasRecordColumn(column) && stated(column).isPresent())
                .max(comparingDouble(column -> values(column).more()));
    }

    private Optional<Identifier> widest(List<Identifier> columns) {
        return columns.stream()
                .max(comparingDouble(
                        column -> data.recordColumn(column).coded().dictionary().size()));
    }

    /** The names that some of the table's columns have in the records. */
    private List<Identifier> sources(List<Column> columns) {
        return columns.stream().map(column -> data.origin(column.id()).source()).toList();
    }

    private SampleReading.Values values(Identifier column) {
        FactKey key = FactKey.of(entity, column, Quantity.VALUES);
        ValueSet values = sample.valuesOf(column);
        double atOwnRate = Math.max(1, values.over(spans));
        OptionalDouble stated = stated(column);
        if (stated.isPresent()) {
            boolean thinned = coverage == Sample.Coverage.RANDOM && values.kind() != ValueSet.Kind.PASSING;
            double more = thinned ? 1 : Math.max(Math.min(1, density), stated.getAsDouble() / atOwnRate);
            return new SampleReading.Values(key, Fact.stated(stated.getAsDouble()), more, values.kind());
        }
        Fact more = timesAsMany(values);
        Fact count = Fact.assumed(more.value() * atOwnRate, more.low() * atOwnRate, more.high() * atOwnRate);
        double used = sheet.use(key, count);
        return new SampleReading.Values(
                key, count, used == count.value() ? more.value() : used / atOwnRate, values.kind());
    }

    /** How many times as many values there are as at the sample's rate, where nothing is stated. */
    private Fact timesAsMany(ValueSet values) {
        if (coverage == Sample.Coverage.RANDOM) {
            double beyond = values.areShortLived() ? Math.max(1, density / THINNEST) : 1;
            return Fact.assumed(beyond, 1, beyond);
        }
        double likely = Math.pow(density, values.chanceOfMore());
        if (values.kind() != ValueSet.Kind.OPEN) {
            return Fact.assumed(likely, likely, likely);
        }
        return density > SAME_RATE ? Fact.assumed(likely, 1, density) : Fact.assumed(1, 1, 1);
    }

    /** The column's stated number of values, or the stated count of the parent that it identifies. */
    private OptionalDouble stated(Identifier column) {
        for (ColumnOwner owner : ColumnOwner.chain(sheet.model(), entity, column)) {
            Entity owning = owner.entity();
            Optional<Fact> values = owning.attribute(owner.column())
                    .flatMap(attribute -> attribute.facts().get(Quantity.VALUES))
                    .filter(Fact::isStated);
            if (values.isPresent()) {
                return OptionalDouble.of(values.get().value());
            }
            if (!owning.name().equals(entity.name())
                    && owning.identity().equals(List.of(owner.column()))
                    && owning.fact(Quantity.COUNT).filter(Fact::isStated).isPresent()) {
                return OptionalDouble.of(sheet.count(owning));
            }
        }
        return OptionalDouble.empty();
    }

    /** What is stated of the largest parent, if the partition key is that parent's identity. */
    private OptionalDouble largestStream() {
        Set<Identifier> key = Set.copyOf(sources(sample.partitionColumns()));
        for (Parent relation : entity.parents()) {
            if (!key.isEmpty()
                    && key.equals(Set.copyOf(relation.columns(sheet.model().existing(relation.entity()))))) {
                double all = arrivals.alive(horizon);
                return stated(relation, Quantity.LARGEST)
                        .map(most -> most * written)
                        .or(() -> stated(relation, Quantity.LARGEST_SHARE).map(share -> share * all))
                        .map(OptionalDouble::of)
                        .orElse(OptionalDouble.empty());
            }
        }
        return OptionalDouble.empty();
    }

    private static Optional<Double> stated(Parent relation, Quantity quantity) {
        return relation.facts().get(quantity).filter(Fact::isStated).map(Fact::value);
    }
}
