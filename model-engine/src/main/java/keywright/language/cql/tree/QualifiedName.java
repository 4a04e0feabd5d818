package keywright.language.cql.tree;

import keywright.language.diagnostics.Span;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** The name of a table, view, index, type or function, with its keyspace if one was written. */
public record QualifiedName(@Nullable Name keyspace, Name name) {
    public Identifier identifier() {
        return name.identifier();
    }

    public Span span() {
        return keyspace == null ? name.span() : keyspace.span().through(name.span());
    }

    @Override
    public String toString() {
        return keyspace == null ? name.toString() : keyspace + "." + name;
    }
}
