package keywright.advice.migration;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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

    /**
     * Whether CQL writes the two alike, whatever fields their user types have. All that is inside another type is stored
     * as one value, so it makes no difference whether {@code frozen} is written there.
     */
    static boolean spelledAlike(CqlType one, CqlType other) {
        return frozenInside(one).toString().equals(frozenInside(other).toString());
    }

    private static CqlType frozenInside(CqlType type) {
        return TypeShapes.mapParts(type, part -> frozenInside(part).freeze());
    }

    /** Whether ALTER TYPE, on the user types within the old type, can make it the new one. */
    static boolean canBecome(CqlType old, CqlType type) {
        List<CqlType> oldParts = frozenInside(old).innerTypes();
        List<CqlType> parts = frozenInside(type).innerTypes();
        return spelledAlike(old, type)
                && oldParts.size() <= parts.size()
                && !(old instanceof UserType was && type instanceof UserType user && movesField(was, user))
                && IntStream.range(0, oldParts.size()).allMatch(i -> canBecome(oldParts.get(i), parts.get(i)));
    }

    /**
     * The designed type with the old type's fields in their old order, and then its new ones. Clients know a field by its
     * name, so that serves as well. Empty if a field is gone, or if the order of the fields sorts or places rows.
     */
    static Optional<UserType> inStoredOrder(Keyspace keyspace, UserType old, UserType designed) {
        boolean keepsAll = old.fields().stream()
                .allMatch(field -> designed.indexOf(field.name()).isPresent());
        if (!keepsAll || !movesField(old, designed) || isHeld(keyspace, old, Table::keyColumns)) {
            return Optional.empty();
        }
        List<UserType.Field> fields = designed.fields().stream()
                .sorted(Comparator.comparingInt(
                        field -> old.indexOf(field.name()).orElse(Integer.MAX_VALUE)))
                .toList();
        return Optional.of(new UserType(designed.name(), fields, false));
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
