package keywright.analysis.partition;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.analysis.cost.PlannedQuery;
import keywright.analysis.cost.ReadEstimate;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.cost.TableStatements;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Findings;
import keywright.analysis.findings.check.KeyspaceFacts;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.statement.StatementFacts;
import keywright.analysis.findings.workload.ApplicationWrites;
import keywright.analysis.findings.workload.ClientSettings;
import keywright.analysis.findings.workload.StatementContext;
import keywright.analysis.forecast.ForecastInput;
import keywright.analysis.forecast.Forecaster;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.ring.Cluster;
import keywright.analysis.ring.Ring;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.data.dataset.Records;
import keywright.data.dataset.TableData;
import keywright.data.model.ApplicationModel;
import keywright.data.model.DataFile;
import keywright.data.model.DeleteStyle;
import keywright.data.model.Distribution;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.Facts;
import keywright.data.model.Generation;
import keywright.data.model.Generator;
import keywright.data.model.Quantity;
import keywright.data.model.Recipe;
import keywright.data.model.RingSample;
import keywright.data.model.Sample;
import keywright.data.parsing.TimeSpan;
import keywright.engine.execute.Engine;
import keywright.engine.execute.Outcome;
import keywright.engine.execute.ReadCost;
import keywright.engine.execute.Session;
import keywright.engine.plan.Plan;
import keywright.engine.plan.Planner;
import keywright.engine.rows.WrittenRows;
import keywright.language.cql.Cql;
import keywright.language.cql.ParsedStatement;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Ids;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.storage.records.ExpectedKeys;
import keywright.storage.store.Store;
import org.jspecify.annotations.Nullable;

/** A keyspace whose table {@code t} can be fed, written to, analysed and judged in a few words. */
public final class Design {
    public static final Instant START = Instant.parse("2025-01-01T00:00:00Z");

    private final WrittenRows written = new WrittenRows(Store.inMemory());
    private final Engine engine =
            new Engine(written, new Ids(0), InstantSource.fixed(Instant.parse("2026-01-01T00:00:00Z")));
    private final Session session = engine.newSession();
    private final List<SavedQuery> queries = new ArrayList<>();
    private final List<Entity> others = new ArrayList<>();
    private Cluster cluster = Cluster.DEFAULT;
    private Thresholds limits = Thresholds.DEFAULT;
    private Feed feed = Feed.of("data");
    private @Nullable Entity entity;
    private @Nullable Generation generation;
    private @Nullable Records records;

    private Design(String replication, String definition) {
        run("CREATE KEYSPACE k WITH replication = " + replication + "; USE k; CREATE TABLE t " + definition);
    }

    /** Given what follows {@code CREATE TABLE t}, with three replicas. */
    public static Design of(String definition) {
        return of("{'class': 'NetworkTopologyStrategy', 'replication_factor': 3}", definition);
    }

    public static Design of(String replication, String definition) {
        return new Design(replication, definition);
    }

    /** Events of tenants, with the given key, and a {@code day} or {@code shard} that are derived. */
    public static Design events(String key) {
        return of("(tenant text, day date, shard int, at timestamp, id timeuuid, detail text, PRIMARY KEY " + key + ")")
                .deriving("day", "day(at)")
                .deriving("shard", "shard(id, 16)");
    }

    public static Recipe clock(String name) {
        return Recipe.of(
                new Identifier(name), NativeType.TIMESTAMP, new Distribution.Clock(Distribution.Precision.MILLISECOND));
    }

    public static Recipe uniform(String name, int distinct) {
        return Recipe.of(new Identifier(name), NativeType.TEXT, new Distribution.Uniform(distinct));
    }

    /** Its most common value is {@code acme}. */
    public static Recipe zipf(String name, int distinct) {
        return Recipe.of(new Identifier(name), NativeType.TEXT, new Distribution.Zipf(distinct, 1, List.of("acme")));
    }

    public static Recipe unique(String name, CqlType type) {
        return Recipe.of(new Identifier(name), type, new Distribution.Sequence(1));
    }

    /** Dated records for {@link #events}, over ten days. */
    public Design withEvents(int rows, Recipe tenants) {
        Recipe detail = uniform("detail", 50).withSize(60);
        return generated(rows, "10d", tenants, clock("at"), unique("id", NativeType.TIMEUUID), detail)
                .writtenAt("at");
    }

    public Design generated(int rows, String span, Recipe... columns) {
        Generator generator =
                Generator.of(List.of(columns)).withRows(rows).withTime("2025-01-01", TimeSpan.parse(span));
        return fed(Entity.of("data", generator));
    }

