package keywright.analysis.forecast;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import keywright.analysis.partition.Arrivals;
import keywright.analysis.partition.GroupSizes;
import keywright.analysis.partition.KeyedEntity;
import keywright.analysis.partition.TableAnalysis;
import keywright.analysis.sstable.DescribedSizes;
import keywright.concurrent.Memo;
import keywright.data.dataset.Feed;
import keywright.data.dataset.TableData;
import keywright.data.model.ApplicationModel;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Generation;
import keywright.data.model.Population;
import keywright.data.model.Quantity;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.storage.Bytes;

/**
 * Makes one table's list of writes and its forecast, each once and only when asked. It can also make them with some
 * assumptions held at an end of their ranges, to see what hangs on those. Thread-safe.
 */
public final class Forecaster {
    private record Kind(String entity, Optional<String> forEach, boolean fansOut) {}

    private final ForecastInput input;
    private final Map<FactKey, Question.End> ends;
    private final FactSheet sheet;

    /** The variant that holds only those of these ends that bear on the rows and their partitions. It may be this one. */
    private final Forecaster counter;

    /** The same for the ends that bear on the sizes of values. */
    private final Forecaster sizer;

    private final Map<Dimensions, DescribedValues> values = new ConcurrentHashMap<>();

    private final Map<Kind, Dimensions> dimensions;
    private final Map<Map<FactKey, Question.End>, Forecaster> variants;
    private final Memo<WriteList> writes = new Memo<>();
    private final Memo<Double> horizon = new Memo<>();
    private final Memo<List<Contribution>> contributions = new Memo<>();
    private final Memo<TableCensus> census = new Memo<>();
    private final Memo<Optional<TableForecast>> forecast = new Memo<>();

    public Forecaster(ForecastInput input) {
        this.input = input;
        ends = Map.of();
        sheet = new FactSheet(input.model());
        counter = this;
        sizer = this;
        dimensions = new ConcurrentHashMap<>();
        variants = new ConcurrentHashMap<>(Map.of(ends, this));
    }

    private Forecaster(Forecaster other, Map<FactKey, Question.End> ends) {
        input = other.input;
        this.ends = ends;
        sheet = other.sheet.holding(ends);
        dimensions = other.dimensions;
        variants = other.variants;
        counter = holdingOnly(this::bearsOnRows);
        sizer = holdingOnly(Forecaster::bearsOnValues);
    }

    private Forecaster holdingOnly(Predicate<FactKey> kept) {
        Map<FactKey, Question.End> fewer = new HashMap<>(ends);
        return fewer.keySet().removeIf(kept.negate()) ? assuming(fewer) : this;
    }

    private static boolean bearsOnValues(FactKey key) {
        return switch (key.quantity()) {
            case SIZE, LARGEST_SIZE, NULL_SHARE, LENGTH, APPENDS_PER_SECOND -> true;
            default -> false;
        };
    }

    /** A sample is scaled with its rows and their sizes together, and a collection's length may be a fan-out. */
    private boolean bearsOnRows(FactKey key) {
        return !bearsOnValues(key)
                || input.measured().isPresent()
                || (key.quantity() == Quantity.LENGTH && input.fansOutOver(key.part()));
    }

    /** The writes alone, which need no data. */
    public static WriteList writesOf(
            Table table, Optional<Feed> feed, ApplicationModel model, List<WriteStatement> statements) {
        return WriteDerivation.of(table, feed, new FactSheet(model), statements);
    }

    public ForecastInput input() {
        return input;
    }

    /** The same table, with some assumptions held at an end and the others at their likely values. */
    public Forecaster assuming(Map<FactKey, Question.End> held) {
        // A variant may ask for another as it is made, so this cannot be computeIfAbsent.
        Forecaster known = variants.get(held);
        if (known != null) {
            return known;
        }
        Forecaster made = new Forecaster(this, Map.copyOf(held));
        return requireNonNullElse(variants.putIfAbsent(made.ends, made), made);
    }

