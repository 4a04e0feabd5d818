package keywright.storage.columns;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;
import java.util.function.IntToLongFunction;
import java.util.function.LongUnaryOperator;
import keywright.concurrent.Workers;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A value for each row, as a code into a dictionary that may hold a value several times. Immutable. A column in which
 * few rows have a value is sparse: it keeps the codes of only those.
 */
public sealed class ValueColumn permits CodedColumn {
    /** The code of a row that has no value. */
    public static final int UNSET = -1;

    private final CodeArray kept;
    private final @Nullable SparseRows sparse;
    private final Dictionary dictionary;
    private final int unsetCount;
    private volatile SoftReference<int[]> spread = new SoftReference<>(null);

    /** @param sparse the rows that the codes belong to; null if there is one for each row */
    ValueColumn(CodeArray codes, @Nullable SparseRows sparse, Dictionary dictionary) {
        this(codes, sparse, dictionary, codes.countUnset() + (sparse == null ? 0 : sparse.size() - codes.size()));
    }

    /** For a caller that knows how many rows are unset. */
    ValueColumn(CodeArray codes, @Nullable SparseRows sparse, Dictionary dictionary, int unsetCount) {
        kept = codes;
        this.sparse = sparse;
        this.dictionary = dictionary;
        this.unsetCount = unsetCount;
    }

    /** The number of rows. */
    public int size() {
        return sparse == null ? kept.size() : sparse.size();
    }

    public int code(int row) {
        int place = sparse == null ? row : sparse.placeOf(row);
        return place < 0 ? UNSET : kept.get(place);
    }

    /**
     * The code of each row. Not a copy: the caller must only read it. Most columns have to make it, so work on all of a
     * table's columns uses {@link #code}, {@link #codes(int, int)} or {@link #forEachSet}.
     */
    public int[] codes() {
        int[] codes = sparse == null ? kept.toInts() : spread.get();
        if (codes != null) {
            return codes;
        }
        int[] all = new int[size()];
        Arrays.fill(all, UNSET);
        forEachSet(0, all.length, row -> all[row] = code(row));
        spread = new SoftReference<>(all);
        return all;
    }

    /** The codes from one row up to another. */
    public int[] codes(int from, int to) {
        int[] codes = new int[to - from];
        if (sparse == null) {
            kept.copy(from, to, codes, 0);
        } else {
            Arrays.setAll(codes, place -> code(from + place));
        }
        return codes;
    }

    /** Widens the codes now, so that {@link #codes()} need not. A sparse column stays sparse. */
    public void readyCodes() {
        int[] unused = kept.toInts();
    }

    /** Visits the rows that have a value, in order, from one row up to another. */
    public void forEachSet(int from, int to, IntConsumer action) {
        for (long start = from; start < to; start += Workers.CHUNK) {
            for (int row : setRows((int) start, (int) Math.min(to, start + Workers.CHUNK))) {
                action.accept(row);
            }
        }
    }

    /** The rows that have a value, in order, from one row up to another. */
    public int[] setRows(int from, int to) {
        int first = sparse == null ? from : sparse.placeFrom(from);
        int end = sparse == null ? to : sparse.placeFrom(to);
        int[] rows = new int[end - first];
        int count = 0;
        // Gaps fall at random, so a branch on them would be mispredicted.
        for (int place = first; place < end; place++) {
            rows[count] = sparse == null ? place : sparse.row(place);
            count += ~kept.get(place) >>> 31;
        }
        return Arrays.copyOf(rows, count);
    }

    final CodeArray keptCodes() {
        return kept;
    }

    final @Nullable SparseRows sparseRows() {
        return sparse;
    }

    public Dictionary dictionary() {
        return dictionary;
    }

    public int unsetCount() {
        return unsetCount;
    }

    public @Nullable Bytes value(int row) {
        int code = code(row);
        return code == UNSET ? null : dictionary.get(code);
    }

    /** The codes of some rows. */
    public int[] codesOf(int[] rows) {
        return sparse == null
                ? kept.pick(rows)
                : Arrays.stream(rows).map(this::code).toArray();
    }

    /** Brings the values of some rows into the cache. */
    public void prefetch(int[] rows) {
        dictionary.prefetch(codesOf(rows));
    }

    /** The same values, with one code for each. */
    public CodedColumn coded() {
        return Recoding.withoutRepeats(dictionary).coding(this);
    }

    /** This column with the rows that have some codes made unset, over the same dictionary. */
    public ValueColumn unsetting(BitSet unwanted) {
        if (unwanted.isEmpty()) {
            return this;
        }
        int[] newCodes = new int[dictionary.size()];
        Arrays.setAll(newCodes, code -> unwanted.get(code) ? UNSET : code);
        return withCodes(kept.recoded(newCodes), sparse);
    }

    /** This column less some rows, over the same dictionary. */
    public ValueColumn without(BitSet rows) {
        if (sparse != null) {
            IntArrayList places = new IntArrayList();
            SparseRows staying = sparse.without(rows, places);
            return withCodes(new CodeArray(kept.pick(places.toIntArray())), staying);
        }
        int[] rest = new int[kept.size() - rows.cardinality()];
        for (int place = 0, from = rows.nextClearBit(0); place < rest.length; ) {
            int gap = rows.nextSetBit(from);
            int to = gap < 0 ? kept.size() : gap;
            kept.copy(from, to, rest, place);
            place += to - from;
            from = rows.nextClearBit(to);
        }
        return withCodes(new CodeArray(rest), null);
    }

    /** Other rows over the same dictionary. They are a {@link CodedColumn} if this is one. */
    ValueColumn withCodes(CodeArray codes, @Nullable SparseRows rows) {
        return new ValueColumn(codes, rows, dictionary);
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
        return Recoding.of(dictionary.size(), mapping).coding(this);
    }

    /** Makes a value of a fixed length from the bytes of another, with no object for either. */
    @FunctionalInterface
    public interface ArrayMapping {
        /** Writes the new value, and says whether it could. If not, what it wrote means nothing. */
        boolean map(byte[] old, int from, int to, byte[] target, int at);

        /** The new value, which has a length, on its own; null if it could not be made. */
        default @Nullable Bytes map(byte[] old, int from, int to, int length) {
            byte[] value = new byte[length];
            return map(old, from, to, value, 0) ? Bytes.wrap(value) : null;
        }
    }

    /** As {@link #map}, but it does not look for new values that are equal. */
    public ValueColumn convert(Mapping mapping) {
        return Recoding.withRepeats(dictionary.size(), mapping).applyTo(this);
    }

    /** The same, and quicker if the new values all have one length. The general mapping gets those that the quick one leaves. */
    public ValueColumn convert(int length, ArrayMapping quick, Mapping general) {
        return Recoding.ofLength(dictionary, length, quick, general).applyTo(this);
    }

    /**
     * As {@link #map}, but quicker, for a few different numbers of eight bytes, big-endian.
     *
     * @param merging is then applied to those few, and may be slow
     */
    public CodedColumn mapToNumbers(IntToLongFunction mapping, LongUnaryOperator merging) {
        return Numbering.mapped(this, mapping, merging);
    }
}
