package keywright.language.schema;

import static java.util.stream.Collectors.joining;

import java.util.List;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** A column of a table. Whether it is a key column is recorded in the table's {@link PrimaryKey}. */
public record Column(
        ColumnId id,
        Identifier name,
        CqlType type,
        boolean isStatic,
        @Nullable Mask mask) {
    public Column(ColumnId id, Identifier name, CqlType type, boolean isStatic) {
        this(id, name, type, isStatic, null);
    }

    public Column withName(Identifier newName) {
        return new Column(id, newName, type, isStatic, mask);
    }

    public Column withType(CqlType newType) {
        return new Column(id, name, newType, isStatic, mask);
    }

    public Column withStatic(boolean shared) {
        return new Column(id, name, type, shared, mask);
    }

    public Column withMask(@Nullable Mask newMask) {
        return new Column(id, name, type, isStatic, newMask);
    }

    /** {@code tenant, day}. */
    public static String names(List<Column> columns) {
        return columns.stream().map(column -> column.name().toString()).collect(joining(", "));
    }
}
