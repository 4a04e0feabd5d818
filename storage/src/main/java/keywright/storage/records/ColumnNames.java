package keywright.storage.records;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes column names of a file's headings, each different from those before it. */
public final class ColumnNames {
    private static final Pattern OTHER_CHARACTERS = Pattern.compile("[^\\p{L}\\p{M}\\p{Nd}]+");

    private final Set<String> taken = new LinkedHashSet<>();

    private final List<String> numbered = new ArrayList<>();

    private final Map<String, Integer> lastNumbers = new HashMap<>();

    ColumnNames() {}

    /** Lower case, with each run of other characters than letters and digits as one {@code _}, and none at an end. */
    public static String plain(String heading) {
        String lower = Normalizer.normalize(heading, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
        return OTHER_CHARACTERS.matcher(lower).replaceAll(" ").strip().replace(' ', '_');
    }

    /**
     * The column that a name stands for: the one of that very name, or else the only one that differs from it just in
     * case and punctuation. So {@code user_id} finds the column that {@code userId} heads.
     */
    public static Optional<String> find(String name, List<String> columns) {
        String plain = plain(name);
        if (columns.contains(name) || columns.contains(plain)) {
            return Optional.of(columns.contains(name) ? name : plain);
        }
        String letters = plain.replace("_", "");
        List<String> alike = columns.stream()
                .filter(column -> column.replace("_", "").equals(letters))
                .toList();
        return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
    }

    /** The names that a file's headings give. */
    static List<String> of(List<String> headings) {
        ColumnNames names = new ColumnNames();
        headings.forEach(names::next);
        return names.all();
    }

    List<String> all() {
        return List.copyOf(taken);
    }

    /** Adds the name of the next column: its place if it has no heading, and with a number if its name is taken. */
    void next(String heading) {
        String plain = plain(heading);
        String stem = plain.isEmpty() ? "column_" + (taken.size() + 1) : plain;
        String name = stem;
        while (!taken.add(name)) {
            name = stem + "_" + lastNumbers.merge(stem, 2, (last, first) -> last + 1);
        }
        if (!plain.isEmpty() && !name.equals(plain)) {
            numbered.add(name);
        }
    }

    /** A sentence on the names that were given a number, if any were. */
    Optional<String> note() {
        return numbered.isEmpty()
                ? Optional.empty()
                : Optional.of("A column whose name is taken gets a number: " + String.join(", ", numbered) + ".");
    }
}
