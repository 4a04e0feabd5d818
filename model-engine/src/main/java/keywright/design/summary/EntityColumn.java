package keywright.design.summary;

import java.util.stream.Stream;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;

/**
 * One of an entity's columns, whether the model lists it or only a table has it.
 *
 * @param identifies whether it is a part of the entity's identity
 * @param inherited whether it refers to a parent, which then decides its type and its values
 */
public record EntityColumn(Identifier name, CqlType type, boolean identifies, boolean inherited) {
    /** Whether its values differ in length, as text and blobs do. */
    public boolean hasSize() {
        return Stream.of(NativeType.TEXT, NativeType.ASCII, NativeType.BLOB).anyMatch(type::references);
    }
}
