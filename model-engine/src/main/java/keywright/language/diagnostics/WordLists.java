package keywright.language.diagnostics;

import java.util.List;

/** Several words as a sentence lists them. */
public final class WordLists {
    private WordLists() {}

    /** {@code a, b and c}. */
    public static String all(List<String> words) {
        return joined(words, " and ");
    }

    /** {@code a, b or c}. */
    public static String any(List<String> words) {
        return joined(words, " or ");
    }

    private static String joined(List<String> words, String beforeLast) {
        int last = words.size() - 1;
        return last < 1
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + beforeLast + words.get(last);
    }
}
