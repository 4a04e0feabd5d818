package keywright.text.log;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.zip.CRC32C;
import keywright.storage.Bytes;

/**
 * Finds the share of the commonest key in a stream, in fixed memory, by the algorithm of Misra and Gries. It counts
 * hashes. A count falls short by at most one {@value #COUNTERS}th of the stream, and is exact for a key that stays ahead.
 */
final class CommonestKey {
    private static final int COUNTERS = 1_024;

    /** With fewer, chance alone would move the share by more than a third. */
    private static final int LEAST_COUNT = 30;

    /** A key that is seen for less of the time, as an order's is, has its share only for a while. */
    private static final double LASTING = 0.7;

    private static final class Counter {
        private final long first;
        private long last;
        private long seen;
        private long credit;

        Counter(long first) {
            this.first = first;
        }
    }

    private final Map<Integer, Counter> counters = new HashMap<>();
    private long total;

    void add(List<Bytes> key) {
        CRC32C hash = new CRC32C();
        key.forEach(part -> hash.update(part.buffer()));
        Counter counter = counters.computeIfAbsent((int) hash.getValue(), absent -> new Counter(total));
        counter.last = ++total;
        counter.seen++;
        counter.credit++;
        if (counters.size() > COUNTERS) {
            counters.values().removeIf(each -> --each.credit == 0);
        }
    }

    /** Empty unless some key is seen often, and from start to end. */
    OptionalDouble share() {
        return counters.values().stream()
                .filter(counter -> counter.seen >= LEAST_COUNT
                        && (double) (counter.last - counter.first) >= LASTING * (double) total)
                .mapToDouble(counter -> (double) counter.seen / (double) total)
                .max();
    }
}
