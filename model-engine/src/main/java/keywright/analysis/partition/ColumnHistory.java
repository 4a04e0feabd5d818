package keywright.analysis.partition;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import keywright.data.dataset.DataColumn;
import keywright.language.types.Values;
import keywright.storage.columns.Dictionary;

/** How one column's values follow each other through a {@link WriteTimeline}'s sample. It does not depend on the key. */
final class ColumnHistory {
    /** A value is short-lived if it spans less than this part of what it would if its records were scattered. */
    private static final double SHORT_LIFE = 0.5;
    /** Fewer repeats than this say nothing about how long values live. */
    private static final int FEW_REPEATS = 5;
    /** Records enough to show that the most common value lasts. */
    private static final int MANY_RECORDS = 10;
    /** Runs of fewer records are too ragged to be timed. */
    private static final int SHORTEST_RUN = 8;

    private static final double MOST = 0.75;
    private static final double RAGGEDNESS = 0.3;
    private static final int TIMES_COMPARED = 1_000;
    private static final Duration NARROWEST_BUCKET = Duration.ofMinutes(1);

    private final Optional<Duration> clockTick;
    private final Optional<Duration> runLength;
    private final boolean recurs;
    private final boolean shortLived;
    private final int runs;

    ColumnHistory(DataColumn column, WriteTimeline timeline) {
        int[] sample = timeline.sample();
        int[] codes = column.coded().codes();
        int[] counts = new int[sample.length];
        int[] firsts = new int[sample.length];
        int[] lasts = new int[sample.length];
        Int2IntMap indexOfCode = new Int2IntOpenHashMap(
                Math.min(sample.length, column.coded().dictionary().size()));
        LongArrayList changes = new LongArrayList();
        for (int place = 0; place < sample.length; place++) {
            int code = codes[sample[place]];
            int index = indexOfCode.getOrDefault(code, indexOfCode.size());
            if (counts[index]++ == 0) {
                indexOfCode.put(code, index);
                firsts[index] = place;
            }
            lasts[index] = place;
            if (place > 0 && code != codes[sample[place - 1]]) {
                changes.add(timeline.microsAt(place));
            }
        }
        runs = changes.size() + 1;
        recurs = runs > indexOfCode.size();
        shortLived = areShortLived(Arrays.copyOf(counts, indexOfCode.size()), firsts, lasts);
        runLength = runs * SHORTEST_RUN <= sample.length ? steadyPace(changes.toLongArray()) : Optional.empty();
        clockTick = RoleHints.isTime(column.type()) ? tickIfFollowingClock(column, timeline) : Optional.empty();
    }

    private static Optional<Duration> steadyPace(long[] changes) {
        return regularInterval(changes).stream()
                .mapToObj(micros -> Duration.of(micros, ChronoUnit.MICROS))
                .filter(width -> width.compareTo(NARROWEST_BUCKET) >= 0)
                .findFirst();
    }

    /** Of n records scattered at random, the first and the last span (n - 1) / (n + 1) of the whole, on average. */
    private static boolean areShortLived(int[] counts, int[] firsts, int[] lasts) {
        int records = firsts.length;
        if (records - counts.length < Math.min(FEW_REPEATS, records / 2.0)) {
            return true;
        }
        int commonest = TopK.top(1, counts.length, index -> counts[index])[0];
        if (counts[commonest] >= MANY_RECORDS && lasts[commonest] - firsts[commonest] > SHORT_LIFE * records) {
            return false;
        }
        double lived = 0;
        double expected = 0;
        for (int index = 0; index < counts.length; index++) {
            double count = counts[index];
            lived += count * (lasts[index] - firsts[index]);
            expected += count * records * (count - 1) / (count + 1);
        }
        return lived < SHORT_LIFE * expected;
    }

    /** The usual interval between some times, which are in order, if most are about that long. */
    static OptionalLong regularInterval(long[] changes) {
        long[] intervals = IntStream.range(1, changes.length)
                .mapToLong(index -> changes[index] - changes[index - 1])
                .sorted()
                .toArray();
        if (intervals.length == 0) {
            return OptionalLong.empty();
        }
        long median = intervals[intervals.length / 2];
        long regular = Arrays.stream(intervals)
                .filter(interval -> Math.abs(interval - median) <= RAGGEDNESS * median)
                .count();
        return regular >= MOST * intervals.length ? OptionalLong.of(median) : OptionalLong.empty();
    }

    /** The precision of a column of times, if they lie within a day of when their records were written. */
    private static Optional<Duration> tickIfFollowingClock(DataColumn column, WriteTimeline timeline) {
        int[] sample = timeline.sample();
        Dictionary values = column.coded().dictionary();
        long[] micros = new long[Math.min(sample.length, TIMES_COMPARED)];
        int near = 0;
        for (int index = 0; index < micros.length; index++) {
            int place = (int) ((long) index * sample.length / micros.length);
            int code = column.coded().codes()[sample[place]];
            micros[index] = values.length(code) == 0 ? 0 : Values.toEpochMillis(column.type(), values.get(code)) * 1000;
            near += Math.abs(micros[index] - timeline.microsAt(place)) <= Values.MILLIS_PER_DAY * 1000 ? 1 : 0;
        }
        return near >= MOST * micros.length ? Optional.of(ClockTicks.of(micros)) : Optional.empty();
    }

    /** How long each value lasts, if the column is a time that keeps up with the clock or changes at a steady pace. */
    Optional<Duration> width() {
        return runLength
                .filter(length -> clockTick.isEmpty() || isMuchLonger(length, clockTick.get()))
                .or(() -> clockTick);
    }

    private static boolean isMuchLonger(Duration length, Duration tick) {
        return length.compareTo(tick.multipliedBy(3).dividedBy(2)) > 0;
    }

    /** Whether it changes too seldom for its pace to be seen. */
    boolean isNearlyConstant() {
        return runs <= 2;
    }

    /** Whether a value comes back after another has followed it, as the hour of the day does. */
    boolean recurs() {
        return recurs;
    }

    boolean followsClock() {
        return clockTick.isPresent();
    }

    boolean isShortLived() {
        return shortLived;
    }
}
