package keywright.language.cql.tree;

import java.util.List;
import keywright.language.diagnostics.Span;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import org.jspecify.annotations.Nullable;

/** An expression. The members of {@link Selection} read the row, and the parser allows them only after SELECT. */
public sealed interface Term {
    Span span();

    /**
     * A scalar literal.
     *
     * @param text a string's content, without quotes or escapes; otherwise as written, with its sign and any {@code
     *     0x}, except that {@code NaN}, {@code Infinity}, {@code -Infinity}, {@code true} and {@code false} are always
     *     spelled so
     */
    record Constant(Kind kind, String text, Span span) implements Term {
        /** What the literal looks like, whatever type it is given to. */
        public enum Kind {
            STRING,
            INTEGER,
            FLOAT,
            BOOLEAN,
            UUID,
            BLOB,
            DURATION
        }
    }

    /** {@code NULL}. */
    record Null(Span span) implements Term {}

    /**
     * {@code ?} or {@code :name}.
     *
     * @param index its place among the markers of the whole statement or batch, from 0
     */
    record BindMarker(int index, @Nullable Identifier name, Span span) implements Term {}

    /** A literal that holds other terms. */
    sealed interface Composite extends Term {}

    /** {@code [a, b]}: a list or a vector. */
    record ListLiteral(List<Term> elements, Span span) implements Composite {}

    /** <code>{a, b}</code>. Empty braces are always read as this, even where they stand for a map. */
    record SetLiteral(List<Term> elements, Span span) implements Composite {}

    /** <code>{a: b}</code>, with at least one entry. */
    record MapLiteral(List<Entry> entries, Span span) implements Composite {
        /** One key and its value. */
        public record Entry(Term key, Term value) {}
    }

    /** {@code (a, b)}. With one element it is a tuple only if a tuple is expected, and otherwise just parentheses. */
    record TupleLiteral(List<Term> elements, Span span) implements Composite {}

    /** Braces whose keys are all bare names. After SELECT, where a map is expected, those names are columns. */
    record UserTypeLiteral(List<Field> fields, Span span) implements Composite {
        /** One field and its value. */
        public record Field(Name name, Term value) {}
    }

    /** A call of a function or an aggregate, {@code token} included. */
    record Call(QualifiedName function, List<Term> arguments, Span span) implements Term {}

    /** {@code (type) operand}, which says what type the operand has and converts nothing. */
    record TypeHint(TypeName type, Term operand, Span span) implements Term {}

    /** {@code CAST(operand AS target)}. */
    record Cast(Term operand, TypeName.Native target, Span span) implements Term {
        public NativeType type() {
            return target.type();
        }
    }

    /** {@code -operand}. */
    record Negation(Term operand, Span span) implements Term {}

    /** {@code left + right} and the like. */
    record Arithmetic(Term left, Operation operation, Term right, Span span) implements Term {
        /** The binary operators. */
        public enum Operation {
            ADD("+"),
            SUBTRACT("-"),
            MULTIPLY("*"),
            DIVIDE("/"),
            REMAINDER("%");

            private final String symbol;

            Operation(String symbol) {
                this.symbol = symbol;
            }

            @Override
            public String toString() {
                return symbol;
            }
        }
    }

    /** A term that reads the row. */
    sealed interface Selection extends Term {}

    /** A column's value. */
    record ColumnValue(Identifier column, Span span) implements Selection {}

    /** {@code owner.field}. */
    record FieldOf(Term owner, Name field, Span span) implements Selection {}

    /** {@code collection[key]}. */
    record ElementOf(Term collection, Term key, Span span) implements Selection {}

    /** {@code collection[from..to]}; either bound may be left out. */
    record SliceOf(
            Term collection, @Nullable Term from, @Nullable Term to, Span span) implements Selection {}

    /** {@code count(*)}. */
    record CountRows(Span span) implements Selection {}

    /**
     * {@code writetime(cell)} and the like.
     *
     * @param cell a column, or a field, element or slice of one
     */
    record CellMetadata(Aspect aspect, Term cell, Span span) implements Selection {
        /** What is asked of the cell. */
        public enum Aspect {
            WRITETIME,
            MAXWRITETIME,
            TTL
        }
    }
}
