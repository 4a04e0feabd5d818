package keywright.design.edits;

import java.util.List;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.TupleType;
import keywright.language.types.UserType;
import org.jspecify.annotations.Nullable;

/** The types of a value's parts. Null stands for a type that is unknown, as it is in a statement that is illegal. */
final class ComponentTypes {
    private ComponentTypes() {}

    static @Nullable CqlType field(@Nullable CqlType type, Identifier name) {
        return type instanceof UserType user ? part(user, user.indexOf(name).orElse(-1)) : null;
    }

    /** That of a sequence's item: a tuple's component, a collection's element, or a map's key. */
    static @Nullable CqlType item(@Nullable CqlType type, int position) {
        return part(type, type instanceof TupleType ? position : 0);
    }

    /** That of a map's values, or of another collection's elements. */
    static @Nullable CqlType value(@Nullable CqlType type) {
        return type == null ? null : part(type, type.innerTypes().size() - 1);
    }

    private static @Nullable CqlType part(@Nullable CqlType type, int index) {
        List<CqlType> parts = type == null ? List.of() : type.innerTypes();
        return index >= 0 && index < parts.size() ? parts.get(index) : null;
    }
}
