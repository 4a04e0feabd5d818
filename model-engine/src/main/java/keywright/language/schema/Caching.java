package keywright.language.schema;

import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Checks a table's caching option, and completes it as a server does. */
final class Caching {
    private static final String KEYS = "keys";
    private static final String ROWS = "rows_per_partition";
    private static final String NONE = "NONE";

    static final Map<String, String> USUAL = Map.of(KEYS, "ALL");

    private Caching() {}

    static SortedMap<String, String> stored(Map<String, String> written) {
        SortedMap<String, String> stored = new TreeMap<>(Map.of(KEYS, NONE, ROWS, NONE));
        written.forEach((name, text) -> {
            OptionText value = OptionText.ofEntry(name, text);
            switch (name) {
                case KEYS -> stored.put(name, value.oneOf("ALL", NONE));
                case ROWS -> stored.put(name, rows(value));
                default -> throw value.unknown("caching", stored.keySet());
            }
        });
        return stored;
    }

    private static String rows(OptionText value) {
        if (!value.text().matches("[0-9]+")) {
            value.require(value.text().matches("(?i)all|none"), "ALL, NONE or a number of rows");
            return value.text().toUpperCase(Locale.ROOT);
        }
        int rows = value.atLeast(0);
        return rows == 0 ? NONE : String.valueOf(rows);
    }
}
