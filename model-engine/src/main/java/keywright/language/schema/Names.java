package keywright.language.schema;

import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;

/** Which names Cassandra allows, and how to find one that is free. */
public final class Names {
    private static final Pattern WORD = Pattern.compile("\\w+");
    private static final int LONGEST_KEYSPACE = 48;
    /** A table's folder is named by the table, a dash and 32 digits, in at most 255 characters. */
    private static final int LONGEST_TABLE = 222;

    private static final Set<String> SYSTEM_KEYSPACES = Set.of(
            "system",
            "system_auth",
            "system_distributed",
            "system_schema",
            "system_traces",
            "system_views",
            "system_virtual_schema");

    /** Words that Cassandra keeps for types that it may add, or cannot tell from its own syntax. */
    private static final Set<String> KEPT_FROM_USER_TYPES = Set.of("""
            bitstring byte cast complex count distinct enum interval json macaddr maxwritetime ttl varchar writetime\
            """.split(" "));

    private Names() {}

    /** Whether a word in lower case is a native type's name, or otherwise no name for a user type. */
    public static boolean isKeptFromUserTypes(String word) {
        return KEPT_FROM_USER_TYPES.contains(word)
                || Arrays.stream(NativeType.values())
                        .anyMatch(type -> type.toString().equals(word));
    }

    public static boolean isSystemKeyspace(Identifier name) {
        return SYSTEM_KEYSPACES.contains(name.text().toLowerCase(Locale.ROOT));
    }

    /** The name itself if it is free, or else the first free one of {@code name_1}, {@code name_2} and so on. */
    public static Identifier free(String wanted, Predicate<Identifier> taken) {
        Identifier name = new Identifier(wanted);
        for (int suffix = 1; taken.test(name); suffix++) {
            name = new Identifier(wanted + "_" + suffix);
        }
        return name;
    }

    /** A prefix of a name, short enough to be a table's name with a suffix of ten characters. */
    public static String shortened(String name) {
        return name.substring(0, Math.min(name.length(), LONGEST_TABLE - 10));
    }

    static void checkKeyspace(Identifier name) {
        checkWord(ErrorCode.INVALID_NAME, "A keyspace's name", name, LONGEST_KEYSPACE);
        if (isSystemKeyspace(name)) {
            throw new Refusal(
                    ErrorCode.SYSTEM_KEYSPACE, "The keyspace " + name + " is Cassandra's own.", "Choose another name.");
        }
    }

    static void checkTable(Identifier name) {
        checkWord(ErrorCode.INVALID_TABLE_NAME, "A table's name", name, LONGEST_TABLE);
    }

    static void checkIndex(Identifier name) {
        checkWord(ErrorCode.INVALID_TABLE_NAME, "An index's name", name, Integer.MAX_VALUE);
    }

    static void checkCustomIndexColumn(Identifier name) {
        checkWord(ErrorCode.INVALID_NAME, "The name of a column with a storage-attached index", name, LONGEST_KEYSPACE);
    }

    static void checkNotEmpty(Identifier name) {
        if (name.text().isEmpty()) {
            throw new Refusal(ErrorCode.INVALID_NAME, "A name cannot be empty.", "");
        }
    }

    private static void checkWord(ErrorCode code, String subject, Identifier name, int longest) {
        if (!WORD.matcher(name.text()).matches()) {
            throw new Refusal(
                    code,
                    subject + " can hold only ASCII letters, digits and underscores, so it cannot be " + name + ".",
                    "");
        }
        if (name.text().length() > longest) {
            throw new Refusal(
                    code, subject + " can be at most " + longest + " characters long.", "Shorten " + name + ".");
        }
    }
}
