package keywright.data.generate;

import static keywright.storage.columns.ValueColumn.UNSET;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.function.IntToLongFunction;
import keywright.concurrent.Cancellation;

/** The number that each record drew for a column. Records with one number get one value, whatever its type. */
final class Draws {
    private static final int BETWEEN_CHECKS = 1 << 16;

    private final int[] codes;
    private final LongArrayList numbers = new LongArrayList();

    /**
     * Draws for each record in turn.
     *
     * @param mayRepeat false if no number comes twice, which spares looking for it
     */
    Draws(int records, IntToLongFunction draw, boolean mayRepeat) {
        codes = new int[records];
        Long2IntOpenHashMap known = new Long2IntOpenHashMap();
        known.defaultReturnValue(UNSET);
        for (int record = 0; record < records; record++) {
            if (record % BETWEEN_CHECKS == 0) {
                Cancellation.check();
            }
            long number = draw.applyAsLong(record);
            int code = mayRepeat ? known.putIfAbsent(number, numbers.size()) : UNSET;
            codes[record] = code == UNSET ? numbers.size() : code;
            if (code == UNSET) {
                numbers.add(number);
            }
        }
    }

    /** For each record, which of the distinct numbers it drew, counted in the order in which they came up. */
    int[] codes() {
        return codes;
    }

    int distinct() {
        return numbers.size();
    }

    long number(int code) {
        return numbers.getLong(code);
    }
}
