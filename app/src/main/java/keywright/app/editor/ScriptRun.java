package keywright.app.editor;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import keywright.app.ui.Job;
import keywright.engine.execute.Outcome;
import keywright.engine.plan.Plan;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.Statement;
import keywright.language.expression.Marker;
import keywright.language.types.Identifier;
import keywright.network.cluster.Reply;
import keywright.network.cluster.Trace;
import keywright.storage.Bytes;
import keywright.workspace.StatementChecks;
import keywright.workspace.StatementReport;
import keywright.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * Runs some statements of a script on an execution target, in the background. The run stops at the first refusal, and
 * pauses before a statement that needs values for its bind markers, or the user's consent.
 */
final class ScriptRun {
    /** Of a long run, only the last statements are reported. */
    static final int MOST_REPORTED = 200;

    /** A stretch of the script that ran without a pause. */
    record Stretch(List<Execution> executions, @Nullable Pause pause) {
        /** A USE governs the statements below it. One that has none is meant for whatever is run next. */
        boolean endsInUse() {
            return !executions.isEmpty()
                    && executions.get(executions.size() - 1).parsed() instanceof ParsedStatement.Valid valid
                    && valid.statement() instanceof Statement.Use;
        }
    }

    /** What a statement waits for. */
    sealed interface Pause {}

    /** The plan comes from the design, and the markers from the execution target. */
    record NeedsValues(String cql, Plan plan, List<Marker> markers) implements Pause {}

    record NeedsConsent(String cql, String warning, Input given) implements Pause {}

    /** What the user has given to the statement that the run paused at. */
    record Input(Map<Integer, @Nullable Bytes> values, boolean agreed) {
        static final Input NONE = new Input(Map.of(), false);
    }

    private record Ran(ParsedStatement parsed, @Nullable Identifier keyspace, Reply.Answer answer) {}

    private final Workspace workspace;
    private final ExecutionTarget executionTarget;
    private final StatementRange statements;
    private @Nullable Iterator<ParsedStatement> remaining;
    private @Nullable ParsedStatement paused;
    private int count;

    ScriptRun(Workspace workspace, ExecutionTarget executionTarget, StatementRange statements) {
        this.workspace = workspace;
        this.executionTarget = executionTarget;
        this.statements = statements;
    }

    ExecutionTarget executionTarget() {
        return executionTarget;
    }

    /** How many statements have been run, a refused one included. */
    int count() {
        return count;
    }

    /** Runs on, with what the last pause asked for. What was written is durable when this ends. */
    Stretch proceed(Input input, Job job) {
        Deque<Ran> ran = new ArrayDeque<>();
        Pause pause;
        try {
            pause = runUntilPause(input, ran, job);
        } finally {
            commit();
        }
        StatementChecks checks = workspace.snapshot().statements();
        return new Stretch(ran.stream().map(each -> judge(each, checks)).toList(), pause);
    }

    private @Nullable Pause runUntilPause(Input input, Deque<Ran> ran, Job job) {
        Iterator<ParsedStatement> rest = remaining == null ? statements.iterator(executionTarget) : remaining;
        remaining = rest;
        Pause pause = paused == null ? null : attempt(paused, input, ran);
        while (pause == null && !job.isCancelled() && !endsInRefusal(ran) && rest.hasNext()) {
            ParsedStatement next = rest.next();
            paused = next;
            pause = askForValues(next).orElseGet(() -> attempt(next, Input.NONE, ran));
            if (count > 1) {
                job.report(statements.shareBefore(next));
            }
        }
        return pause;
    }

    private Optional<Pause> askForValues(ParsedStatement parsed) {
        if (!(parsed instanceof ParsedStatement.Valid valid) || valid.markers().isEmpty()) {
            return Optional.empty();
        }
        String cql = statements.textOf(valid);
        Plan plan = workspace.snapshot().statements().planOf(valid, executionTarget.keyspace());
        List<Marker> markers = executionTarget.markers(cql, plan);
        return markers.isEmpty() ? Optional.empty() : Optional.of(new NeedsValues(cql, plan, markers));
    }

    private @Nullable Pause attempt(ParsedStatement parsed, Input input, Deque<Ran> ran) {
        String cql = statements.textOf(parsed);
        Identifier keyspace = executionTarget.keyspace();
        Reply reply = executionTarget.execute(parsed, cql, input.values(), input.agreed());
        if (reply instanceof Reply.Question question) {
            return new NeedsConsent(cql, question.warning(), input);
        }
        record(ran, new Ran(parsed, keyspace, (Reply.Answer) reply));
        return null;
    }

    private static boolean endsInRefusal(Deque<Ran> ran) {
        return !ran.isEmpty() && ran.getLast().answer().outcome() instanceof Outcome.Refused;
    }

    private void record(Deque<Ran> ran, Ran latest) {
        count++;
        if (ran.size() == MOST_REPORTED) {
            ran.removeFirst();
        }
        ran.addLast(latest);
    }

    /** Commits even if the thread is interrupted, since a cancelled run keeps what it wrote. */
    private void commit() {
        boolean interrupted = Thread.interrupted();
        try {
            workspace.commit();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private Execution judge(Ran ran, StatementChecks checks) {
        Outcome outcome = ran.answer().outcome();
        StatementReport report = outcome instanceof Outcome.Rows rows && rows.cost() != null
                ? checks.checkMeasured(ran.parsed(), ran.keyspace(), rows.cost())
                : checks.check(ran.parsed(), ran.keyspace());
        Execution.Live live = executionTarget
                .cluster()
                .map(cluster -> live(cluster, ran, checks))
                .orElse(null);
        return new Execution(statements.textOf(ran.parsed()), ran.parsed(), ran.keyspace(), outcome, report, live);
    }

    private static Execution.Live live(String cluster, Ran ran, StatementChecks checks) {
        Trace trace = ran.answer().trace();
        return new Execution.Live(
                cluster, trace, trace == null ? Optional.empty() : checks.explain(ran.parsed(), ran.keyspace()));
    }
}
