package keywright.storage.columns;

import static keywright.storage.columns.ValueColumn.UNSET;

import java.util.Arrays;
import keywright.concurrent.Workers;

/**
 * The codes of a column. Those of a small dictionary take two bytes each, until they are first needed as an {@code int[]},
 * as a key's are. The codes never change, and any thread may read them.
 */
final class CodeArray {
    /** The largest dictionary whose codes fit in two bytes. */
    static final int MOST_NARROW = Character.MAX_VALUE;

    private static final char[] NO_NARROW = {};
    private static final int[] NO_WIDE = {};

    /** One of the two is empty. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Stored(char[] narrow, int[] wide) {}

    /** A thread may still see the narrow form after another has replaced it. It sees either whole, since their fields are final. */
    private Stored stored;

    /** Takes the codes without copying them. */
    CodeArray(int[] codes) {
        stored = new Stored(NO_NARROW, codes);
    }

    /** The same for codes that are {@link #narrow}. */
    CodeArray(char[] codes) {
        stored = new Stored(codes, NO_WIDE);
    }

    /** A code in two bytes. One that is unset becomes 0. */
    static char narrow(int code) {
        return (char) (code - UNSET);
    }

    private static int wide(char narrow) {
        return narrow + UNSET;
    }

    int size() {
        Stored now = stored;
        return now.narrow.length + now.wide.length;
    }

    int get(int place) {
        Stored now = stored;
        return now.narrow.length == 0 ? now.wide[place] : wide(now.narrow[place]);
    }

    /** Those at some places. */
    int[] pick(int[] places) {
        Stored now = stored;
        return now.narrow.length == 0
                ? pick(now.wide, places)
                : Arrays.stream(places).map(this::get).toArray();
    }

    static int[] pick(int[] numbers, int[] places) {
        int[] picked = new int[places.length];
        for (int at = 0; at < places.length; at++) {
            picked[at] = numbers[places[at]];
        }
        return picked;
    }

    /** Copies those from one place up to another into an array, from a place there on. */
    void copy(int from, int to, int[] target, int at) {
        Stored now = stored;
        if (now.narrow.length == 0) {
            System.arraycopy(now.wide, from, target, at, to - from);
        } else {
            widen(now.narrow, from, target, at, to - from);
        }
    }

    /** Takes its arguments as {@link System#arraycopy} does. */
    static void widen(char[] source, int from, int[] target, int at, int length) {
        for (int done = 0; done < length; done++) {
            target[at + done] = wide(source[from + done]);
        }
    }

    /** Not a copy: the caller must only read it. */
    int[] toInts() {
        Stored now = stored;
        return now.narrow.length == 0 ? now.wide : widenAll();
    }

    private synchronized int[] widenAll() {
        if (stored.narrow.length > 0) {
            int[] codes = new int[size()];
            copy(0, codes.length, codes, 0);
            stored = new Stored(NO_NARROW, codes);
        }
        return stored.wide;
    }

    int countUnset() {
        int unset = 0;
        for (int place = 0, size = size(); place < size; place++) {
            unset += get(place) >>> (Integer.SIZE - 1);
        }
        return unset;
    }

    /** With a new code for each old one. There are no more of the new than of the old. */
    CodeArray recoded(int[] newCodes) {
        Stored now = stored;
        if (now.narrow.length == 0) {
            int[] codes = new int[now.wide.length];
            Workers.COMMON.forEachChunk(codes.length, (from, to) -> {
                for (int place = from; place < to; place++) {
                    codes[place] = recoded(now.wide[place], newCodes);
                }
            });
            return new CodeArray(codes);
        }
        char[] codes = new char[now.narrow.length];
        Workers.COMMON.forEachChunk(codes.length, (from, to) -> {
            for (int place = from; place < to; place++) {
                codes[place] = narrow(recoded(wide(now.narrow[place]), newCodes));
            }
        });
        return new CodeArray(codes);
    }

    private static int recoded(int code, int[] newCodes) {
        return code == UNSET ? UNSET : newCodes[code];
    }
}
