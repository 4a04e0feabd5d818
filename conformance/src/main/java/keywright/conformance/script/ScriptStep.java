package keywright.conformance.script;

import java.util.ArrayList;
import java.util.List;
import keywright.conformance.database.Answer;
import keywright.conformance.database.Database;
import keywright.conformance.database.Request;

/**
 * One statement of a script.
 *
 * @param line where the statement starts; in a script that has no file, its place among the statements
 * @param text the statement, after the comments and empty lines that lead up to it
 * @param varies whether its values differ from run to run
 * @param differs whether Keywright answers otherwise on purpose
 * @param recorded the lines of Cassandra's answer; none if it has not been recorded
 */
public record ScriptStep(
        int line, List<String> text, Request request, boolean varies, boolean differs, List<String> recorded) {
    static final String ANSWER = "--> ";
    static final String PAGE = "-- @page ";
    static final String BIND = "-- @bind ";
    static final String WAIT = "-- @wait ";
    static final String UNCOUNTED = "-- @uncounted";
    static final String VARIES = "-- @varies";
    static final String DIFFERS = "-- @differs ";

    /** A step that reads back as this request, with Cassandra's answer to it. */
    public static ScriptStep of(int place, Request request, Answer answer) {
        List<String> text = new ArrayList<>();
        if (request.pageSize() != Request.DEFAULT_PAGE_SIZE) {
            text.add(PAGE + request.pageSize());
        }
        if (request.waitSeconds() != 0) {
            text.add(WAIT + request.waitSeconds());
        }
        request.values().forEach(value -> text.add(BIND + value));
        if (request.counted() != Request.of(request.cql()).counted()) {
            text.add(UNCOUNTED);
        }
        text.add(request.cql() + ";");
        return new ScriptStep(place, text, request, false, false, answer.lines());
    }

    Answer runOn(Database database) {
        Answer answer = database.execute(request);
        return varies ? answer.outline() : answer;
    }

    ScriptStep withRecorded(Answer answer) {
        return new ScriptStep(line, text, request, varies, differs, answer.lines());
    }

    /** Where Cassandra met a bug of its own, any refusal will do. A crash of Keywright's never does. */
    public boolean accepts(Answer answer) {
        if (recorded.isEmpty() || answer instanceof Answer.Crashed) {
            return false;
        }
        boolean crashed = recorded.equals(new Answer.Crashed("").lines());
        boolean agrees = crashed ? answer instanceof Answer.Refused : recorded.equals(answer.lines());
        return agrees != differs;
    }

    public boolean hasCounts() {
        return !recorded.isEmpty() && recorded.get(recorded.size() - 1).startsWith("(live rows ");
    }

    public boolean isRefusal() {
        return recorded.size() == 1 && recorded.get(0).startsWith("refused: ");
    }
}
