package keywright.storage.columns;

/**
 * The codes of texts that fit in two words, as prices, dates and phone numbers do. They stand in the table itself, so
 * finding one reads one place in memory, and compares no bytes.
 */
final class InlineTextCodes implements TextCodes {
    static final int LONGEST = 2 * Long.BYTES;

    /** The words in a slot. */
    private static final int SLOT = 3;

    private static final int FIRST_SLOTS = 16;
    private static final int CACHED_SLOTS = 1 << 12;

    private final DictionaryBuilder values;

    /**
     * Open addressing. A slot holds a text, as {@link ByteRuns#packed} gives its halves, and then its code plus one. The top
     * bits of the hash choose the slot, so growth writes in order.
     */
    private long[] slots = new long[FIRST_SLOTS * SLOT];

    private int capacity = FIRST_SLOTS;

    private final long[] heads = new long[FETCHED_TOGETHER];
    private final long[] tails = new long[FETCHED_TOGETHER];
    private final int[] homes = new int[FETCHED_TOGETHER];

    @SuppressWarnings(
            "UnusedVariable") // Stores the result of prefetching, so that the JIT compiler cannot remove those reads.
    private long fetched;

    /** The dictionary may have texts already, all of them different. */
    InlineTextCodes(DictionaryBuilder values) {
        this.values = values;
        for (int code = 0; code < values.size(); code++) {
            adopt(code);
        }
    }

    @Override
    public boolean find(ValueBatch batch, int first, int end, int[] codes) {
        pack(batch, first, end);
        if (capacity > CACHED_SLOTS) {
            fetch(end - first);
        }
        int signs = 0;
        for (int at = 0; at < end - first; at++) {
            codes[first + at] = (int) slots[probe(heads[at], tails[at], homes[at]) + 2] - 1;
            signs |= codes[first + at];
        }
        return signs >= 0;
    }

    private void pack(ValueBatch batch, int first, int end) {
        byte[] source = batch.bytes();
        int[] ends = batch.ends();
        for (int at = 0, from = batch.start(first); at < end - first; from = ends[first + at++]) {
            int length = ends[first + at] - from;
            heads[at] = head(source, from, length);
            tails[at] = tail(source, from, length);
            homes[at] = home(heads[at], tails[at]);
        }
    }

    private static long head(byte[] source, int from, int length) {
        return ByteRuns.packed(source, from, Math.min(length, Long.BYTES));
    }

    private static long tail(byte[] source, int from, int length) {
        int inHead = Math.min(length, Long.BYTES);
        return ByteRuns.packed(source, from + inHead, length - inHead);
    }

    /** A slot and the next may lie in two lines of the cache. */
    private void fetch(int count) {
        long sum = 0;
        for (int at = 0; at < count; at++) {
            sum += slots[homes[at]] + slots[Math.min(homes[at] + 2 * SLOT, slots.length) - 1];
        }
        fetched = sum;
    }

    private int home(long head, long tail) {
        return (ByteRuns.hash(head, tail) >>> Integer.numberOfLeadingZeros(capacity - 1)) * SLOT;
    }

    /** The first slot, from one on, that is empty or holds a text. */
    private int probe(long head, long tail, int from) {
        int slot = from;
        while (((slots[slot] ^ head) | (slots[slot + 1] ^ tail)) != 0 && slots[slot + 2] != 0) {
            slot = slot + SLOT == slots.length ? 0 : slot + SLOT;
        }
        return slot;
    }

    @Override
    public void addUnknown(ValueBatch batch, int first, int end, int[] codes) {
        for (int at = first; at < end; at++) {
            if (codes[at] == UNKNOWN) {
                codes[at] = codeOf(heads[at - first], tails[at - first], batch, at);
            }
        }
    }

    private int codeOf(long head, long tail, ValueBatch batch, int value) {
        int slot = probe(head, tail, home(head, tail));
        if (slots[slot + 2] != 0) {
            return (int) slots[slot + 2] - 1;
        }
        return add(slot, head, tail, values.add(batch, value));
    }

    private void adopt(int code) {
        byte[] text = values.padded(code);
        int length = text.length - Long.BYTES;
        long head = head(text, 0, length);
        long tail = tail(text, 0, length);
        add(probe(head, tail, home(head, tail)), head, tail, code);
    }

    private int add(int slot, long head, long tail, int code) {
        put(slot, head, tail, code);
        if (code >= (capacity > CACHED_SLOTS ? capacity / 8 * 5 : capacity / 4)) {
            grow();
        }
        return code;
    }

    private void put(int slot, long head, long tail, int code) {
        slots[slot] = head;
        slots[slot + 1] = tail;
        slots[slot + 2] = code + 1L;
    }

    private void grow() {
        long[] old = slots;
        capacity *= 2;
        slots = new long[capacity * SLOT];
        for (int slot = 0; slot < old.length; slot += SLOT) {
            if (old[slot + 2] != 0) {
                long head = old[slot];
                long tail = old[slot + 1];
                put(probe(head, tail, home(head, tail)), head, tail, (int) old[slot + 2] - 1);
            }
        }
    }

    @Override
    public boolean suits(int longest) {
        return longest <= LONGEST;
    }

    @Override
    public long footprint() {
        return (long) slots.length * Long.BYTES;
    }
}
