package keywright.language.cql.tree;

import java.util.List;
import keywright.language.diagnostics.Span;

/** The IF clause that makes a write a lightweight transaction. */
public sealed interface Precondition {
    Span span();

    /** {@code IF EXISTS}. */
    record Exists(Span span) implements Precondition {}

    /** {@code IF NOT EXISTS}. */
    record NotExists(Span span) implements Precondition {}

    /** {@code IF a = 1 AND b > 2}. */
    record Holds(List<Condition> conditions, Span span) implements Precondition {}

    /** One test of the row as it stands. */
    record Condition(Target target, Operator operator, Term value, Span span) {}
}
