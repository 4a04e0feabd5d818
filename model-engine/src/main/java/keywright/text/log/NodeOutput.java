package keywright.text.log;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.storage.StorageException;
import keywright.storage.records.TextLines;

/** The kinds of file that come from a running node. Their content tells them apart, whatever their names. */
public enum NodeOutput {
    AUDIT_LOG("\\|timestamp:\\d+\\|type:[A-Z_]+\\|category:"),
    FULL_QUERY_LOG("(?m)^\\h*+Query start time:\\h*+\\d+"),
    NODETOOL("(?m)^\\h*+(?:SSTable count:\\h*+\\d|Percentile\\h++(?:SSTables|Read Latency)\\h.*Partition Size)");

    private final Pattern mark;

    NodeOutput(String mark) {
        this.mark = Pattern.compile(mark);
    }

    /** Empty for any other file, and for one that cannot be read. */
    public static Optional<NodeOutput> of(Path file) {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try (TextLines lines = TextLines.of(file)) {
            return Stream.of(values())
                    .filter(kind -> kind.mark.matcher(lines.start()).find())
                    .findFirst()
                    .or(() -> Optional.of(AUDIT_LOG).filter(audit -> isSystemLog(file) && audit.isMarkedIn(lines)));
        } catch (StorageException unreadable) {
            return Optional.empty();
        }
    }

    /** The file logger writes there unless it has a file of its own, so its first entry may come late. */
    private static boolean isSystemLog(Path file) {
        return String.valueOf(file.getFileName()).matches("(?s).*(system|debug)\\.log.*");
    }

    private boolean isMarkedIn(TextLines lines) {
        return Stream.generate(lines::next).takeWhile(Objects::nonNull).anyMatch(mark.asPredicate());
    }

    /** Whether the name says that it is a log as the node itself writes it, which only Cassandra's tools can read. */
    public static boolean isBinaryLog(Path file) {
        return file.toString().endsWith(".cq4");
    }
}
