package keywright.text.importer;

import keywright.language.diagnostics.Span;
import org.jspecify.annotations.Nullable;

/**
 * Something that the import changed, assumed or left out.
 *
 * @param span of the whole statement
 * @param table the qualified name of the table that it is about, if any
 */
public record ImportNote(
        Kind kind, String file, Span span, @Nullable String table, String message) {
    /** How much it matters. */
    public enum Kind {
        /** Another version or vendor wrote it, and Cassandra 5.0 would refuse it. */
        NOT_PORTABLE,
        /** It is a mistake. */
        REFUSED,
        /** Nothing is wrong with it. */
        INFO
    }
}
