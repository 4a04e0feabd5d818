package keywright.language.cql.tree;

import java.util.List;
import keywright.language.diagnostics.Span;

/** One of the tests that AND joins in a WHERE clause. */
public sealed interface Relation {
    Span span();

    /** {@code column = value}, with any operator. */
    record OnColumn(Name column, Operator operator, Term value, Span span) implements Relation {}

    /** {@code column[key] = value}. */
    record OnEntry(Name column, Term key, Operator operator, Term value, Span span) implements Relation {}

    /**
     * {@code (a, b) > (1, 2)}.
     *
     * @param value a tuple literal or a bind marker; after IN, a list of those or one marker
     */
    record OnTuple(List<Name> columns, Operator operator, Term value, Span span) implements Relation {}

    /** {@code token(a, b) > value}. */
    record OnToken(List<Name> columns, Operator operator, Term value, Span span) implements Relation {}

    /** {@code column IS NOT NULL}, which only a materialized view may say. */
    record NotNull(Name column, Span span) implements Relation {}

    /** {@code expr(index, value)}: a query in a custom index's own language. */
    record IndexExpression(QualifiedName index, Term value, Span span) implements Relation {}
}
