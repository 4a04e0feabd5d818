package keywright.text.importer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the notes on one statement, until it is known which table they are about. */
final class NoteCollector {
    private final List<Remark> remarks = new ArrayList<>();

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

    void refused(String message) {
        remarks.add(new Remark(ImportNote.Kind.REFUSED, message));
    }

    void info(String message) {
        remarks.add(new Remark(ImportNote.Kind.INFO, message));
    }

    List<ImportNote> at(ImportedSchema.Origin origin, @Nullable String table) {
        return remarks.stream()
                .distinct()
                .map(remark -> new ImportNote(remark.kind, origin.file(), origin.span(), table, remark.message))
                .toList();
    }
}
