package keywright.language.types;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The name of a keyspace, table, column, type, field, index or function, exactly as it is stored. */
public record Identifier(String text) {
    private static final Pattern PLAIN = Pattern.compile("[a-z][a-z0-9_]*");
    private static final Set<String> RESERVED = Set.of("""
            add allow alter and apply asc authorize batch begin by columnfamily create delete desc describe drop \
            entries execute false from full grant if in index infinity insert into is keyspace limit materialized \
            modify nan norecursive not null of on or order primary rename revoke schema select set table to token \
            true truncate unlogged update use using view where with""".split(" "));

    /** The name that CQL reads from a word without quotes. */
    public static Identifier unquoted(String word) {
        return new Identifier(word.toLowerCase(Locale.ROOT));
    }

    /** The name that CQL reads from a text that starts and ends with a double quote. */
    public static Identifier quoted(String text) {
        return new Identifier(text.substring(1, text.length() - 1).replace("\"\"", "\""));
    }

    /** The name as CQL writes it: in double quotes, unless it would read back the same without. */
    @Override
    public String toString() {
        boolean plain = PLAIN.matcher(text).matches() && !RESERVED.contains(text);
        return plain ? text : '"' + text.replace("\"", "\"\"") + '"';
    }
}
