package keywright.engine.plan;

import keywright.language.expression.CompiledTerm;
import keywright.language.schema.Column;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.NativeType;
import org.jspecify.annotations.Nullable;

/**
 * What a write does to one column.
 *
 * @param value null for a deletion
 */
public record ColumnOperation(
        ColumnPart part, Kind kind, @Nullable CompiledTerm value) {
    /** Only SET and DELETE can have a part that is less than the whole column. */
    public enum Kind {
        SET,
        DELETE,
        /** Adds to a counter or a collection; in a lightweight transaction, to any number or text too. */
        ADD,
        /** Takes from a counter or a collection. A map loses a set of keys. */
        SUBTRACT,
        /** Adds to the front of a list. */
        PREPEND
    }

    public Column column() {
        return part.column();
    }

    /** Whether it replaces a whole collection or user type that is not frozen, which leaves a tombstone. */
    public boolean rewritesCollection() {
        return kind == Kind.SET && part.isWhole() && column().type().isMultiCell();
    }

    /** Whether it may leave a live value, and not only a tombstone. */
    public boolean addsValue() {
        boolean isNull = value == null || (value.isConstant() && value.constant() == null);
        return !isNull && (kind != Kind.SUBTRACT || column().type() == NativeType.COUNTER);
    }

    /** Whether the row must be read to know what to write. */
    public boolean readsFirst() {
        CqlType type = column().type();
        if (type instanceof ListType) {
            return kind == Kind.SUBTRACT || !part.isWhole();
        }
        return kind == Kind.ADD && type != NativeType.COUNTER && !type.isCollection();
    }
}