    public Design csv(Path folder, String header, int rows, IntFunction<String> line) {
        return csv(
                folder, header + "\n" + IntStream.range(0, rows).mapToObj(line).collect(joining("\n")));
    }

    public Design csv(Path folder, String text) {
        try {
            Path file = Files.writeString(Files.createTempFile(folder, "data", ".csv"), text);
            return fed(Entity.of("data", DataFile.at(file.toString())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Generated records stand in for a random sample, unless the design is then {@link #described}. */
    private Design fed(Entity source) {
        generation = source.generation();
        entity = source.sample() == null
                ? source.withSample(Sample.of(DataFile.at("generated.csv")).withCoverage(Sample.Coverage.RANDOM))
                : source;
        records = Records.load(source, ExpectedKeys.MANY, progress -> {});
        return this;
    }

    /** Reads its file again, as one that does not fit in so many bytes. */
    public Design spilled(long memory) {
        return spilled(memory, share -> {});
    }

    public Design spilled(long memory, DoubleConsumer progress) {
        records = Records.spill(requireNonNull(requireNonNull(entity).file()), memory, progress);
        return this;
    }

    /** With its recipes as facts, and no sample. */
    public Design described() {
        return changing(
                source -> source.withGeneration(requireNonNull(generation).withComplete(source.complete())));
    }

    public Design deriving(String column, String origin) {
        feed = feed.with(new Identifier(column), Origin.parse(origin));
        return this;
    }

    public Design keepingLatest() {
        feed = feed.withKeepsLatest(true);
        return this;
    }

    /** Its records are the whole partitions of a share of the ring, by this column. */
    public Design sampledFromRing(double share, String column, Long largestBytes) {
        entity = requireNonNull(entity).withRing(new RingSample(share, List.of(new Identifier(column)), largestBytes));
        return this;
    }

    public Design covering(Sample.Coverage coverage) {
        return changing(
                source -> source.withSample(requireNonNull(source.sample()).withCoverage(coverage)));
    }

    /** With the number of values that a column has in production. */
    public Design counting(String column, double values) {
        return changing(source -> source.withAttribute(
                new Identifier(column), attribute -> attribute.with(Quantity.VALUES, Fact.stated(values))));
    }

    public Design beside(Entity other) {
        others.add(other);
        return this;
    }

    public Design complete() {
        entity = requireNonNull(entity).withComplete(true);
        return this;
    }

    public Design writtenAt(String column) {
        return changing(source -> source.withTime(new Identifier(column)));
    }

    public Design rate(double perSecond) {
        return changing(source -> source.stating(Quantity.PER_SECOND, perSecond));
    }

    public Design kept(String span) {
        return changing(source -> source.with(Quantity.KEEP, Quantity.KEEP.parse(span)));
    }

    public Design deleting(DeleteStyle.Scope scope, DeleteStyle.Order order, double perSecond) {
        return changing(source ->
                source.stating(Quantity.DELETES_PER_SECOND, perSecond).withDeleteStyle(new DeleteStyle(scope, order)));
    }

    public Design changing(UnaryOperator<Entity> change) {
        entity = change.apply(requireNonNull(entity));
        return this;
    }

    public Design on(Cluster.Datacenter... datacenters) {
        cluster = new Cluster(List.of(datacenters), 0);
        return this;
    }

    public Design limit(Threshold limit, double value) {
        limits = limits.with(limit, value);
        return this;
    }

    public Design query(String cql, @Nullable Double rate, SavedQuery.Popularity parameters) {
        queries.add(
                new SavedQuery("Q" + queries.size(), cql, null).withRate(rate).withParameters(parameters));
        return this;
    }

    public Design query(String cql) {
        return query(cql, null, SavedQuery.Popularity.DATA);
    }

    public Design run(String script) {
        for (ParsedStatement statement : Cql.parse(script)) {
            assertThat(execute(statement)).isNotInstanceOf(Outcome.Refused.class);
        }
        return this;
    }

    private Outcome execute(ParsedStatement statement) {
        data().ifPresent(data -> engine.adopt(engine.schema(), table -> data.baseRows()));
        return session.execute(statement);
    }

    public Design after(Duration time) {
        engine.advanceClock(time);
        return this;
    }

    /** Runs a SELECT, without paging. */
    public Outcome.Rows select(String cql) {
        session.setPageSize(0);
        return (Outcome.Rows) execute(Cql.parse(cql).iterator().next());
    }

    private Keyspace keyspace() {
        return engine.schema().keyspace(new Identifier("k")).orElseThrow();
    }

    private Table table() {
        return keyspace().table(new Identifier("t")).orElseThrow();
    }

    private Optional<TableData> data() {
        return Optional.ofNullable(entity).map(source -> TableData.of(table(), feed, source, requireNonNull(records)));
    }

    public TableAnalysis analysis() {
        return analysis(new Analyzer(ForkJoinPool.commonPool()));
    }

    public TableAnalysis analysis(Analyzer analyzer) {
        TableContents contents = new TableContents(
                table(),
                data(),
                Optional.of(written.snapshot()),
                engine.now().getEpochSecond(),
                Forecaster.writesOf(table(), feed(), model(), statements().writes())
                        .addedPerSecond());
        return analyzer.analyze(contents, Ring.of(cluster, keyspace().replication()));
    }

    public TableForecast forecast() {
        return facts().forecast().orElseThrow();
    }

    private Optional<Feed> feed() {
        return Optional.ofNullable(entity).map(source -> feed);
    }

    private ApplicationModel model() {
        return new ApplicationModel(
                Stream.concat(Stream.ofNullable(entity), others.stream()).toList(), Facts.NONE);
    }

    private TableStatements statements() {
        List<PlannedQuery> planned = queries.stream()
                .map(query -> new PlannedQuery(query, plan(query.cql())))
                .toList();
        return TableStatements.ofEachTable(planned, Stream.empty()).getOrDefault(table().id(), TableStatements.NONE);
    }

    public TableFacts facts() {
        Optional<TableAnalysis> measured = entity != null && entity.sample() == null
                ? Optional.empty()
                : Optional.of(analysis()).filter(analysis -> analysis.sourceRows() > 0 || analysis.partitions() > 0);
        Forecaster forecaster = new Forecaster(new ForecastInput(
                table(),
                feed(),
                model(),
                statements().writes(),
                measured,
                Ring.of(cluster, keyspace().replication())));
        return new TableFacts(
                KeyspaceFacts.of(keyspace(), table(), feed().map(Feed::entity).flatMap(model()::entity)),
                table(),
                cluster,
                forecaster,
                statements().ratedReads(),
                Optional.empty(),
                Optional.empty());
    }

    private Plan plan(String cql) {
        ParsedStatement parsed = Cql.parse(cql).iterator().next();
        return parsed instanceof ParsedStatement.Valid valid
                ? new Planner(engine.schema(), new Identifier("k")).plan(valid.statement())
                : new Plan.Refused(((ParsedStatement.Malformed) parsed).diagnostic());
    }

    /** Those of the table. */
    public List<Finding> findings() {
        return Findings.ofTable(facts(), limits);
    }

    /** The table's one finding by a rule, if it has any. */
    public Optional<Finding> finding(String rule) {
        return only(rule, findings());
    }

    /** A statement's one finding by a rule, before it is run. */
    public Optional<Finding> finding(String rule, String cql) {
        return finding(rule, cql, Optional.empty());
    }

    /** A query's one finding by a rule, with the cost of running it. */
    public Optional<Finding> findingAfterRunning(String rule, String cql) {
        return finding(rule, cql, Optional.ofNullable(select(cql).cost()));
    }

    /** A saved query's one finding by a rule. */
    public Optional<Finding> finding(String rule, SavedQuery query) {
        return only(rule, Findings.ofStatement(statement(query, Optional.empty()), limits));
    }

    private Optional<Finding> finding(String rule, String cql, Optional<ReadCost> cost) {
        return only(rule, Findings.ofStatement(statement(new SavedQuery("Q", cql, null), cost), limits));
    }

    public ReadEstimate estimate(SavedQuery query) {
        return statement(query, Optional.empty()).estimate().orElseThrow();
    }

    public ReadEstimate estimate(String cql) {
        return estimate(new SavedQuery("Q", cql, null));
    }

    private StatementFacts statement(SavedQuery query, Optional<ReadCost> cost) {
        Plan plan = plan(query.cql());
        return new StatementFacts(
                plan,
                Span.NONE,
                Optional.of(query),
                Map.of(table().id(), facts()),
                cost,
                new StatementContext(Schema.EMPTY, ClientSettings.of(query), new ApplicationWrites()));
    }

    private static Optional<Finding> only(String rule, List<Finding> findings) {
        List<Finding> byRule = findings.stream()
                .filter(finding -> finding.rule().id().equals(rule))
                .toList();
        assertThat(byRule).hasSizeLessThan(2);
        return byRule.stream().findFirst();
    }
}
