package keywright.storage.columns;

import java.util.Arrays;

/**
 * The codes of a few texts that fit in a word, as {@link ByteRuns#packed} gives them. Finding one compares no bytes, and the
 * table is half the size of a general map, which decides how many columns' tables the cache holds.
 */
final class ShortTextCodes implements TextCodes {
    /** A code is kept in a {@code char}, and one more search may add as many as it has texts. */
    private static final int MOST_CODES = Character.MAX_VALUE - FETCHED_TOGETHER;

    private static final int SLOTS_PER_TEXT = 4;

    private final DictionaryBuilder values;

    /** By code plus one. */
    private long[] texts = new long[16];

    /** Open addressing. A slot holds a code plus one, or 0. */
    private char[] slots = new char[texts.length * SLOTS_PER_TEXT];

    /** The dictionary must be empty. */
    ShortTextCodes(DictionaryBuilder values) {
        this.values = values;
    }

    @Override
    public boolean suits(int longest) {
        return longest <= Long.BYTES && values.size() < MOST_CODES;
    }

    @Override
    public boolean find(ValueBatch batch, int first, int end, int[] codes) {
        byte[] source = batch.bytes();
        int[] ends = batch.ends();
        int signs = 0;
        for (int at = first, from = batch.start(first); at < end; from = ends[at++]) {
            codes[at] = slots[slotOf(ByteRuns.packed(source, from, ends[at] - from))] - 1;
            signs |= codes[at];
        }
        return signs >= 0;
    }

    @Override
    public void addUnknown(ValueBatch batch, int first, int end, int[] codes) {
        for (int at = first; at < end; at++) {
            if (codes[at] == UNKNOWN) {
                long text = ByteRuns.packed(batch.bytes(), batch.start(at), batch.ends()[at] - batch.start(at));
                int known = slots[slotOf(text)] - 1;
                codes[at] = known != UNKNOWN ? known : put(text, values.add(batch, at));
            }
        }
    }

    private int put(long text, int code) {
        while (code + 1 >= texts.length) {
            grow();
        }
        texts[code + 1] = text;
        slots[slotOf(text)] = (char) (code + 1);
        return code;
    }

    private int slotOf(long text) {
        int mask = slots.length - 1;
        int slot = ByteRuns.hash(text) & mask;
        while (slots[slot] != 0 && texts[slots[slot]] != text) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        char[] old = slots;
        texts = Arrays.copyOf(texts, texts.length * 2);
        slots = new char[old.length * 2];
        for (char entry : old) {
            if (entry != 0) {
                slots[slotOf(texts[entry])] = entry;
            }
        }
    }

    @Override
    public long footprint() {
        return (long) texts.length * Long.BYTES + (long) slots.length * Character.BYTES;
    }
}
