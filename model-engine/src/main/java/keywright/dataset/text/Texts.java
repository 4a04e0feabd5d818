package keywright.dataset.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.storage.columns.Cancellation;
import keywright.storage.columns.Dictionary;

/**
 * The distinct texts of a column, as something other than text: without the spaces around them, and without those that
 * stand for no value.
 *
 * @param isNull whether a text, already stripped, stands for no value
 */
record Texts(Dictionary dictionary, Predicate<String> isNull) {
    static final int NONE = -1;

    private static final int BATCH = 1 << 16;
    private static final int FIRST_BATCH = 256;
    private static final Set<String> USUAL_NULLS =
            Set.of("", "\\n", "na", "n/a", "#n/a", "null", "none", "nil", "-", "<na>", "nat");

    /** Whether a text is one of the ways in which programs write that a number or a date is missing. */
    static boolean isUsualNull(String text) {
        boolean endsInDigit = !text.isEmpty() && Character.isDigit(text.charAt(text.length() - 1));
        return text.length() <= 4 && !endsInDigit && USUAL_NULLS.contains(text.toLowerCase(Locale.ROOT));
    }

    String get(int code) {
        return new String(dictionary.array(code), dictionary.offset(code), dictionary.length(code), UTF_8).strip();
    }

    Stream<String> stream() {
        return of(IntStream.range(0, dictionary.size()));
    }

    /** Those that hold a point or a comma. */
    Stream<String> withMarks() {
        return of(IntStream.range(0, dictionary.size()).filter(this::hasMark));
    }

    private Stream<String> of(IntStream codes) {
        return codes.mapToObj(this::get).filter(isNull.negate());
    }

    private boolean hasMark(int code) {
        byte[] bytes = dictionary.array(code);
        int from = dictionary.offset(code);
        int at = from + dictionary.length(code) - 1;
        while (at >= from && bytes[at] != '.' && bytes[at] != ',') {
            at--;
        }
        return at >= from;
    }

    /** The code of the first text that fails a test, or {@link #NONE}. Many texts are tested on several threads. */
    int firstFailing(Predicate<String> test) {
        int failing = firstFailing(IntStream.range(0, Math.min(FIRST_BATCH, dictionary.size())), test);
        for (int from = FIRST_BATCH; failing == NONE && from < dictionary.size(); from += BATCH) {
            Cancellation.check();
            failing = firstFailing(
                    IntStream.range(from, Math.min(from + BATCH, dictionary.size()))
                            .parallel(),
                    test);
        }
        return failing;
    }

    private int firstFailing(IntStream codes, Predicate<String> test) {
        return codes.filter(code -> {
                    String text = get(code);
                    return !isNull.test(text) && !test.test(text);
                })
                .min()
                .orElse(NONE);
    }

    boolean all(Predicate<String> test) {
        return firstFailing(test) == NONE;
    }
}
