package keywright.language.cql.tree;

import java.util.List;
import keywright.language.diagnostics.Span;
import keywright.language.types.NativeType;

/** A type as it was written, before its user types are looked up. */
public sealed interface TypeName {
    Span span();

    /**
     * A type that holds no other, written by its name or by its Java class in quotes.
     *
     * @param spelling in lower case; it differs from the type's own name only for {@code varchar}
     */
    record Native(NativeType type, String spelling, Span span) implements TypeName {}

    /** {@code list<element>}. */
    record ListOf(TypeName element, Span span) implements TypeName {}

    /** {@code set<element>}. */
    record SetOf(TypeName element, Span span) implements TypeName {}

    /** {@code map<key, value>}. */
    record MapOf(TypeName key, TypeName value, Span span) implements TypeName {}

    /** {@code tuple<a, b>}. */
    record TupleOf(List<TypeName> components, Span span) implements TypeName {}

    /** {@code vector<element, dimension>}. */
    record VectorOf(TypeName element, int dimension, Span span) implements TypeName {}

    /** {@code frozen<inner>}. */
    record Frozen(TypeName inner, Span span) implements TypeName {}

    /** The name of a user type. */
    record User(QualifiedName name, Span span) implements TypeName {}
}
