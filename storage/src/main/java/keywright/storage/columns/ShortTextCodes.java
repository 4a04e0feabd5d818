package keywright.storage.columns;

import java.util.Arrays;

/**
 * The codes of texts that fit in a word, as {@link ByteRuns#packed} gives them. Finding one compares no bytes, and the
 * table is half the size of a general map, which decides how many columns' tables the cache holds.
 */
final class ShortTextCodes {
    /** Greater codes are not kept. */
    static final int CODES = Character.MAX_VALUE;

    private static final int SLOTS_PER_TEXT = 4;

    /** By code plus one. */
    private long[] texts = new long[16];
    /** Open addressing. A slot holds a code plus one, or 0. */
    private char[] slots = new char[texts.length * SLOTS_PER_TEXT];

    /** The code of a text, or -1. */
    int get(long text) {
        return slots[slotOf(text)] - 1;
    }

    void put(long text, int code) {
        if (code >= CODES) {
            return;
        }
        while (code + 1 >= texts.length) {
            grow();
        }
        texts[code + 1] = text;
        slots[slotOf(text)] = (char) (code + 1);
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

    long footprint() {
        return (long) texts.length * Long.BYTES + (long) slots.length * Character.BYTES;
    }
}
