package keywright.conformance.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import keywright.conformance.database.Answer;
import keywright.conformance.database.Database;
import keywright.conformance.database.EmbeddedEngine;
import keywright.conformance.database.Request;
import keywright.conformance.node.CassandraNode;
import keywright.conformance.script.Script;
import keywright.conformance.script.ScriptStep;

/** Cuts an episode down to the few statements that a disagreement needs. */
public final class Reduction {
    /** CREATE KEYSPACE and USE. */
    private static final int OPENING = 2;

    /** A try on the node takes most of a second, and one on Keywright a few milliseconds. */
    private static final int TRIES_ON_NODE = 30;

    private static final int TRIES_ON_KEYWRIGHT = 2000;

    private Reduction() {}

    /** A recorded script that ends with the disagreeing step. */
    public static Script of(Script episode, ScriptStep disagreeing, CassandraNode node) {
        List<Request> needed = new ArrayList<>();
        for (ScriptStep step : episode.steps().subList(0, episode.steps().indexOf(disagreeing))) {
            if (step.request().waitSeconds() > 0
                    || !(step.isRefusal() || step.request().isQuery())) {
                needed.add(step.request().uncounted());
            }
        }
        needed.add(disagreeing.request());

        // What leaves Keywright's wrong answer as it is can mostly go; the node is asked only to confirm that.
        List<String> wrong = lastAnswer(needed);
        List<Request> few = shrink(needed, fewer -> lastAnswer(fewer).equals(wrong), TRIES_ON_KEYWRIGHT);
        Predicate<List<Request>> disagrees = requests -> endsInDisagreement(requests, node);
        return DifferentialRun.record(disagrees.test(few) ? few : shrink(needed, disagrees, TRIES_ON_NODE), node);
    }

    private static List<String> lastAnswer(List<Request> requests) {
        Database keywright = new EmbeddedEngine();
        requests.subList(0, requests.size() - 1).forEach(keywright::execute);
        Answer answer = keywright.execute(requests.get(requests.size() - 1));
        return Stream.concat(answer.lines().stream(), Stream.of(answer.remark()))
                .toList();
    }

    private static boolean endsInDisagreement(List<Request> requests, CassandraNode node) {
        Script script = DifferentialRun.record(requests, node);
        Request last = requests.get(requests.size() - 1);
        return DifferentialRun.disagreements(script).stream()
                .anyMatch(disagreement -> disagreement.step().request().equals(last));
    }

    /** Leaves out ever shorter runs of statements, from the last to the first, while the test still holds. */
    private static List<Request> shrink(List<Request> requests, Predicate<List<Request>> test, int tries) {
        List<Request> kept = requests;
        int triesLeft = tries;
        for (int length = Integer.highestOneBit(requests.size()); length > 0; length /= 2) {
            for (int end = kept.size() - 1; end > OPENING && triesLeft > 0; end -= length) {
                List<Request> fewer = new ArrayList<>(kept);
                fewer.subList(Math.max(OPENING, end - length), end).clear();
                triesLeft--;
                if (test.test(fewer)) {
                    kept = fewer;
                }
            }
        }
        return kept;
    }
}
