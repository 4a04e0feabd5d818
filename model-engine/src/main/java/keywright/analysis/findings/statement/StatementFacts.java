package keywright.analysis.findings.statement;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import keywright.analysis.cost.ExpiredBuckets;
import keywright.analysis.cost.ReadEstimate;
import keywright.analysis.cost.ReadEstimator;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.findings.workload.ClientSettings;
import keywright.analysis.findings.workload.StatementContext;
import keywright.analysis.findings.workload.TableWrites;
import keywright.analysis.findings.workload.WriteShape;
import keywright.analysis.forecast.Question;
import keywright.analysis.partition.TableAnalysis;
import keywright.analysis.ring.Cluster;
import keywright.data.model.FactKey;
import keywright.engine.execute.ReadCost;
import keywright.engine.plan.Plan;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.WritePlan;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Names;
import keywright.language.schema.Replication;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import org.jspecify.annotations.Nullable;

/** All that is known of one statement. For one thread at a time. */
public final class StatementFacts {
    private final Plan plan;
    private final Span span;
    private final Optional<SavedQuery> query;
    private final Map<TableId, TableFacts> tables;
    private final Optional<ReadCost> cost;
    private final StatementContext context;
    private @Nullable ReadEstimate estimate;
    private @Nullable List<WriteShape.Shaped> shapedWrites;

    /**
     * Gathers the facts, and works nothing out yet.
     *
     * @param span its place in its text
     * @param query the saved query that it is, if it is one
     * @param tables what is known of the schema's tables; one that is missing counts as having no data
     * @param cost what it touched when it was run, if it was
     */
    public StatementFacts(
            Plan plan,
            Span span,
            Optional<SavedQuery> query,
            Map<TableId, TableFacts> tables,
            Optional<ReadCost> cost,
            StatementContext context) {
        this.plan = plan;
        this.span = span;
        this.query = query;
        this.tables = tables;
        this.cost = cost;
        this.context = context;
    }

    /** What it will touch, if it is a read. The first call goes through the table's data. */
    public Optional<ReadEstimate> estimate() {
        if (estimate == null) {
            estimate = estimate(tableFacts().flatMap(TableFacts::analysis)).orElse(null);
        }
        return Optional.ofNullable(estimate);
    }

    /** The same, with the read also counted on some rows, which may be generated ones. */
    public Optional<ReadEstimate> estimate(Optional<TableAnalysis> rows) {
        Cluster cluster = tableFacts()
                .map(facts -> facts.cluster().serving(facts.keyspace().replication()))
                .orElseGet(() -> Cluster.DEFAULT.serving(new Replication.Simple(1)));
        return read().map(read ->
                ReadEstimator.estimate(read, query, rows, tableFacts().map(TableFacts::forecaster), cluster));
    }

    /** The assumptions that what is known of its tables rests on. */
    public List<Question> assumptions() {
        return tables.values().stream()
                .flatMap(table -> table.forecaster().assumptions().stream())
                .distinct()
                .toList();
    }

    /** The same statement, with other facts of its tables. */
    public StatementFacts about(Map<TableId, TableFacts> others) {
        return new StatementFacts(plan, span, query, others, cost, context);
    }

    /** The same statement, with some assumptions held at an end of their ranges. */
    public StatementFacts assuming(Map<FactKey, Question.End> ends) {
        if (ends.isEmpty()) {
            return this;
        }
        Map<TableId, TableFacts> varied = new LinkedHashMap<>(tables);
        varied.replaceAll((id, facts) -> facts.assuming(ends));
        return about(varied);
    }

    public Plan plan() {
        return plan;
    }

    public Optional<SavedQuery> query() {
        return query;
    }

    Optional<ReadCost> cost() {
        return cost;
    }

    /** Its runs a second, if that is known. */
    Optional<Double> rate() {
        return query.map(SavedQuery::rate);
    }

    public Span span() {
        return span;
    }

    /** The table that it reads or writes; for a batch, that of its first write. */
    public Optional<Table> table() {
        return plan.tables().stream().findFirst();
    }

    Optional<ReadPlan> read() {
        return plan instanceof ReadPlan read ? Optional.of(read) : Optional.empty();
    }

    /** Itself, if it is a write, or the writes of its batch. */
    Stream<WritePlan> writes() {
        return plan.writes().stream();
    }

    List<WriteShape.Shaped> shapedWrites() {
        if (shapedWrites == null) {
            shapedWrites = WriteShape.of(plan, context.client());
        }
        return shapedWrites;
    }

    /** The verdicts on each of its writes, without repeats. */
    List<Verdict> judgeWrites(Function<WriteShape.Shaped, Optional<Verdict>> judge) {
        return shapedWrites().stream()
                .map(judge)
                .flatMap(Optional::stream)
                .distinct()
                .toList();
    }

    /** All of the application's, which need not include this statement. */
    TableWrites writesTo(Table table) {
        return context.writes().to(table);
    }

    Optional<ExpiredBuckets> expiredBuckets() {
        return tableFacts()
                .flatMap(known -> query.map(SavedQuery::walks)
                        .flatMap(walks ->
                                ExpiredBuckets.of(known.table(), known.shape(), known.writes(), walks.duration())));
    }

    ClientSettings client() {
        return context.client();
    }

    /** Empty for one of Cassandra's own tables. */
    Optional<Keyspace> keyspace() {
        return table().flatMap(table -> context.schema().keyspace(table.keyspace()));
    }

    Optional<TableFacts> tableFacts() {
        return table().map(table -> tables.get(table.id()));
    }

    /** Cassandra's own tables count as small. */
    boolean isTableKnownSmall(Thresholds limits) {
        boolean system = table().filter(table -> Names.isSystemKeyspace(table.keyspace()))
                .isPresent();
        return system
                || tableFacts().filter(facts -> facts.isKnownSmall(limits)).isPresent();
    }

    /** A sentence on how many rows the table holds, after a space; empty if nothing is known. */
    String tableSize() {
        return tableFacts()
                .filter(facts -> facts.rowsAtLeast() > 0)
                .map(facts -> facts.forecast().isPresent()
                        ? " In production the table holds about " + Phrases.roughly((double) facts.rowsAtLeast())
                                + " rows."
                        : " The table holds " + Amounts.count(facts.rowsAtLeast(), "row") + ".")
                .orElse("");
    }
}
