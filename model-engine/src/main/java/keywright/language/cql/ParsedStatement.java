package keywright.language.cql;

import java.util.List;
import keywright.language.cql.tree.Statement;
import keywright.language.cql.tree.Term;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.Span;

/** One statement of a script: its tree, or why it has none. */
public sealed interface ParsedStatement {
    /** From its first word to its last, without the semicolon. */
    Span span();

    /**
     * A statement that follows the grammar.
     *
     * @param markers its bind markers, in order
     */
    record Valid(Statement statement, List<Term.BindMarker> markers) implements ParsedStatement {
        @Override
        public Span span() {
            return statement.span();
        }
    }

    /** Text that is not CQL. The diagnostic's own span is the place of the mistake. */
    record Malformed(Span span, Diagnostic diagnostic) implements ParsedStatement {}
}
