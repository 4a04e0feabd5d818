package keywright.storage.columns;

import static keywright.storage.columns.Dictionary.PAGE_BITS;
import static keywright.storage.columns.Dictionary.PAGE_MASK;
import static keywright.storage.columns.Dictionary.PAGE_SIZE;

import java.util.Arrays;
import keywright.storage.Bytes;

/** Collects a dictionary's values in the order given, without looking for repeats. For one thread at a time. */
public final class DictionaryBuilder {
    private final Slabs<byte[]> fullPages = Slabs.ofBytes();

    /** For each page, as in {@link Dictionary}. The last page is written in a buffer, which the next takes over. */
    private byte[][] arrays = {new byte[0]};

    private int[] bases = new int[1];
    private int[][] offsets = {new int[PAGE_SIZE + 1]};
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

    /** The most that the next value may allocate, about: a copy of the last page, or a larger buffer for it. */
    long nextAllocation() {
        return size == 0 ? 0 : 2L * arrays[(size - 1) >>> PAGE_BITS].length;
    }

    /** Gives each value a code of its own. */
    int[] addAll(ValueBatch batch) {
        int[] codes = new int[batch.size()];
        int done = 0;
        while (done < codes.length) {
            int count = Math.min(codes.length - done, PAGE_SIZE - (size & PAGE_MASK));
            addToPage(batch, done, done + count, codes);
            done += count;
        }
        return codes;
    }

    private void addToPage(ValueBatch batch, int first, int end, int[] codes) {
        int[] ends = batch.ends();
        int from = batch.start(first);
        append(batch.bytes(), from, ends[end - 1] - from);
        for (int at = first; at < end; from = ends[at++]) {
            codes[at] = close(ends[at] - from);
        }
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
        }
        int full = page - 1;
        arrays[page] = arrays[full];
        offsets[page] = offsets[full];
        Slabs.Place<byte[]> place = fullPages.store(arrays[page], offsets[page][PAGE_SIZE]);
        arrays[full] = place.array();
        bases[full] = place.start();
        offsets[full] = full > 0 && shortest == longest ? offsets[0] : offsets[page].clone();
    }

    /** Brings the places of some values into the cache, and then the values. Gives the sum of what it read. */
    int prefetch(int[] codes, int from, int to) {
        int sum = 0;
        for (int at = from; at < to; at++) {
            sum += offset(Math.max(0, codes[at]));
        }
        for (int at = from; at < to; at++) {
            sum += outerBytes(Math.max(0, codes[at]));
        }
        return sum;
    }

    private int offset(int code) {
        return offsets[code >>> PAGE_BITS][code & PAGE_MASK];
    }

    /** The sum of the first and the last byte of a value, which often lie in two lines of the cache. */
    private int outerBytes(int code) {
        int page = code >>> PAGE_BITS;
        int from = bases[page] + offsets[page][code & PAGE_MASK];
        int to = bases[page] + offsets[page][(code & PAGE_MASK) + 1];
        return from < to ? arrays[page][from] + arrays[page][to - 1] : 0;
    }

    boolean holds(int code, byte[] source, int from, int length) {
        int page = code >>> PAGE_BITS;
        int[] starts = offsets[page];
        int slot = code & PAGE_MASK;
        return starts[slot + 1] - starts[slot] == length
                && ByteRuns.equal(arrays[page], bases[page] + starts[slot], source, from, length);
    }

    /** The dictionary shares this builder's arrays, so no value may be added afterwards. */
    public Dictionary build() {
        return new Dictionary(
                arrays, bases, offsets, size, new Dictionary.Lengths(Math.min(shortest, longest), longest));
    }
}
