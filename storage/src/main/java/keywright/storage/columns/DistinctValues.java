package keywright.storage.columns;

import keywright.storage.Bytes;

/** Builds a dictionary in which no value appears twice. For one thread at a time. */
public final class DistinctValues {
    private static final int CACHED_SLOTS = 1 << 12;
    private static final int FETCHED_TOGETHER = 128;

    private final Dictionary.Builder values;

    /**
     * Open addressing. A slot holds a hash in its high half and a code plus one in its low half, so that neither a miss
     * nor growth has to visit the values. The top bits of the hash choose the slot, so growth writes in order.
     */
    private long[] slots = new long[64];

    private final int[] likelyCodes = new int[FETCHED_TOGETHER];

    @SuppressWarnings(
            "UnusedVariable") // Stores the result of prefetching, so that the JIT compiler cannot remove those reads.
    private long fetched;

    public DistinctValues() {
        this(new Dictionary.Builder());
    }

    /** Adds to a builder that is empty. */
    DistinctValues(Dictionary.Builder values) {
        this.values = values;
    }

    /** The memory that it takes beside the values. */
    long footprint() {
        return (long) slots.length * Long.BYTES;
    }

    /**
     * A {@link ValueBatch.Coder} that prefetches the slots of several values at once, which is quicker than one at a
     * time.
     */
    int[] codesOf(byte[] source, int[] ends, int count) {
        int[] codes = new int[count];
        for (int at = 0, from = 0; at < count; from = ends[at++]) {
            codes[at] = ByteRuns.hash(source, from, ends[at] - from);
        }
        for (int at = 0, from = 0; at < count; from = ends[at++]) {
            if (at % FETCHED_TOGETHER == 0 && slots.length > CACHED_SLOTS) {
                fetch(codes, at, Math.min(count, at + FETCHED_TOGETHER));
            }
            codes[at] = codeOf(codes[at], source, from, ends[at] - from);
        }
        return codes;
    }

    /** Reads the slots, then the places of the values in them, then those values: within a step, no read waits for another. */
    private void fetch(int[] hashes, int from, int to) {
        long sum = 0;
        int mask = slots.length - 1;
        for (int at = from; at < to; at++) {
            sum += slots[home(hashes[at], mask)];
        }
        int found = 0;
        for (int at = from; at < to; at++) {
            long slot = slots[probe(hashes[at], home(hashes[at], mask))];
            likelyCodes[found] = (int) slot - 1;
            found += slot == 0 ? 0 : 1;
        }
        for (int at = 0; at < found; at++) {
            sum += values.offset(likelyCodes[at]);
        }
        for (int at = 0; at < found; at++) {
            sum += values.firstByte(likelyCodes[at]);
        }
        fetched = sum;
    }

    /** The first slot, from an index on, that is empty or has a hash. */
    private int probe(int hash, int from) {
        int index = from & (slots.length - 1);
        while (slots[index] != 0 && (int) (slots[index] >>> 32) != hash) {
            index = (index + 1) & (slots.length - 1);
        }
        return index;
    }

    /** The code that this value was given before, or else the next one. */
    public int codeOf(Bytes value) {
        return codeOf(ByteRuns.hash(value.array(), 0, value.length()), value.array(), 0, value.length());
    }

    private int codeOf(int hash, byte[] source, int from, int length) {
        int mask = slots.length - 1;
        int index = probe(hash, home(hash, mask));
        for (; slots[index] != 0; index = probe(hash, index + 1)) {
            if (values.holds((int) slots[index] - 1, source, from, length)) {
                return (int) slots[index] - 1;
            }
        }
        int code = values.add(source, from, length);

        slots[index] = (long) hash << 32 | (code + 1);
        if (code > mask - (mask >> 2)) {
            grow(slots.length * 2);
        }
        return code;
    }

    public Dictionary build() {
        return values.build();
    }

    private void grow(int length) {
        long[] larger = new long[length];
        int mask = larger.length - 1;
        for (long slot : slots) {
            if (slot != 0) {
                int index = home((int) (slot >>> 32), mask);
                while (larger[index] != 0) {
                    index = (index + 1) & mask;
                }
                larger[index] = slot;
            }
        }
        slots = larger;
    }

    private static int home(int hash, int mask) {
        return hash >>> Integer.numberOfLeadingZeros(mask);
    }
}
