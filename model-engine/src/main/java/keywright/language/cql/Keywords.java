package keywright.language.cql;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import keywright.language.cql.grammar.CqlParser;
import keywright.language.types.NativeType;

/** The words that the grammar declares as tokens. */
final class Keywords {
    private static final Map<String, Integer> TYPES = types();
    private static final Map<String, NativeType> NATIVE_TYPES = nativeTypes();

    private Keywords() {}

    /** The token type of a word in any letter case. */
    static int typeOf(String word) {
        return TYPES.getOrDefault(word.toUpperCase(Locale.ROOT), CqlParser.WORD);
    }

    static Set<String> all() {
        return TYPES.keySet();
    }

    static boolean isKeyword(int type) {
        return type > CqlParser.STRAY;
    }

    static boolean isReserved(int type) {
        return type >= CqlParser.ADD && type <= CqlParser.WITH;
    }

    /** Whether a token of this type can be a name. */
    static boolean isName(int type) {
        return type == CqlParser.WORD || type == CqlParser.QUOTED_NAME || (isKeyword(type) && !isReserved(type));
    }

    /** The type that a word names, if it is a native one. */
    static Optional<NativeType> nativeType(String word) {
        return Optional.ofNullable(NATIVE_TYPES.get(word.toLowerCase(Locale.ROOT)));
    }

    private static Map<String, Integer> types() {
        Map<String, Integer> types = new TreeMap<>();
        for (int type = CqlParser.STRAY + 1; type <= CqlParser.VOCABULARY.getMaxTokenType(); type++) {
            types.put(CqlParser.VOCABULARY.getSymbolicName(type), type);
        }
        return Collections.unmodifiableMap(new LinkedHashMap<>(types));
    }

    private static Map<String, NativeType> nativeTypes() {
        Map<String, NativeType> types = new HashMap<>(Map.of("varchar", NativeType.TEXT));
        for (NativeType type : NativeType.values()) {
            types.put(type.toString(), type);
        }
        return Map.copyOf(types);
    }
}
