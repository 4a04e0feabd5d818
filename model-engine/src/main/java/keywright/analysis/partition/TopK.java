package keywright.analysis.partition;

import java.util.Arrays;
import java.util.function.IntToLongFunction;

/** Picks the few greatest of many items, in one pass. */
final class TopK {
    private TopK() {}

    /** Up to {@code wanted} of the items from 0 to {@code count} whose weight is above 0: heaviest, then first, first. */
    static int[] top(int wanted, int count, IntToLongFunction weight) {
        int[] items = new int[wanted];
        long[] weights = new long[wanted];
        int found = 0;
        for (int item = 0; item < count; item++) {
            long candidate = weight.applyAsLong(item);
            if (candidate <= weights[wanted - 1]) {
                continue;
            }
            int place = wanted - 1;
            for (; place > 0 && weights[place - 1] < candidate; place--) {
                items[place] = items[place - 1];
                weights[place] = weights[place - 1];
            }
            items[place] = item;
            weights[place] = candidate;
            found = Math.min(found + 1, wanted);
        }
        return Arrays.copyOf(items, found);
    }
}
