package keywright.storage.columns;

import java.util.function.IntToLongFunction;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** A value for each row, as a code into a dictionary that may hold a value several times. Immutable. */
public sealed class ValueColumn permits CodedColumn {
    /** The code of a row that has no value. */
    public static final int UNSET = -1;

    private final int[] codes;
    private final Dictionary dictionary;
    private final int unsetCount;

    /** Takes the codes without copying them. */
    ValueColumn(int[] codes, Dictionary dictionary) {
        this.codes = codes;
        this.dictionary = dictionary;
        int unset = 0;
        for (int code : codes) {
            unset += code >>> 31;
        }
        unsetCount = unset;
    }

    /** The number of rows. */
    public int size() {
        return codes.length;
    }

    /** The code of each row. Not a copy: the caller must only read it. */
    public int[] codes() {
        return codes;
    }

    public Dictionary dictionary() {
        return dictionary;
    }

    public int unsetCount() {
        return unsetCount;
    }

    public @Nullable Bytes value(int row) {
        return codes[row] == UNSET ? null : dictionary.get(codes[row]);
    }

    /** The codes of some rows. */
    public int[] codesOf(int[] rows) {
        return pick(codes, rows);
    }

    static int[] pick(int[] codes, int[] rows) {
        int[] chosen = new int[rows.length];
        for (int place = 0; place < rows.length; place++) {
            chosen[place] = codes[rows[place]];
        }
        return chosen;
    }

    /** Brings the values of some rows into the cache. */
    public void prefetch(int[] rows) {
        dictionary.prefetch(codesOf(rows));
    }

    /** The same values, with one code for each. */
    public CodedColumn coded() {
        return Recoding.withoutRepeats(dictionary).applyTo(codes);
    }

    /** Gives a new value for an old one's code, or null to leave its rows unset. */
    @FunctionalInterface
    public interface Mapping {
        @Nullable
        Bytes apply(int code);
    }

    /**
     * This column with each code mapped once, on several threads when there are many. When no two values come out
     * equal, the two columns share one array of codes.
     */
    public CodedColumn map(Mapping mapping) {
        return CodedColumn.mapped(codes, dictionary.size(), mapping);
    }

    /** As {@link #map}, but quicker, for a few different numbers of eight bytes, big-endian. */
    public CodedColumn mapToNumbers(IntToLongFunction mapping) {
        return Recoding.ofNumbers(dictionary.size(), mapping).applyTo(codes);
    }
}
