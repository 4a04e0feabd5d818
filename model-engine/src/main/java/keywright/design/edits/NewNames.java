package keywright.design.edits;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import keywright.language.schema.Column;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.UserType;
import org.jspecify.annotations.Nullable;

/**
 * Maps old names to new ones across a schema change, for a table's columns and its keyspace's user types and fields. A
 * name that was not renamed maps to itself.
 */
final class NewNames {
    private final Table before;
    private final Table after;
    private final Keyspace keyspaceBefore;
    private final Keyspace keyspaceAfter;

    NewNames(Schema schemaBefore, Table before, Schema schemaAfter, Table after) {
        this.before = before;
        this.after = after;
        keyspaceBefore = schemaBefore.keyspaceOf(before);
        keyspaceAfter = schemaAfter.keyspaceOf(after);
    }

    /** The type that a column had; null if there was no such column. */
    @Nullable
    CqlType typeOf(Identifier column) {
        return before.column(column).map(Column::type).orElse(null);
    }

    Optional<UserType> formerType(Identifier name) {
        return keyspaceBefore.type(name);
    }

    Identifier ofColumn(Identifier name) {
        return before.column(name)
                .filter(column -> after.has(column.id()))
                .map(column -> after.column(column.id()).name())
                .orElse(name);
    }

    Identifier ofType(UserType type) {
        return successorOf(type).name();
    }

    /** Fields have no ids, so one is renamed if its name is gone and a new name stands in its place. */
    Identifier ofField(UserType type, Identifier name) {
        UserType successor = successorOf(type);
        OptionalInt place = type.indexOf(name);
        if (place.isEmpty()
                || successor.indexOf(name).isPresent()
                || successor.fields().size() < type.fields().size()) {
            return name;
        }
        Identifier inItsPlace = successor.fields().get(place.getAsInt()).name();
        return type.indexOf(inItsPlace).isEmpty() ? inItsPlace : name;
    }

    /** The type of the same name, or else a new one with the same fields. */
    private UserType successorOf(UserType type) {
        return keyspaceAfter
                .type(type.name())
                .or(() -> keyspaceAfter.types().stream()
                        .filter(other -> formerType(other.name()).isEmpty())
                        .filter(other -> fieldNames(other).equals(fieldNames(type)))
                        .findFirst())
                .orElse(type);
    }

    private static List<Identifier> fieldNames(UserType type) {
        return type.fields().stream().map(UserType.Field::name).toList();
    }
}
