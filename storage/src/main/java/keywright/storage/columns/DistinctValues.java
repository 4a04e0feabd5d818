package keywright.storage.columns;

import keywright.storage.Bytes;

/** Builds a dictionary in which no value appears twice. For one thread at a time. */
public final class DistinctValues implements TextCodes {
    /** The words in a slot. */
    private static final int SLOT = 2;

    private static final int CACHED_SLOTS = 1 << 12;

    /** Up to this many values, a column may spend memory on speed. */
    private static final int FEW = 1 << 16;

    private final DictionaryBuilder values;

    /**
     * Open addressing, with two words to a slot. The first holds a hash in its high half and a code plus one in its low
     * half, so that neither a miss nor growth has to visit the values. The second is the value's {@linkplain
     * DictionaryBuilder#handle handle}. The top bits of the hash choose the slot, so growth writes in order.
     */
    private long[] slots = new long[64 * SLOT];

    private final int[] hashes = new int[FETCHED_TOGETHER];
    private final long[] handles = new long[FETCHED_TOGETHER];

    @SuppressWarnings(
            "UnusedVariable") // Stores the result of prefetching, so that the JIT compiler cannot remove those reads.
    private long fetched;

    public DistinctValues() {
        this(new DictionaryBuilder());
    }

    /** The dictionary may have values already, all of them different. */
    DistinctValues(DictionaryBuilder values) {
        this.values = values;
        for (int code = 0; code < values.size(); code++) {
            adopt(code);
        }
    }

    @Override
    public long footprint() {
        return (long) slots.length * Long.BYTES;
    }

    @Override
    public boolean suits(int longest) {
        return true;
    }

    @Override
    public boolean find(ValueBatch batch, int first, int end, int[] codes) {
        boolean large = slots.length > CACHED_SLOTS * SLOT;
        hash(batch, first, end);
        if (large) {
            fetchSlots(end - first);
        }
        guess(first, end, codes);
        if (large) {
            fetchValues(first, end, codes);
        }
        return confirm(batch, first, end, codes);
    }

    private void hash(ValueBatch batch, int first, int end) {
        byte[] source = batch.bytes();
        int[] ends = batch.ends();
        for (int at = first, from = batch.start(first); at < end; from = ends[at++]) {
            hashes[at - first] = ByteRuns.hash(source, from, ends[at] - from);
        }
    }

    private void fetchSlots(int count) {
        long sum = 0;
        for (int at = 0; at < count; at++) {
            sum += slots[home(hashes[at], slots.length - 1)];
        }
        fetched = sum;
    }

    /** Takes each value for the first that has its hash. An empty slot gives {@link #UNKNOWN}. */
    private void guess(int first, int end, int[] codes) {
        for (int at = first; at < end; at++) {
            int hash = hashes[at - first];
            int index = probe(hash, home(hash, slots.length - 1));
            codes[at] = (int) slots[index] - 1;
            handles[at - first] = slots[index + 1];
        }
    }

    private void fetchValues(int first, int end, int[] codes) {
        int sum = 0;
        for (int at = first; at < end; at++) {
            sum += values.prefetch(codes[at], handles[at - first]);
        }
        fetched = sum;
    }

    private boolean confirm(ValueBatch batch, int first, int end, int[] codes) {
        int signs = 0;
        byte[] source = batch.bytes();
        int[] ends = batch.ends();
        for (int at = first, from = batch.start(first); at < end; from = ends[at++]) {
            boolean right =
                    codes[at] != UNKNOWN && values.holds(codes[at], handles[at - first], source, from, ends[at] - from);
            codes[at] = right ? codes[at] : UNKNOWN;
            signs |= codes[at];
        }
        return signs >= 0;
    }

    @Override
    public void addUnknown(ValueBatch batch, int first, int end, int[] codes) {
        for (int at = first; at < end; at++) {
            if (codes[at] == UNKNOWN) {
                int from = batch.start(at);
                codes[at] = codeOf(batch.bytes(), from, batch.ends()[at] - from, hashes[at - first]);
            }
        }
    }

    /** The first slot, from an index on, that is empty or has a hash. */
    private int probe(int hash, int from) {
        int index = from & (slots.length - 1);
        while (slots[index] != 0 && (int) (slots[index] >>> 32) != hash) {
            index = (index + SLOT) & (slots.length - 1);
        }
        return index;
    }

    /** The code that this value was given before, or else the next one. */
    public int codeOf(Bytes value) {
        return codeOf(value.array(), 0, value.length(), ByteRuns.hash(value.array(), 0, value.length()));
    }

    private int codeOf(byte[] source, int from, int length, int hash) {
        int index = probe(hash, home(hash, slots.length - 1));
        for (; slots[index] != 0; index = probe(hash, index + SLOT)) {
            if (values.holds((int) slots[index] - 1, slots[index + 1], source, from, length)) {
                return (int) slots[index] - 1;
            }
        }
        int code = values.add(source, from, length);
        put(index, hash, code);
        return code;
    }

    private void adopt(int code) {
        byte[] value = values.padded(code);
        int hash = ByteRuns.hash(value, 0, value.length - Long.BYTES);
        int index = probe(hash, home(hash, slots.length - 1));
        while (slots[index] != 0) {
            index = probe(hash, index + SLOT);
        }
        put(index, hash, code);
    }

    private void put(int index, int hash, int code) {
        slots[index] = (long) hash << 32 | (code + 1);
        slots[index + 1] = values.handle(code);
        if (code * SLOT >= (code < FEW ? slots.length / 2 : slots.length - slots.length / 4)) {
            grow(slots.length * 2);
        }
    }

    public Dictionary build() {
        return values.build();
    }

    private void grow(int length) {
        long[] larger = new long[length];
        int mask = larger.length - 1;
        for (int old = 0; old < slots.length; old += SLOT) {
            long slot = slots[old];
            if (slot != 0) {
                int index = home((int) (slot >>> 32), mask);
                while (larger[index] != 0) {
                    index = (index + SLOT) & mask;
                }
                larger[index] = slot;
                larger[index + 1] = slots[old + 1];
            }
        }
        slots = larger;
    }

    private static int home(int hash, int mask) {
        return hash >>> Integer.numberOfLeadingZeros(mask) & -SLOT;
    }
}