    /** The assumptions that its writes, its forecast and the questions asked of it so far rest on. */
    public List<Question> assumptions() {
        forecast();
        return sheet.assumptions();
    }

    public WriteList writes() {
        return counter.writes.get(
                () -> WriteDerivation.of(input.table(), input.feed(), counter.sheet, input.statements()));
    }

    /** The project's horizon; without one, the end of the table's retention, or else a year. In seconds. */
    public double horizon() {
        return counter.horizon.get(() -> counter.sheet.horizon(retention()));
    }

    /** How many seconds back the table has rows at the horizon. */
    public double history() {
        return Math.min(horizon(), retention());
    }

    private double retention() {
        return writes().retention().map(kept -> (double) kept.toSeconds()).orElse(Double.POSITIVE_INFINITY);
    }

    /** The rows that are added a second at the horizon; 0 if that is not known. */
    public double addedPerSecond() {
        return contributions().stream()
                .mapToDouble(part -> part.arrivals().population().rateAt(horizon()))
                .sum();
    }

    /** Empty for a table without an entity, and for a sample without a rate or a time. */
    public Optional<TableForecast> forecast() {
        return forecast.get(() -> contributions().isEmpty()
                ? Optional.empty()
                : Optional.of(new ForecastAssembly(this, counter.sheet).assemble()));
    }

    /** The table's rows at the horizon, deleted ones too, in groups by any columns. Empty unless the facts answer. */
    public Optional<GroupSizes> groupedBy(List<Column> columns) {
        return described().map(entity -> {
            GroupSizes main =
                    entity.groups().groupedBy(columns, contributions().get(0).arrivals(), horizon());
            double rows = census().writtenRows();
            return main.rows() == 0 || main.groups() == main.rows() ? main : main.times(rows / main.rows());
        });
    }

    public KeysPerSampledKey keysPerSampledKey() {
        return writes().that(Write.Effect.ADDS).stream()
                .flatMap(write -> scale(write).stream())
                .map(SampleScale::keysPerSampledKey)
                .findFirst()
                .orElse(KeysPerSampledKey.ONE);
    }

    /** What statements add to collections by the horizon. Empty without a forecast, or without their rates. */
    public List<GrownCollection> grown() {
        return forecast().isPresent() ? census().grown() : List.of();
    }

    /** Whether the facts say that some columns tell every write from every other. */
    public boolean identifies(List<Column> columns) {
        return described().filter(entity -> entity.groups().identifies(columns)).isPresent();
    }

    /** The share of the rows that have one value in a column, if a recipe names that value. */
    public OptionalDouble shareOf(Column column, Bytes value) {
        return described()
                .map(entity -> entity.groups().shareOf(column, column.type().display(value)))
                .orElse(OptionalDouble.empty());
    }

    /** What the facts say of a column's values in the oldest row. Empty unless the facts answer. */
    public Optional<DescribedSizes.ValueFacts> valuesOf(Column column) {
        return described()
                .map(entity -> entity.values()
                        .of(column, contributions().get(0).arrivals().span(horizon())));
    }

    private Optional<DescribedEntity> described() {
        List<Contribution> all = contributions();
        return !all.isEmpty() && all.get(0).entity() instanceof DescribedEntity entity
                ? Optional.of(entity)
                : Optional.empty();
    }

    List<Contribution> contributions() {
        return contributions.get(counter.equals(this) ? this::count : this::resize);
    }

    private List<Contribution> count() {
        List<Contribution> parts = new ArrayList<>();
        for (Write write : writes().that(Write.Effect.ADDS)) {
            write.entity().flatMap(entity -> contribution(write, entity)).ifPresent(parts::add);
        }
        return parts;
    }

    private List<Contribution> resize() {
        return counter.contributions().stream()
                .map(part -> part.entity() instanceof DescribedEntity entity
                        ? part.of(sized(entity.groups(), entity.expiring()))
                        : part)
                .toList();
    }

