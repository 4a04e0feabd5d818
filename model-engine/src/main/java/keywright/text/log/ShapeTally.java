package keywright.text.log;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import keywright.storage.Bytes;
import keywright.text.shape.StatementShape;
import org.jspecify.annotations.Nullable;

/** The runs of one query in some logs. */
final class ShapeTally {
    private static final int MOST_SPELLINGS = 16;
    private static final MathContext THREE_DIGITS = new MathContext(3);

    private final Path file;
    private final int line;
    private final RunTimes times = new RunTimes();
    private final CommonestKey keys = new CommonestKey();

    /** By their lengths, which follow those of their lists and batches. */
    private final Map<Integer, StatementShape> spellings = new TreeMap<>();

    private long characters;

    ShapeTally(Path file, int line) {
        this.file = file;
        this.line = line;
    }

    void add(StatementShape shape, long millis) {
        times.add(millis);
        characters += shape.cql().length();
        spellings.putIfAbsent(shape.cql().length(), shape);
        if (spellings.size() > MOST_SPELLINGS) {
            spellings.remove(Collections.max(spellings.keySet(), byDistanceFromMean()));
        }
    }

    void addKey(List<Bytes> key) {
        keys.add(key);
    }

    /** A run of about the mean length stands for all, so that its rate gives the right number of writes. */
    LoggedWorkload.Query over(OptionalDouble seconds) {
        StatementShape typical =
                requireNonNull(spellings.get(Collections.min(spellings.keySet(), byDistanceFromMean())));
        OptionalDouble rate =
                seconds.stream().map(time -> (double) times.count() / time).findFirst();
        OptionalDouble peak =
                rate.stream().map(mean -> Math.max(mean, times.peak())).findFirst();
        return new LoggedWorkload.Query(
                typical, file, line, times.count(), rounded(rate), rounded(peak), rounded(keys.share()));
    }

    private Comparator<Integer> byDistanceFromMean() {
        double mean = (double) characters / (double) times.count();
        return Comparator.comparingDouble(length -> Math.abs(length - mean));
    }

    private static @Nullable Double rounded(OptionalDouble amount) {
        return amount.isEmpty() ? null : new BigDecimal(amount.getAsDouble(), THREE_DIGITS).doubleValue();
    }
}
