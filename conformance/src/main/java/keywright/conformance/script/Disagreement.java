package keywright.conformance.script;

import java.util.Arrays;
import java.util.List;
import keywright.conformance.database.Answer;
import keywright.conformance.database.Request;

/** A statement that Keywright does not answer as Cassandra did. */
public record Disagreement(ScriptStep step, Answer answer) {
    private static final int LINES_SHOWN = 5;

    /** Whether it may leave the two with different contents. */
    public boolean diverges() {
        boolean bothRefused = step.isRefusal() && answer instanceof Answer.Refused;
        return !bothRefused && !step.request().isQuery();
    }

    /** The statement, and both answers from the first line that differs. */
    @Override
    public String toString() {
        List<String> expected = step.recorded().isEmpty() ? List.of("(not recorded)") : step.recorded();
        int same = step.differs()
                ? 0
                : Math.max(0, Arrays.mismatch(expected.toArray(), answer.lines().toArray()));
        Request request = step.request();
        return request.cql()
                + (request.values().isEmpty() ? "" : "\n  Values: " + request.values())
                + (request.pageSize() == Request.DEFAULT_PAGE_SIZE ? "" : "\n  Page size: " + request.pageSize())
                + (step.differs() ? "\n  It is marked @differs." : "")
                + "\n  Cassandra: " + from(same, expected)
                + "\n  Keywright: " + from(same, answer.lines())
                + (answer.remark().isEmpty() ? "" : "  (" + answer.remark() + ")");
    }

    private static String from(int first, List<String> lines) {
        int end = Math.min(lines.size(), first + LINES_SHOWN);
        return (first > 0 ? "... " : "")
                + String.join("\n             ", lines.subList(first, end))
                + (end < lines.size() ? " ..." : "");
    }
}
