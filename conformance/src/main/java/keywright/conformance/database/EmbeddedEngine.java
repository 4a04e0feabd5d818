package keywright.conformance.database;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import keywright.engine.execute.Engine;
import keywright.engine.execute.Outcome;
import keywright.engine.execute.ReadCost;
import keywright.engine.execute.Session;
import keywright.engine.plan.Plan;
import keywright.engine.plan.Planner;
import keywright.language.cql.Cql;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.Statement;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.Refusal;
import keywright.language.expression.Marker;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** The answers of a fresh Keywright engine, in memory. */
public final class EmbeddedEngine implements Database {
    /** Leaves room between timestamps, as a network does, and lets 100,000 statements run within one second. */
    private static final Duration TICK = Duration.of(10, ChronoUnit.MICROS);

    private Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    private final Engine engine = Engine.inMemory(() -> now);
    private final Session session = engine.newSession();

    @Override
    public Answer execute(Request request) {
        now = now.plus(TICK).plusSeconds(request.waitSeconds());
        session.setPageSize(request.pageSize());
        try {
            ParsedStatement.Valid parsed = Cql.parseOne(request.cql());
            Outcome outcome = request.values().isEmpty()
                    ? session.execute(parsed)
                    : session.execute(parsed.statement(), bind(parsed.statement(), request));
            return outcome instanceof Outcome.Rows rows ? allPages(rows, request) : withoutRows(outcome);
        } catch (Refusal refusal) {
            return refused(refusal.diagnostic());
        } catch (RuntimeException | AssertionError | StackOverflowError bug) {
            StackTraceElement[] trace = bug.getStackTrace();
            return new Answer.Crashed(bug + " at " + Arrays.asList(trace).subList(0, Math.min(4, trace.length)));
        }
    }

    private Map<Integer, @Nullable Bytes> bind(Statement statement, Request request) {
        Plan plan = new Planner(engine.schema(), session.keyspace()).prepare(statement);
        Map<Integer, @Nullable Bytes> values = new HashMap<>();
        for (Marker marker : plan.markers()) {
            String json = request.values().get(marker.index());
            if (!json.equals(Request.UNSET)) {
                values.put(marker.index(), marker.type().fromJson(json));
            }
        }
        return values;
    }

    private static Answer allPages(Outcome.Rows first, Request request) {
        AnswerText text = new AnswerText();
        first.columns().forEach(column -> text.addColumn(column.name(), column.type()));
        first.rows().forEach(text::addRow);
        for (Outcome.Rows page = first; page.hasMore(); ) {
            Outcome next = page.nextPage();
            if (!(next instanceof Outcome.Rows more)) {
                return withoutRows(next);
            }
            more.rows().forEach(text::addRow);
            page = more;
        }
        ReadCost cost = request.counted() && !first.hasMore() ? first.cost() : null;
        return text.toAnswer(cost == null ? null : new Answer.Counts(cost.liveRows(), cost.tombstones()));
    }

    private static Answer withoutRows(Outcome outcome) {
        return outcome instanceof Outcome.Refused refusal ? refused(refusal.diagnostic()) : new Answer.Done();
    }

    private static Answer refused(Diagnostic diagnostic) {
        return new Answer.Refused(diagnostic.kind(), diagnostic.problem());
    }

    @Override
    public void close() {}
}
