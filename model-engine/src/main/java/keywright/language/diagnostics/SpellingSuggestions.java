package keywright.language.diagnostics;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Guesses which known word a mistyped one was meant to be. */
public final class SpellingSuggestions {
    private static final int LETTERS_PER_SLIP = 3;
    private static final int MOST_SLIPS = 3;

    private SpellingSuggestions() {}

    /** "Did you mean x?" for the nearest candidate, as its {@code toString} spells it, or else the fallback. */
    public static String advice(String typed, Iterable<?> candidates, String fallback) {
        return nearest(typed, candidates)
                .map(word -> "Did you mean " + word + "?")
                .orElse(fallback);
    }

    /** The candidate with the least edit distance, ignoring case and double quotes, if any is near enough. */
    public static Optional<String> nearest(String typed, Iterable<?> candidates) {
        return nearest(typed, candidates, MOST_SLIPS);
    }

    /** The same, at an edit distance of at most so many slips. */
    public static Optional<String> nearest(String typed, Iterable<?> candidates, int mostSlips) {
        String wanted = plain(typed);
        int fewest = Math.min(mostSlips, (wanted.length() + 1) / LETTERS_PER_SLIP) + 1;
        String best = null;
        for (Object candidate : candidates) {
            String word = plain(candidate.toString());
            int slips = Math.abs(word.length() - wanted.length()) < fewest ? slips(wanted, word) : fewest;
            if (slips < fewest) {
                fewest = slips;
                best = candidate.toString();
            }
        }
        return Optional.ofNullable(best);
    }

    private static String plain(String word) {
        return word.replace("\"", "").toLowerCase(Locale.ROOT);
    }

    /** The number of letters added, dropped, changed or swapped with a neighbour (optimal string alignment). */
    private static int slips(String from, String to) {
        int[] beforeLast = new int[to.length() + 1];
        int[] last = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int[] row = new int[to.length() + 1];
            row[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int change = from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1;
                row[j] = Math.min(last[j - 1] + change, Math.min(last[j], row[j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    row[j] = Math.min(row[j], beforeLast[j - 2] + 1);
                }
            }
            beforeLast = last;
            last = row;
        }
        return last[to.length()];
    }
}
