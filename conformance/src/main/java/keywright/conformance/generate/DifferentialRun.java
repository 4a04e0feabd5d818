package keywright.conformance.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import keywright.conformance.database.Answer;
import keywright.conformance.database.EmbeddedEngine;
import keywright.conformance.database.RealCassandra;
import keywright.conformance.database.Request;
import keywright.conformance.node.CassandraNode;
import keywright.conformance.script.Disagreement;
import keywright.conformance.script.Script;
import keywright.conformance.script.ScriptStep;

/** Runs statements on a real node, and then on Keywright. */
public final class DifferentialRun {
    private DifferentialRun() {}

    /** The statements as a script, with the node's answers. Those on which it meets a bug of its own are left out. */
    public static Script record(List<Request> requests, CassandraNode node) {
        return recordTogether(List.of(requests), node).get(0);
    }

    /**
     * Records episodes side by side. No keyspace is dropped until all are done, since that flushes each table of the node
     * that has had a conditional write.
     */
    public static List<Script> recordTogether(List<List<Request>> episodes, CassandraNode node) {
        List<RealCassandra> sessions = new ArrayList<>();
        List<CompletableFuture<Script>> scripts = new ArrayList<>();
        try {
            for (List<Request> requests : episodes) {
                RealCassandra session = new RealCassandra(node);
                sessions.add(session);
                scripts.add(
                        CompletableFuture.supplyAsync(() -> run(requests, session), task -> new Thread(task).start()));
            }
            CompletableFuture.allOf(scripts.toArray(CompletableFuture[]::new)).join();
            return scripts.stream().map(CompletableFuture::join).toList();
        } finally {
            sessions.forEach(RealCassandra::close);
        }
    }

    private static Script run(List<Request> requests, RealCassandra cassandra) {
        List<ScriptStep> steps = new ArrayList<>();
        for (Request request : requests) {
            Answer answer = cassandra.execute(cassandra.hasReadSSTables() ? request.uncounted() : request);
            if (cassandra.hasReadSSTables() && answer instanceof Answer.Rows result) {
                steps.add(ScriptStep.of(
                        steps.size(), request.uncounted(), new Answer.Rows(result.heading(), result.rows(), null)));
            } else if (!(answer instanceof Answer.Crashed)) {
                steps.add(ScriptStep.of(steps.size(), request, answer));
            }
        }
        return new Script(steps, List.of());
    }

    /** Whether the node answers a statement that follows some others, and Keywright answers it alike. */
    static boolean agreesOn(Request last, List<Request> before, CassandraNode node) {
        Script script = record(Stream.concat(before.stream(), Stream.of(last)).toList(), node);
        ScriptStep end = script.steps().get(script.steps().size() - 1);
        return end.request().equals(last)
                && script.replay(new EmbeddedEngine()).stream()
                        .noneMatch(disagreement -> disagreement.step().equals(end));
    }

    /** Those up to the first that leaves the two with different contents, after which all would disagree. */
    public static List<Disagreement> disagreements(Script recorded) {
        List<Disagreement> independent = new ArrayList<>();
        for (Disagreement disagreement : recorded.replay(new EmbeddedEngine())) {
            independent.add(disagreement);
            if (disagreement.diverges()) {
                break;
            }
        }
        return independent;
    }
}
