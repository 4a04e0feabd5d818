package keywright.language.cql.tree;

import keywright.language.diagnostics.Span;

/** One item of a SET clause. Only {@link Kind#SET} can have a target that is part of a column. */
public record Assignment(Target target, Kind kind, Term value, Span span) {
    /** How the value meets what the column holds. */
    public enum Kind {
        /** {@code c = value}. */
        SET,
        /** {@code c = c + value} or {@code c += value}. */
        ADD,
        /** {@code c = c - value} or {@code c -= value}. */
        SUBTRACT,
        /** {@code c = value + c}. */
        PREPEND
    }
}
