package keywright.findings.statement;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.cost.ReadEstimate;
import keywright.cost.ReadEstimator;
import keywright.cost.SavedQuery;
import keywright.diagnostics.Amounts;
import keywright.diagnostics.Span;
import keywright.execute.Cost;
import keywright.findings.Limits;
import keywright.findings.Phrases;
import keywright.findings.Subject;
import keywright.findings.TableFacts;
import keywright.findings.TableUse;
import keywright.plan.Plan;
import keywright.plan.ReadPlan;
import keywright.plan.WritePlan;
import keywright.ring.Cluster;
import keywright.schema.Names;
import keywright.schema.Replication;
import keywright.schema.Table;
import keywright.schema.TableId;
import org.jspecify.annotations.Nullable;

/** All that is known of one statement. For one thread at a time. */
public final class StatementFacts {
    private final Plan plan;
    private final Span span;
    private final Optional<SavedQuery> query;
    private final Map<TableId, TableFacts> tables;
    private final Optional<Cost> cost;
    private @Nullable ReadEstimate estimate;

    /**
     * Gathers the facts, and works nothing out yet.
     *
     * @param span its place in its text
     * @param query the saved query that it is, if it is one
     * @param tables what is known of the schema's tables; one that is missing counts as having no data
     * @param cost what it touched when it was run, if it was
     */
    public StatementFacts(
            Plan plan, Span span, Optional<SavedQuery> query, Map<TableId, TableFacts> tables, Optional<Cost> cost) {
        this.plan = plan;
        this.span = span;
        this.query = query;
        this.tables = tables;
        this.cost = cost;
    }

    /** What it will touch, if it is a read. The first call goes through the table's data. */
    public Optional<ReadEstimate> estimate() {
        if (estimate == null && plan instanceof ReadPlan read) {
            Cluster cluster = tableFacts()
                    .map(facts -> facts.cluster().serving(facts.keyspace().replication()))
                    .orElseGet(() -> Cluster.DEFAULT.serving(new Replication.Simple(1)));
            estimate = ReadEstimator.estimate(read, query, tableFacts().flatMap(TableFacts::analysis), cluster);
        }
        return Optional.ofNullable(estimate);
    }

    Plan plan() {
        return plan;
    }

    Optional<SavedQuery> query() {
        return query;
    }

    Optional<Cost> cost() {
        return cost;
    }

    /** Its runs a second, if that is known. */
    Optional<Double> rate() {
        return query.map(SavedQuery::rate);
    }

    Subject subject() {
        return new Subject(table().map(Table::id), query.map(SavedQuery::name), span);
    }

    /** The table that it reads or writes; for a batch, that of its first write. */
    Optional<Table> table() {
        return tablesOf(plan).stream().findFirst();
    }

    /** The tables that a statement reads or writes, in its order. */
    public static List<Table> tablesOf(Plan plan) {
        return plan instanceof ReadPlan read
                ? List.of(read.table())
                : TableUse.writesOf(plan).map(WritePlan::table).toList();
    }

    Optional<ReadPlan> read() {
        return plan instanceof ReadPlan read ? Optional.of(read) : Optional.empty();
    }

    /** Itself, if it is a write, or the writes of its batch. */
    Stream<WritePlan> writes() {
        return TableUse.writesOf(plan);
    }

    Optional<TableFacts> tableFacts() {
        return table().map(table -> tables.get(table.id()));
    }

    /** Cassandra's own tables count as small. */
    boolean isTableKnownSmall(Limits limits) {
        boolean system = table().filter(table -> Names.isSystemKeyspace(table.keyspace()))
                .isPresent();
        return system
                || tableFacts().filter(facts -> facts.isKnownSmall(limits)).isPresent();
    }

    /** A sentence on how many rows the table holds, after a space; empty if nothing is known. */
    String tableSize() {
        return tableFacts()
                .filter(facts -> facts.rowsAtLeast() > 0)
                .map(facts -> facts.projection().isPresent()
                        ? " In production the table holds about " + Phrases.roughly((double) facts.rowsAtLeast())
                                + " rows."
                        : " The table holds " + Amounts.count(facts.rowsAtLeast(), "row") + ".")
                .orElse("");
    }
}
