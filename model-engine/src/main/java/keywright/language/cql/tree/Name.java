package keywright.language.cql.tree;

import keywright.language.diagnostics.Span;
import keywright.language.types.Identifier;

/** A name as it stands in a statement. */
public record Name(Identifier identifier, Span span) {
    @Override
    public String toString() {
        return identifier.toString();
    }
}
