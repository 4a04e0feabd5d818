package keywright.language.cql.tree;

import java.util.List;
import keywright.language.diagnostics.Span;

/** {@code BEGIN BATCH ... APPLY BATCH}. */
public record Batch(Kind kind, Using using, List<Modification> statements, Span span) implements Statement {
    /** The word between BEGIN and BATCH; LOGGED when there is none. */
    public enum Kind {
        LOGGED,
        UNLOGGED,
        COUNTER
    }
}
