package keywright.design.project.file;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import keywright.language.cql.Cql;
import keywright.language.schema.Keyspace;
import keywright.language.types.Identifier;
import keywright.language.types.UserType;

/** A user type. Its fields may use the types that are listed before it. */
record TypeEntry(@Required Identifier name, Map<Identifier, String> fields) {
    static TypeEntry of(UserType type) {
        Map<Identifier, String> fields = new LinkedHashMap<>();
        type.fields().forEach(field -> fields.put(field.name(), field.type().toString()));
        return new TypeEntry(type.name(), fields);
    }

    /** The keyspace with this type added. */
    Keyspace addTo(Keyspace keyspace) {
        List<UserType.Field> resolved = new ArrayList<>();
        fields.forEach((field, type) -> resolved.add(new UserType.Field(field, Cql.parseType(type, keyspace))));
        List<UserType> types = new ArrayList<>(keyspace.types());
        types.add(new UserType(name, resolved, false));
        return keyspace.withTypes(types);
    }
}
