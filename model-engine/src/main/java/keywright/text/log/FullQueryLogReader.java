package keywright.text.log;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.language.cql.tree.Batch;
import keywright.storage.records.TextLines;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@code fqltool dump} prints: for each request some headings, and then each statement after {@code Query:},
 * with a hex dump of its bound values after {@code Values:}.
 */
final class FullQueryLogReader {
    private static final Pattern HEADING =
            Pattern.compile("\\h*+(Type(?=: (?:single-query|batch))|Query start time|Batch type|Query|Values):\\h?+");

    private final Consumer<LoggedRequest> listener;
    private final List<LoggedRequest.Text> statements = new ArrayList<>();
    private int firstLine;
    private long millis = -1;
    private Batch.@Nullable Kind batch;
    private @Nullable StringBuilder text;
    private @Nullable DumpedValues values;

    private FullQueryLogReader(Consumer<LoggedRequest> listener) {
        this.listener = listener;
    }

    static void read(TextLines lines, Consumer<LoggedRequest> listener) {
        FullQueryLogReader log = new FullQueryLogReader(listener);
        for (String line = lines.next(); line != null; line = lines.next()) {
            log.take(line, lines.number());
        }
        log.endRequest();
    }

    private void take(String line, int number) {
        Matcher heading = HEADING.matcher(line);
        if (heading.lookingAt()) {
            takeHeading(heading.group(1), line.substring(heading.end()), number);
        } else if (values != null) {
            values.take(line);
        } else if (text != null) {
            LoggedRequest.continueText(text, line);
        }
    }

    private void takeHeading(String heading, String rest, int number) {
        switch (heading) {
            case "Type" -> endRequest();
            case "Query start time" -> millis = rest.strip().matches("\\d{1,15}") ? Long.parseLong(rest.strip()) : -1;
            case "Batch type" ->
                batch = Stream.of(Batch.Kind.values())
                        .filter(kind -> kind.name().equals(rest.strip()))
                        .findFirst()
                        .orElse(Batch.Kind.LOGGED);
            case "Query" -> {
                endStatement();
                firstLine = statements.isEmpty() ? number : firstLine;
                text = new StringBuilder(rest);
            }
            default -> values = new DumpedValues();
        }
    }

    /** A statement that {@code Values:} does not follow has been cut short. */
    private void endStatement() {
        if (text != null && values != null) {
            statements.add(new LoggedRequest.Text(text.toString(), null, values.all()));
        }
        text = null;
        values = null;
    }

    private void endRequest() {
        endStatement();
        if (millis >= 0 && !statements.isEmpty()) {
            listener.accept(new LoggedRequest(firstLine, millis, List.copyOf(statements), batch, false));
        }
        statements.clear();
        millis = -1;
        batch = null;
    }
}
