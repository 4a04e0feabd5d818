package keywright.advice.migration;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import keywright.language.schema.Column;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Table;
import keywright.language.schema.TypeShapes;
import keywright.language.types.CqlType;
import keywright.language.types.UserType;

/** Which changes to a user type ALTER TYPE can make: it adds fields at the end, and renames them. */
final class TypeEvolution {
    private TypeEvolution() {}

    /** Whether CQL writes the two alike, whatever fields their user types have. */
    static boolean spelledAlike(CqlType one, CqlType other) {
        return one.toString().equals(other.toString());
    }

    /** Whether ALTER TYPE, on the user types within the old type, can make it the new one. */
    static boolean canBecome(CqlType old, CqlType type) {
        List<CqlType> oldParts = old.innerTypes();
        List<CqlType> parts = type.innerTypes();
        return spelledAlike(old, type)
                && oldParts.size() <= parts.size()
                && !(old instanceof UserType was && type instanceof UserType user && movesField(was, user))
                && IntStream.range(0, oldParts.size()).allMatch(i -> canBecome(oldParts.get(i), parts.get(i)));
    }

    /** Values hold their fields by position, so a name that changes place would name other values. */
    private static boolean movesField(UserType old, UserType type) {
        return IntStream.range(0, old.fields().size())
                .anyMatch(i -> type.indexOf(old.fields().get(i).name()).orElse(i) != i);
    }

    /** Whether the keyspace's tables keep the old type from being altered into the new one, and from being dropped. */
    static boolean needsAnotherName(Keyspace keyspace, UserType old, UserType type) {
        if (!canBecome(old, type)) {
            return isHeld(keyspace, old, Table::columns);
        }
        return type.fields().size() > old.fields().size() && isHeld(keyspace, old, Table::partitionKey);
    }

    private static boolean isHeld(Keyspace keyspace, UserType type, Function<Table, List<Column>> columns) {
        return keyspace.tables().stream()
                .flatMap(table -> columns.apply(table).stream())
                .anyMatch(column -> TypeShapes.holdsUserType(column.type(), type.name()));
    }
}
