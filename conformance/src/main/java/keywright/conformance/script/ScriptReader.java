package keywright.conformance.script;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import keywright.conformance.database.Request;

/**
 * Splits a script by lines, and not with Keywright's parser, which is under test. A statement ends with a line that ends
 * with a semicolon; a batch, with such a line that has APPLY in it or is followed by its answer.
 */
final class ScriptReader {
    private static final Pattern OPEN_BATCH = Pattern.compile("(?is)\\s*BEGIN\\b(?!.*\\bAPPLY\\b).*");

    private final List<String> lines;
    private int next;

    private ScriptReader(List<String> lines) {
        this.lines = lines;
    }

    static Script read(List<String> lines) {
        ScriptReader reader = new ScriptReader(lines);
        List<ScriptStep> steps = new ArrayList<>();
        while (true) {
            List<String> comments = reader.comments();
            if (reader.next == lines.size()) {
                return new Script(steps, comments);
            }
            steps.add(reader.step(comments));
        }
    }

    private List<String> comments() {
        int start = next;
        while (next < lines.size()
                && (lines.get(next).isBlank() || lines.get(next).startsWith("--"))) {
            next++;
        }
        return lines.subList(start, next);
    }

    private ScriptStep step(List<String> comments) {
        int start = next;
        String statement = statement();
        List<String> text = lines.subList(start - comments.size(), next);
        Request request = Request.of(statement.substring(0, statement.lastIndexOf(';')));
        boolean varies = false;
        boolean differs = false;
        for (String comment : comments) {
            if (comment.startsWith(ScriptStep.PAGE)) {
                request = request.withPageSize(Integer.parseInt(
                        comment.substring(ScriptStep.PAGE.length()).strip()));
            } else if (comment.startsWith(ScriptStep.WAIT)) {
                request = request.afterWaiting(Integer.parseInt(
                        comment.substring(ScriptStep.WAIT.length()).strip()));
            } else if (comment.startsWith(ScriptStep.BIND)) {
                request = request.withValue(
                        comment.substring(ScriptStep.BIND.length()).strip());
            } else if (comment.startsWith(ScriptStep.UNCOUNTED)) {
                request = request.uncounted();
            } else if (comment.startsWith(ScriptStep.VARIES)) {
                varies = true;
            } else if (comment.startsWith(ScriptStep.DIFFERS)) {
                differs = true;
            } else if (comment.startsWith("-- @")) {
                throw new IllegalArgumentException("before line " + (start + 1) + ", unknown mark " + comment);
            }
        }
        return new ScriptStep(start + 1, text, request, varies, differs, answer());
    }

    private String statement() {
        int start = next;
        while (next < lines.size()) {
            if (lines.get(next++).stripTrailing().endsWith(";")) {
                String statement = String.join("\n", lines.subList(start, next));
                if (atAnswer() || !OPEN_BATCH.matcher(statement).matches()) {
                    return statement;
                }
            }
        }
        throw new IllegalArgumentException("the statement at line " + (start + 1) + " has no end");
    }

    private List<String> answer() {
        List<String> answer = new ArrayList<>();
        while (atAnswer()) {
            answer.add(lines.get(next++).substring(ScriptStep.ANSWER.length()));
        }
        return answer;
    }

    private boolean atAnswer() {
        return next < lines.size() && lines.get(next).startsWith(ScriptStep.ANSWER);
    }
}
