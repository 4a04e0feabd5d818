package keywright.network.server.learn;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import keywright.analysis.findings.Finding;
import keywright.data.model.Consistency;
import keywright.engine.execute.Outcome;
import keywright.engine.execute.ReadCost;
import keywright.engine.plan.Plan;
import keywright.language.schema.Names;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.text.shape.StatementShape;
import keywright.workspace.Sandbox;
import org.jspecify.annotations.Nullable;

/** Counts the reads and writes that clients send, by their shapes. It keeps no value. Any thread may use it. */
public final class QueryLog {
    private static final int MOST_QUERIES = 10_000;

    private static final long MOST_CHARACTERS = 20_000_000;

    private final Sandbox sandbox;
    private final Map<String, QueryTally> tallies = new LinkedHashMap<>();
    private long characters;
    private long leftOut;

    public QueryLog(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    /**
     * Takes note of a run, or of a further page of one.
     *
     * @return the findings that its client should be warned of. Each is given once.
     */
    public List<Finding> add(StatementShape shape, Plan plan, Consistency level, boolean isFirstPage, Outcome outcome) {
        List<Table> tables = plan.tables();
        QueryTally tally =
                tables.isEmpty() || Names.isSystemKeyspace(tables.get(0).keyspace()) ? null : tally(shape);
        if (tally == null) {
            return List.of();
        }
        if (isFirstPage) {
            tally.count(shape, Optional.of(level), sandbox.engine().now());
        }
        tally.ranOn(tables, sandbox.engine().schema());
        Optional<ReadCost> cost =
                outcome instanceof Outcome.Rows page ? Optional.ofNullable(page.cost()) : Optional.empty();
        cost.ifPresent(tally::addCost);
        boolean isRefused = outcome instanceof Outcome.Refused;
        if (isRefused) {
            tally.countFailure();
        }
        tally.check(sandbox, cost);
        return isRefused ? List.of() : tally.takeNews();
    }

    /**
     * Takes note of a statement that was refused before it ran. One without tables is left out: clients ask for what is
     * not there to see whether it is.
     *
     * @param level empty if it was only to be prepared
     */
    public void addUnplannable(StatementShape shape, List<Table> tables, Optional<Consistency> level) {
        QueryTally tally = tables.isEmpty() ? null : tally(shape);
        if (tally != null) {
            tally.count(shape, level, sandbox.engine().now());
            tally.countFailure();
            tally.ranOn(tables, sandbox.engine().schema());
            tally.check(sandbox, Optional.empty());
        }
    }

    private synchronized @Nullable QueryTally tally(StatementShape shape) {
        QueryTally known = tallies.get(shape.key());
        int growth = Math.max(
                0,
                shape.cql().length() - (known == null ? 0 : known.shape().cql().length()));
        if (characters + growth > MOST_CHARACTERS || (known == null && tallies.size() == MOST_QUERIES)) {
            leftOut++;
            return null;
        }
        characters += growth;
        if (known == null) {
            known = new QueryTally(shape, sandbox.engine().now());
            tallies.put(shape.key(), known);
        }
        return known;
    }

    private synchronized List<QueryTally> tallies() {
        return List.copyOf(tallies.values());
    }

    public List<LearnedQuery> queries() {
        return queriesOf(tallies());
    }

    private List<LearnedQuery> queriesOf(List<QueryTally> all) {
        Instant now = sandbox.engine().now();
        return all.stream().map(tally -> tally.at(now)).toList();
    }

    public synchronized Recording recording() {
        List<QueryTally> all = tallies();
        Schema schema = RecordedSchema.of(
                sandbox.engine().schema(), all.stream().map(QueryTally::lastRun).toList());
        return new Recording(sandbox, schema, queriesOf(all), leftOut);
    }
}