    private Optional<Contribution> contribution(Write write, Entity entity) {
        if (isOwn(entity) && (entity.sample() != null || records().isPresent())) {
            return scale(write).map(scale -> contribution(scale.entity(), scale.arrivals()));
        }
        boolean rated = write.perSecond().isPresent();
        double count = rated && entity.fact(Quantity.COUNT).isEmpty()
                ? 0
                : sheet.amount(entity, Quantity.COUNT).orElse(0);
        Arrivals arrivals = arrivals(write, entity, count);
        Feed feed = input.feed().orElse(Feed.of(entity.name()));
        Kind kind = new Kind(entity.name(), write.forEach(), write.forEach().isPresent() || write.fanOut() > 1);
        Dimensions columns = dimensions.computeIfAbsent(
                kind,
                same -> new Dimensions(
                        input.model(),
                        input.table(),
                        feed,
                        entity,
                        kind.forEach().orElse(null),
                        kind.fansOut()));
        DescribedGroups groups =
                new DescribedGroups(input.table(), sheet, columns, write, arrivals, horizon(), input.ring());
        return Optional.of(contribution(sized(groups, write.ttl().isPresent()), arrivals));
    }

    private DescribedEntity sized(DescribedGroups groups, boolean expiring) {
        DescribedValues sizes = sizer.values.computeIfAbsent(
                groups.dimensions(), columns -> new DescribedValues(input.table(), sizer.sheet, columns));
        return new DescribedEntity(groups, sizes, expiring);
    }

    private boolean isOwn(Entity entity) {
        return input.feed().filter(feed -> feed.entity().equals(entity.name())).isPresent();
    }

    private Optional<TableData> records() {
        return input.measured().flatMap(analysis -> analysis.source().data());
    }

    /** Empty unless the write adds the entity of the table's sample, and production's rate or count is known. */
    private Optional<SampleScale> scale(Write write) {
        return write.entity()
                .filter(this::isOwn)
                .flatMap(entity -> input.measured()
                        .flatMap(TableAnalysis::sample)
                        .map(sample -> {
                            TableData data = records().orElseThrow();
                            double count = entity.fact(Quantity.COUNT)
                                    .filter(Fact::isStated)
                                    .map(Fact::value)
                                    .orElse(0.0);
                            Arrivals arrivals = arrivals(write, entity, count).times(data.heldShare());
                            return new SampleScale(sample, data, sheet, write, arrivals, horizon());
                        })
                        .filter(scale -> scale.arrivals().alive(horizon()) > 0));
    }

    private Arrivals arrivals(Write write, Entity entity, double count) {
        Population population = new Population(
                count * write.multiplier() * write.portion(),
                write.perSecond().orElse(0),
                sheet.amount(FactKey.GROWTH).orElse(0),
                write.lifetime());
        Generation generation = entity.generation();
        double history = generation != null && !entity.facts().has(Quantity.COUNT)
                ? (double) generation.span().seconds()
                : Population.YEAR;
        return new Arrivals(population, write.peakFactor(), Math.min(history, write.lifetime()));
    }

    /** A DELETE of many rows is taken to clear one stream's past, and to come to each stream in turn. */
    private Contribution contribution(KeyedEntity entity, Arrivals arrivals) {
        OptionalDouble clearings = writes().clearingsPerSecond();
        Arrivals cleared =
                clearings.orElse(0) == 0 ? arrivals : arrivals.livingAtMost(entity.streams() / clearings.getAsDouble());
        return new Contribution(
                entity,
                cleared,
                writes().deletedShare(),
                writes().liveShare(),
                input.table().options().gcGraceSeconds());
    }

    TableCensus census() {
        return census.get(() -> TableCensus.of(this, horizon()));
    }

    /** The assumptions that may still be tried at their ends: none, once some are held there. */
    List<Question> openAssumptions() {
        return ends.isEmpty() ? sheet.assumptions() : List.of();
    }

    /** What its sample was taken to be; empty if the facts answer. */
    Optional<SampleReading> reading() {
        return input.measured().isEmpty()
                ? Optional.empty()
                : writes().that(Write.Effect.ADDS).stream()
                        .flatMap(write -> scale(write).stream())
                        .findFirst()
                        .map(SampleScale::reading);
    }
}
