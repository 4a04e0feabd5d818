package keywright.storage.columns;

/**
 * Numbers the distinct values among some keys, in ascending order. It has a bit for each key that could occur, so it fits
 * the cache where a table of numbers would not.
 */
final class KeyRanks {
    private final long[] present;

    /** For each word of {@link #present}, how many bits are set in those before it. */
    private final int[] before;

    /** @param keys from 0, and below {@code bound} */
    KeyRanks(int[] keys, int bound) {
        present = new long[bound / Long.SIZE + 1];
        for (int key : keys) {
            present[key / Long.SIZE] |= 1L << key;
        }
        before = new int[present.length + 1];
        for (int word = 0; word < present.length; word++) {
            before[word + 1] = before[word] + Long.bitCount(present[word]);
        }
    }

    /** How many distinct keys there are. */
    int count() {
        return before[present.length];
    }

    /** How many distinct keys are below one. */
    int of(int key) {
        int word = key / Long.SIZE;
        return before[word] + Long.bitCount(present[word] & ((1L << key) - 1));
    }
}
