package keywright.text.log;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.language.cql.tree.Batch;
import keywright.language.types.Identifier;
import keywright.storage.records.TextLines;
import org.jspecify.annotations.Nullable;

/**
 * Reads an audit log, as the file logger writes it or as {@code auditlogviewer} prints it. An entry is fields between
 * bars, of which the last is the statement; that may go on over more lines.
 */
final class AuditLogReader {
    private static final Pattern ENTRY = Pattern.compile("\\|timestamp:(?<time>\\d{1,15})\\|type:(?<type>[A-Z_]++)"
            + "\\|category:(?<category>[A-Z]++)(?:\\|batch:(?<batch>[^|]++))?(?:\\|ks:(?<keyspace>[^|]++))?"
            + "(?:\\|scope:[^|]++)?(?:\\|operation:)?");

    /** What the viewer prints between entries, and what other loggers write to the same file. */
    private static final Pattern OTHER_LINE = Pattern.compile(
            "Type: \\w++\\h*+$|LogMessage:|(?:TRACE|DEBUG|INFO|WARN|ERROR)\\h++[\\[\\d]|\\d{4}-\\d\\d-\\d\\d[ T]\\d\\d:");

    private static final Pattern BATCH_SIZE = Pattern.compile("BatchId:.*BATCH of \\[(\\d{1,9})]");

    /** The entries of a batch lie among those of other requests, but never far apart. */
    private static final int MOST_OPEN_BATCHES = 512;

    private record Entry(
            int line,
            long millis,
            boolean failed,
            @Nullable String batch,
            @Nullable Identifier keyspace,
            StringBuilder text) {}

    private static final class OpenBatch {
        private final Entry first;
        private final List<LoggedRequest.Text> statements = new ArrayList<>();

        /** Its heading tells this, unless the node's filters left that out. */
        private int size = Integer.MAX_VALUE;

        OpenBatch(Entry first) {
            this.first = first;
        }
    }

    private final Consumer<LoggedRequest> listener;
    private final Map<String, OpenBatch> batches = new LinkedHashMap<>();
    private @Nullable Entry current;

    private AuditLogReader(Consumer<LoggedRequest> listener) {
        this.listener = listener;
    }

    static void read(TextLines lines, Consumer<LoggedRequest> listener) {
        AuditLogReader log = new AuditLogReader(listener);
        for (String line = lines.next(); line != null; line = lines.next()) {
            log.take(line, lines.number());
        }
        log.endEntry();
        List.copyOf(log.batches.keySet()).forEach(log::endBatch);
    }

    private void take(String line, int number) {
        Matcher entry = ENTRY.matcher(line);
        if (entry.find()) {
            endEntry();
            boolean failed = entry.group("type").equals("REQUEST_FAILURE");
            String keyspace = entry.group("keyspace");
            if (failed
                    || entry.group("category").equals("QUERY")
                    || entry.group("category").equals("DML")) {
                current = new Entry(
                        number,
                        Long.parseLong(entry.group("time")),
                        failed,
                        entry.group("batch"),
                        keyspace == null ? null : new Identifier(keyspace),
                        new StringBuilder(line.substring(entry.end())));
            }
        } else if (OTHER_LINE.matcher(line).lookingAt()) {
            endEntry();
        } else if (current != null) {
            LoggedRequest.continueText(current.text(), line);
        }
    }

    private void endEntry() {
        Entry entry = current;
        current = null;
        if (entry == null) {
            return;
        }
        LoggedRequest.Text text = new LoggedRequest.Text(entry.text().toString(), entry.keyspace(), List.of());
        if (entry.batch() == null) {
            listener.accept(new LoggedRequest(entry.line(), entry.millis(), List.of(text), null, entry.failed()));
            return;
        }
        OpenBatch batch = batches.computeIfAbsent(entry.batch(), id -> new OpenBatch(entry));
        Matcher heading = BATCH_SIZE.matcher(text.cql());
        if (heading.lookingAt()) {
            batch.size = Integer.parseInt(heading.group(1));
        } else {
            batch.statements.add(text);
        }
        if (batch.statements.size() == batch.size) {
            endBatch(entry.batch());
        } else if (batches.size() > MOST_OPEN_BATCHES) {
            endBatch(batches.keySet().iterator().next());
        }
    }

    /** The log does not tell a batch's kind. Drivers send a logged one unless they are told otherwise. */
    private void endBatch(String id) {
        OpenBatch batch = requireNonNull(batches.remove(id));
        listener.accept(new LoggedRequest(
                batch.first.line(), batch.first.millis(), batch.statements, Batch.Kind.LOGGED, false));
    }
}
