package keywright.storage.columns;

import static keywright.storage.columns.Dictionary.PAGE_BITS;
import static keywright.storage.columns.Dictionary.PAGE_MASK;
import static keywright.storage.columns.Dictionary.PAGE_SIZE;

import java.util.Arrays;
import keywright.storage.Bytes;

/** Collects a dictionary's values in the order given, without looking for repeats. For one thread at a time. */
public final class DictionaryBuilder {
    private final Slabs<byte[]> fullPages = Slabs.ofBytes();
    private final Slabs<int[]> fullOffsets = Slabs.ofInts();

    /** For each page, as in {@link Dictionary}. The last page is written in a buffer, which the next takes over. */
    private byte[][] arrays = {new byte[0]};

    private int[] bases = new int[1];
    private int[][] offsets = {new int[PAGE_SIZE + 1]};
    private int[] offsetBases = new int[1];
    private int size;
    private int shortest = Integer.MAX_VALUE;
    private int longest;
    private long bytes;

    public int size() {
        return size;
    }

    /** The length of all values together. */
    long bytes() {
        return bytes;
    }

    /** About how much memory it takes. */
    long footprint() {
        return bytes + (long) size * Integer.BYTES + fullPages.unused() + fullOffsets.unused();
    }

    /** The most that the next value may allocate, about: a copy of the last page, or a larger buffer for it. */
    long nextAllocation() {
        return size == 0 ? 0 : 2L * arrays[(size - 1) >>> PAGE_BITS].length;
    }

    /** Gives each value a code of its own, the next in turn. */
    void addAll(ValueBatch batch) {
        int done = 0;
        while (done < batch.size()) {
            int count = Math.min(batch.size() - done, PAGE_SIZE - (size & PAGE_MASK));
            addToPage(batch, done, done + count);
            done += count;
        }
    }

    private void addToPage(ValueBatch batch, int first, int end) {
        int[] ends = batch.ends();
        int from = batch.start(first);
        append(batch.bytes(), from, ends[end - 1] - from);
        int[] starts = offsets[size >>> PAGE_BITS];
        int slot = size & PAGE_MASK;
        int shift = starts[slot] - from;
        int least = shortest;
        int most = longest;
        for (int at = first; at < end; from = ends[at++]) {
            starts[++slot] = ends[at] + shift;
            least = Math.min(least, ends[at] - from);
            most = Math.max(most, ends[at] - from);
        }
        shortest = least;
        longest = most;
        size += end - first;
    }

    int add(ValueBatch batch, int value) {
        return add(batch.bytes(), batch.start(value), batch.ends()[value] - batch.start(value));
    }

    public int add(Bytes value) {
        return add(value.array(), 0, value.length());
    }

    /** Copies a value in, and gives its code. */
    public int add(byte[] source, int from, int length) {
        append(source, from, length);
        return close(length);
    }

    /** Copies in the bytes of one or more values, which all belong in one page. */
    private void append(byte[] source, int from, int length) {
        int page = size >>> PAGE_BITS;
        int slot = size & PAGE_MASK;
        if (slot == 0 && page > 0) {
            turnTo(page);
        }
        int start = offsets[page][slot];
        int end = Math.addExact(start, length);
        if (end > arrays[page].length) {
            arrays[page] = Arrays.copyOf(arrays[page], Math.max(end, start + (start >> 1)));
        }
        System.arraycopy(source, from, arrays[page], start, length);
        bytes += length;
    }

    /** Makes a value of the next bytes that were copied in, and gives its code. */
    private int close(int length) {
        int[] starts = offsets[size >>> PAGE_BITS];
        starts[(size & PAGE_MASK) + 1] = starts[size & PAGE_MASK] + length;
        shortest = Math.min(shortest, length);
        longest = Math.max(longest, length);
        return size++;
    }

    /** Stores the page before, which is full. While all values have one length, the pages share their offsets. */
    private void turnTo(int page) {
        if (page == arrays.length) {
            arrays = Arrays.copyOf(arrays, page * 2);
            bases = Arrays.copyOf(bases, page * 2);
            offsets = Arrays.copyOf(offsets, page * 2);
            offsetBases = Arrays.copyOf(offsetBases, page * 2);
        }
        int full = page - 1;
        arrays[page] = arrays[full];
        offsets[page] = offsets[full];
        Slabs.Place<byte[]> place = fullPages.store(arrays[page], offsets[page][PAGE_SIZE]);
        arrays[full] = place.array();
        bases[full] = place.start();
        Slabs.Place<int[]> ofOffsets = full > 0 && shortest == longest
                ? new Slabs.Place<>(offsets[0], offsetBases[0])
                : fullOffsets.store(offsets[page], PAGE_SIZE + 1);
        offsets[full] = ofOffsets.array();
        offsetBases[full] = ofOffsets.start();
    }

    /**
     * What {@link #holds} needs to know of a value, in one word that is never 0. A value of under eight bytes is its own
     * handle, above a low byte that is odd and tells its length. A longer one's has its offset and twice its length.
     */
    long handle(int code) {
        int length = length(code);
        return length < Long.BYTES
                ? inline(arrays[code >>> PAGE_BITS], bases[code >>> PAGE_BITS] + offset(code), length)
                : (long) offset(code) << Integer.SIZE | (long) length << 1;
    }

    /** A copy of a value, with eight more bytes after it. */
    byte[] padded(int code) {
        int start = bases[code >>> PAGE_BITS] + offset(code);
        return Arrays.copyOfRange(arrays[code >>> PAGE_BITS], start, start + length(code) + Long.BYTES);
    }

    /** Where in its page a value starts. */
    private int offset(int code) {
        return offsets[code >>> PAGE_BITS][placeOfOffset(code)];
    }

    private int length(int code) {
        return offsets[code >>> PAGE_BITS][placeOfOffset(code) + 1] - offset(code);
    }

    private int placeOfOffset(int code) {
        return offsetBases[code >>> PAGE_BITS] + (code & PAGE_MASK);
    }

    private static long inline(byte[] source, int from, int length) {
        return ByteRuns.tail(source, from, length) | (long) length << 1 | 1;
    }

    /** Whether the value that has a code and a handle is the one in an array. */
    boolean holds(int code, long handle, byte[] source, int from, int length) {
        if (length < Long.BYTES) {
            return handle == inline(source, from, length);
        }
        return (int) handle == length << 1
                && ByteRuns.equal(arrays[code >>> PAGE_BITS], start(code, handle), source, from, length);
    }

    /** Brings what {@link #holds} will read into the cache, and gives a sum of it. A handle of 0 is passed over. */
    int prefetch(int code, long handle) {
        if (handle == 0 || (handle & 1) == 1) {
            return 0;
        }
        byte[] array = arrays[code >>> PAGE_BITS];
        int start = start(code, handle);
        return array[start] + array[start + ((int) handle >>> 1) - 1]; // The two often lie in two lines of the cache.
    }

    private int start(int code, long handle) {
        return bases[code >>> PAGE_BITS] + (int) (handle >>> Integer.SIZE);
    }

    /** The dictionary shares this builder's arrays, and is good until another value is added. */
    public Dictionary build() {
        return new Dictionary(
                arrays,
                bases,
                offsets,
                offsetBases,
                size,
                new Dictionary.Lengths(Math.min(shortest, longest), longest));
    }
}
