package keywright.design.project.file;

import java.util.ArrayList;
import java.util.List;
import keywright.language.schema.Keyspace;
import keywright.language.types.Identifier;
import keywright.language.types.UserType;

/** A user type. Its fields may use the types that are listed before it. */
record TypeEntry(@Required Identifier name, TypedNamesEntry fields) {
    static TypeEntry of(UserType type) {
        List<TypedNamesEntry.Item> fields = type.fields().stream()
                .map(field ->
                        new TypedNamesEntry.Item(field.name(), field.type().toString()))
                .toList();
        return new TypeEntry(type.name(), new TypedNamesEntry(fields));
    }

    /** The keyspace with this type added. */
    Keyspace addTo(Keyspace keyspace) {

        List<UserType> types = new ArrayList<>(keyspace.types());
        types.add(new UserType(name, fields.read(keyspace, UserType.Field::new), false));
        return keyspace.withTypes(types);
    }
}
