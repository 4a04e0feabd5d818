package keywright.text.importer;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects the notes on one statement, until it is known which table they are about. */
final class NoteCollector {
    private final List<Remark> remarks = new ArrayList<>();

    /** Definitions are rewritten from the last to the first, so each change goes in front. */
    private final Deque<String> sqlChanges = new ArrayDeque<>();

    private final Set<String> placeholders = new HashSet<>();

    private record Remark(ImportNote.Kind kind, String message) {}

    void notPortable(String message) {
        remarks.add(new Remark(ImportNote.Kind.NOT_PORTABLE, message));
    }

    /** Notes that a feature was left out. Its name completes the sentence "Cassandra 5.0 has no ...". */
    void leftOut(String feature) {
        notPortable(lacking(feature));
    }

    static String lacking(String feature) {
        return "Cassandra 5.0 has no " + feature + ". It is left out.";
    }

    /** Notes that a template fills in an option's value, which is no fault of the script. */
    void placeholder(String option) {
        placeholders.add(option.toLowerCase(Locale.ROOT));
        info("The value of " + option + " is a placeholder, so it is not known.");
    }

    boolean hasPlaceholder(String option) {
        return placeholders.contains(option);
    }

    void refused(String message) {
        remarks.add(new Remark(ImportNote.Kind.REFUSED, message));
    }

    /** Notes what was made of a piece of SQL. All those of a statement become one note. */
    void sql(String change) {
        sqlChanges.addFirst(change);
    }

    void info(String message) {
        remarks.add(new Remark(ImportNote.Kind.INFO, message));
    }

    List<ImportNote> at(ImportedSchema.Origin origin, @Nullable String table) {
        String sql = sqlChanges.stream().distinct().collect(joining(" ", "This is SQL, which Cassandra refuses. ", ""));
        return Stream.concat(
                        sqlChanges.isEmpty() ? Stream.empty() : Stream.of(new Remark(ImportNote.Kind.REFUSED, sql)),
                        remarks.stream())
                .distinct()
                .map(remark -> new ImportNote(remark.kind, origin.file(), origin.span(), table, remark.message))
                .toList();
    }
}
