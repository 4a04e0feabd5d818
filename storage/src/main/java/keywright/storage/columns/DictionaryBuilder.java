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

    /** The values of the last page, and their offsets. The next page takes both arrays over. */
    private byte[] buffer = {};

    private final int[] offsets = new int[PAGE_SIZE + 1];
    private Page[] pages = {new Page(buffer, 0, offsets, 0)};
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

    /** The most that the next value may allocate, about: a copy of the last page or a larger buffer for it, and new slabs. */
    long nextAllocation() {
        return 2L * buffer.length + fullPages.nextAllocation() + fullOffsets.nextAllocation();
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
        for (int at = first; at < end; from = ends[at++]) {
            close(ends[at] - from);
        }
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
        int start = offsets[slot];
        int end = Math.addExact(start, length);
        if (end > buffer.length) {
            buffer = Arrays.copyOf(buffer, Math.max(end, start + (start >> 1)));
            pages[page] = new Page(buffer, 0, offsets, 0);
        }
        System.arraycopy(source, from, buffer, start, length);
        bytes += length;
    }

    /** Makes a value of the next bytes that were copied in, and gives its code. */
    private int close(int length) {
        int slot = size & PAGE_MASK;
        offsets[slot + 1] = offsets[slot] + length;
        shortest = Math.min(shortest, length);
        longest = Math.max(longest, length);
        return size++;
    }

    /** Stores the page before, which is full. While all values have one length, the pages share their offsets. */
    private void turnTo(int page) {
        if (page == pages.length) {
            pages = Arrays.copyOf(pages, page * 2);
        }
        int full = page - 1;
        pages[page] = pages[full];
        Slabs.Place<byte[]> ofValues = fullPages.store(buffer, offsets[PAGE_SIZE]);
        Slabs.Place<int[]> ofOffsets = full > 0 && shortest == longest
                ? new Slabs.Place<>(pages[0].offsets(), pages[0].firstOffset())
                : fullOffsets.store(offsets, offsets.length);
        pages[full] = new Page(ofValues.array(), ofValues.start(), ofOffsets.array(), ofOffsets.start());
    }

    /**
     * What {@link #holds} needs to know of a value, in one word that is never 0. A value of under eight bytes is its own
     * handle, above a low byte that is odd and tells its length. A longer one's has its offset and twice its length.
     */
    long handle(int code) {
        Page page = pages[code >>> PAGE_BITS];
        int offset = page.offset(code & PAGE_MASK);
        int length = page.length(code & PAGE_MASK);
        return length < Long.BYTES
                ? inline(page.array(), page.base() + offset, length)
                : (long) offset << Integer.SIZE | (long) length << 1;
    }

    /** A copy of a value, with eight more bytes after it. */
    byte[] padded(int code) {
        Page page = pages[code >>> PAGE_BITS];
        int start = page.base() + page.offset(code & PAGE_MASK);
        return Arrays.copyOfRange(page.array(), start, start + page.length(code & PAGE_MASK) + Long.BYTES);
    }

    private static long inline(byte[] source, int from, int length) {
        return ByteRuns.tail(source, from, length) | (long) length << 1 | 1;
    }

    /** Whether the value that has a code and a handle is the one in an array. */
    boolean holds(int code, long handle, byte[] source, int from, int length) {
        if (length < Long.BYTES) {
            return handle == inline(source, from, length);
        }
        if ((int) handle != length << 1) {
            return false;
        }
        Page page = pages[code >>> PAGE_BITS];
        return ByteRuns.equal(page.array(), start(page, handle), source, from, length);
    }

    /** Brings what {@link #holds} will read into the cache, and gives a sum of it. A handle of 0 is passed over. */
    int prefetch(int code, long handle) {
        if (handle == 0 || (handle & 1) == 1) {
            return 0;
        }
        Page page = pages[code >>> PAGE_BITS];
        byte[] array = page.array();
        int start = start(page, handle);
        return array[start] + array[start + ((int) handle >>> 1) - 1]; // The two often lie in two lines of the cache.
    }

    private static int start(Page page, long handle) {
        return page.base() + (int) (handle >>> Integer.SIZE);
    }

    /** The dictionary shares this builder's arrays, and is good until another value is added. */
    public Dictionary build() {
        return new Dictionary(pages, size, new Dictionary.Lengths(Math.min(shortest, longest), longest));
    }
}
