package keywright.text.importer;

import java.util.Optional;
import java.util.Set;
import keywright.language.cql.SqlTypes;
import keywright.language.schema.Schema;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;

/** Tells which words of a statement name a type. */
record TypeWords(EditableTokens words, Schema schema) {
    boolean isType(int index) {
        return words.opensType(index + 1)
                || isUserType(index)
                || nativeType(index).isPresent();
    }

    /** The type that CQL or else SQL means by the word, unless a user type has that name. */
    Optional<NativeType> nativeType(int index) {
        String word = words.get(index);
        boolean qualified = words.has(index - 1, ".") || words.has(index + 1, ".");
        return SqlTypes.namesake(word)
                .or(() -> SqlTypes.counterpart(word).filter(type -> !qualified && !isUserType(index)));
    }

    /** Whether a column's definition could end with this word. */
    boolean endsDefinition(int index) {
        return isType(index) || Set.of(">", ")", "STATIC", "KEY", "NULL").contains(words.capitals(index));
    }

    private boolean isUserType(int index) {
        if (!words.get(index).matches("\\w+")) {
            return false;
        }
        Identifier name = Identifier.unquoted(words.get(index));
        return schema.keyspaces().stream()
                .anyMatch(keyspace -> keyspace.type(name).isPresent());
    }
}
