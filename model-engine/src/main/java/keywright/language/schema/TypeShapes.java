package keywright.language.schema;

import java.util.List;
import java.util.function.UnaryOperator;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.SetType;
import keywright.language.types.TupleType;
import keywright.language.types.UserType;
import keywright.language.types.VectorType;

/** Inspects and transforms the types that are nested within a type. */
public final class TypeShapes {
    private TypeShapes() {}

    public static boolean holdsUserType(CqlType type, Identifier name) {
        return (type instanceof UserType user && user.name().equals(name))
                || type.innerTypes().stream().anyMatch(inner -> holdsUserType(inner, name));
    }

    /** The type without its outermost {@code frozen<>}. */
    public static CqlType thawed(CqlType type) {
        return withFrozen(type, false);
    }

    /** The type with each use of one user type replaced, and frozen where the old one was. */
    static CqlType replacing(CqlType type, Identifier name, UserType replacement) {
        if (type instanceof UserType user && user.name().equals(name)) {
            return withFrozen(replacement, user.frozen());
        }
        return mapParts(type, part -> replacing(part, name, replacement));
    }

    private static CqlType withFrozen(CqlType type, boolean frozen) {
        if (type instanceof ListType list) {
            return new ListType(list.element(), frozen);
        }
        if (type instanceof SetType set) {
            return new SetType(set.element(), frozen);
        }
        if (type instanceof MapType map) {
            return new MapType(map.key(), map.value(), frozen);
        }
        return type instanceof UserType user ? new UserType(user.name(), user.fields(), frozen) : type;
    }

    /** The same kind of type, with each of its parts changed. */
    public static CqlType mapParts(CqlType type, UnaryOperator<CqlType> change) {
        if (type instanceof ListType list) {
            return new ListType(change.apply(list.element()), list.frozen());
        }
        if (type instanceof SetType set) {
            return new SetType(change.apply(set.element()), set.frozen());
        }
        if (type instanceof MapType map) {
            return new MapType(change.apply(map.key()), change.apply(map.value()), map.frozen());
        }
        if (type instanceof TupleType tuple) {
            return new TupleType(tuple.components().stream().map(change).toList());
        }
        if (type instanceof VectorType vector) {
            return new VectorType(change.apply(vector.element()), vector.dimension());
        }
        if (type instanceof UserType user) {
            List<UserType.Field> fields = user.fields().stream()
                    .map(field -> new UserType.Field(field.name(), change.apply(field.type())))
                    .toList();
            return new UserType(user.name(), fields, user.frozen());
        }
        return type;
    }
}
