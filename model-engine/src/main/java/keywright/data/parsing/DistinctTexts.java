package keywright.data.parsing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.concurrent.Workers;
import keywright.storage.columns.Dictionary;
import org.jspecify.annotations.Nullable;

/**
 * The distinct texts of a column, as something other than text: without the spaces around them, and without those that
 * stand for no value.
 *
 * @param isNull whether a text, already stripped, stands for no value
 */
record DistinctTexts(Dictionary dictionary, Predicate<String> isNull) {
    static final int NONE = -1;

    private static final int BATCH = 1 << 13;
    private static final Set<String> USUAL_NULLS =
            Set.of("", "\\n", "na", "n/a", "#n/a", "null", "none", "nil", "-", "<na>", "nat");

    /** The points and commas in a text. */
    enum Marks {
        NONE,
        ONE_POINT,
        OTHERS
    }

    /** Tells from a text's bytes whether it is worth reading, given what others have shown. */
    interface Relevance<T> {
        boolean mayShowMore(int code, Collection<T> shown);
    }

    /** Whether a text is one of the ways in which programs write that a number or a date is missing. */
    static boolean isUsualNull(String text) {
        boolean endsInDigit = !text.isEmpty() && Character.isDigit(text.charAt(text.length() - 1));
        return text.length() <= 4 && !endsInDigit && USUAL_NULLS.contains(text.toLowerCase(Locale.ROOT));
    }

    String get(int code) {
        return new String(dictionary.array(code), dictionary.offset(code), dictionary.length(code), UTF_8).strip();
    }

    Stream<String> stream() {
        return IntStream.range(0, dictionary.size()).mapToObj(this::get).filter(isNull.negate());
    }

    /** The few different things that the texts show. Many texts are looked at on several threads. */
    <T> Set<T> show(Function<String, @Nullable T> evidence) {
        return show((code, shown) -> true, evidence);
    }

    /** As {@link #show(Function)}, looking only at some texts. */
    <T> Set<T> show(Relevance<T> relevance, Function<String, @Nullable T> evidence) {
        Set<T> all = ConcurrentHashMap.newKeySet();
        Workers.COMMON.forEachRange(dictionary.size(), BATCH, (from, to) -> {
            List<T> shown = new ArrayList<>();
            for (int code = from; code < to; code++) {
                String text = relevance.mayShowMore(code, shown) ? get(code) : null;
                T thing = text == null || isNull.test(text) ? null : evidence.apply(text);
                if (thing != null && !shown.contains(thing)) {
                    shown.add(thing);
                }
            }
            all.addAll(shown);
        });
        return Set.copyOf(all);
    }

    Marks marks(int code) {
        byte[] bytes = dictionary.array(code);
        int from = dictionary.offset(code);
        int to = from + dictionary.length(code);
        int points = 0;
        int commas = 0;
        for (int at = from; at < to; at++) {
            points += bytes[at] == '.' ? 1 : 0;
            commas += bytes[at] == ',' ? 1 : 0;
        }
        return commas > 0 || points > 1 ? Marks.OTHERS : points == 1 ? Marks.ONE_POINT : Marks.NONE;
    }

    /** The code of the first text that fails a test, or {@link #NONE}. Many texts are tested on several threads. */
    int firstFailing(Predicate<String> test) {
        AtomicInteger first = new AtomicInteger(Integer.MAX_VALUE);
        Workers.COMMON.forEachRange(dictionary.size(), BATCH, (from, to) -> {
            for (int code = from; code < Math.min(to, first.get()); code++) {
                String text = get(code);
                if (!isNull.test(text) && !test.test(text)) {
                    first.accumulateAndGet(code, Math::min);
                }
            }
        });
        return first.get() == Integer.MAX_VALUE ? NONE : first.get();
    }

    boolean all(Predicate<String> test) {
        return firstFailing(test) == NONE;
    }
}
