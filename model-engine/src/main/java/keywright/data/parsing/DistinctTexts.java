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
import keywright.storage.Bytes;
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

    private static final int SAMPLE = 64;
    private static final int BATCH = 1 << 13;
    private static final Set<String> USUAL_NULLS =
            Set.of("", "\\n", "na", "n/a", "#n/a", "null", "none", "nil", "-", "<na>", "nat");

    /** Tells from a text's bytes, spaces around it included, whether it is worth reading, given what others have shown. */
    interface Relevance<T> {
        boolean mayShowMore(byte[] text, int from, int to, Collection<T> shown);
    }

    /** A test of a text as UTF-8. */
    interface BytesTest {
        boolean passes(byte[] text, int from, int to);

        default boolean passes(Bytes text) {
            return passes(text.array(), 0, text.length());
        }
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
        return stream(IntStream.range(0, dictionary.size()));
    }

    /** The first few, which are enough to rule out most types and spellings. */
    List<String> sample() {
        return stream().limit(SAMPLE).toList();
    }

    /** Those that have some codes. */
    Stream<String> stream(IntStream codes) {
        return codes.mapToObj(this::get).filter(isNull.negate());
    }

    /** The few different things that the texts show. Many texts are looked at on several threads. */
    <T> Set<T> show(Function<String, @Nullable T> evidence) {
        return show((text, from, to, shown) -> true, evidence);
    }

    /** As {@link #show(Function)}, looking only at some texts. */
    <T> Set<T> show(Relevance<T> relevance, Function<String, @Nullable T> evidence) {
        Set<T> all = ConcurrentHashMap.newKeySet();
        Workers.COMMON.forEachRange(dictionary.size(), BATCH, (from, to) -> {
            List<T> shown = new ArrayList<>(all);
            for (int code = from; code < to; code++) {
                int start = dictionary.offset(code);
                if (relevance.mayShowMore(dictionary.array(code), start, start + dictionary.length(code), shown)) {
                    String text = get(code);
                    T thing = isNull.test(text) ? null : evidence.apply(text);
                    if (thing != null && !shown.contains(thing)) {
                        shown.add(thing);
                    }
                }
            }
            all.addAll(shown);
        });
        return Set.copyOf(all);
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

    /** As {@link #all}, for a test that no text with spaces around it passes. A text that passes is never decoded. */
    boolean allPass(BytesTest test) {
        return show(
                        (text, from, to, failed) -> failed.isEmpty() && !test.passes(text, from, to),
                        text -> test.passes(Bytes.utf8(text)) ? null : text)
                .isEmpty();
    }
}
