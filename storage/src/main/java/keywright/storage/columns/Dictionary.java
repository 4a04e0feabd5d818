package keywright.storage.columns;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import keywright.concurrent.Cancellation;
import keywright.storage.Bytes;

/**
 * Runs of bytes, numbered from 0. Immutable.
 *
 * <p>The values lie end to end in pages of {@value #PAGE_SIZE}. Loops over many values read them in place, through
 * {@link #array}, {@link #offset} and {@link #length}.
 */
public final class Dictionary {
    /** What {@link #fixedLength} gives when the values differ in length. */
    public static final int VARIABLE = -1;

    static final int PAGE_BITS = 10;
    static final int PAGE_SIZE = 1 << PAGE_BITS;
    static final int PAGE_MASK = PAGE_SIZE - 1;

    private final byte[][] pages;
    /** For each page, where each value starts and where the last ends. Empty when the length is fixed. */
    private final int[][] offsets;

    private final int size;
    private final Lengths lengths;
    private final int fixedLength;

    @SuppressWarnings(
            "UnusedVariable") // Stores the result of prefetching, so that the JIT compiler cannot remove those reads.
    private int fetched;

    /** The least and the greatest length of some values. */
    public record Lengths(int shortest, int longest) {
        boolean areEqual() {
            return shortest == longest;
        }

        Lengths with(Lengths others) {
            return new Lengths(Math.min(shortest, others.shortest), Math.max(longest, others.longest));
        }
    }

    private Dictionary(byte[][] pages, int[][] offsets, int size, Lengths lengths) {
        this.lengths = lengths;
        fixedLength = lengths.areEqual() ? lengths.longest() : VARIABLE;
        this.pages = pages;
        this.offsets = fixedLength == VARIABLE ? offsets : new int[0][];
        this.size = size;
    }

    /** The values of several dictionaries, of which all but the last fill their pages. It shares those pages. */
    static Dictionary joined(List<Dictionary> parts) {
        List<byte[]> pages = new ArrayList<>();
        List<int[]> offsets = new ArrayList<>();
        Lengths lengths =
                parts.stream().map(Dictionary::lengths).reduce(Lengths::with).orElse(new Lengths(0, 0));
        int size = 0;
        for (Dictionary part : parts) {
            for (int first = 0; first < part.size; first += PAGE_SIZE) {
                pages.add(part.array(first));
                if (!lengths.areEqual()) {
                    offsets.add(part.offsetsOfPage(first >>> PAGE_BITS));
                }
            }
            size += part.size;
        }
        return new Dictionary(pages.toArray(byte[][]::new), offsets.toArray(int[][]::new), size, lengths);
    }

    /** Values of one length, given as pages that are full but for the last. It takes them without copying. */
    static Dictionary ofFixedLength(byte[][] pages, int size, int length) {
        return new Dictionary(pages, new int[0][], size, size == 0 ? new Lengths(0, 0) : new Lengths(length, length));
    }

    private int[] offsetsOfPage(int page) {
        return fixedLength == VARIABLE
                ? offsets[page]
                : IntStream.rangeClosed(0, PAGE_SIZE)
                        .map(slot -> slot * fixedLength)
                        .toArray();
    }

    public int size() {
        return size;
    }

    public Lengths lengths() {
        return lengths;
    }

    /** The length that every value has, or {@link #VARIABLE}. */
    public int fixedLength() {
        return fixedLength;
    }

    /** A copy of a value. */
    public Bytes get(int code) {
        int from = offset(code);
        return Bytes.copyOf(array(code), from, from + length(code));
    }

    /** The array that holds a value among others: the caller must only read it. */
    public byte[] array(int code) {
        return pages[code >>> PAGE_BITS];
    }

    public int offset(int code) {
        return fixedLength == VARIABLE
                ? offsets[code >>> PAGE_BITS][code & PAGE_MASK]
                : (code & PAGE_MASK) * fixedLength;
    }

    public int length(int code) {
        if (fixedLength != VARIABLE) {
            return fixedLength;
        }
        int[] starts = offsets[code >>> PAGE_BITS];
        return starts[(code & PAGE_MASK) + 1] - starts[code & PAGE_MASK];
    }

    /** A value of eight bytes, as a big-endian number. */
    public long number(int code) {
        return ByteRuns.number(array(code), offset(code));
    }

    /** Brings some values into the cache. No read here waits for another, so it takes little longer than one. */
    public void prefetch(int[] codes) {
        int sum = 0;
        for (int code : codes) {
            sum += code < 0 || length(code) == 0 ? 0 : array(code)[offset(code)];
        }
        fetched = sum;
    }

    /** The first code that has a value. It looks through them all. */
    public OptionalInt find(Bytes value) {
        int length = value.length();
        boolean possible = length >= lengths.shortest() && length <= lengths.longest();
        for (int code = 0; possible && code < size; code++) {
            if (length(code) == length
                    && Arrays.equals(array(code), offset(code), offset(code) + length, value.array(), 0, length)) {
                return OptionalInt.of(code);
            }
        }
        return OptionalInt.empty();
    }

    /** A dictionary with the same codes, for values made from these. */
    public Dictionary map(UnaryOperator<Bytes> mapping) {
        Builder mapped = new Builder();
        for (int code = 0; code < size; code++) {
            if ((code & PAGE_MASK) == 0) {
                Cancellation.check();
            }
            mapped.add(mapping.apply(get(code)));
        }
        return mapped.build();
    }

    /** For each code, how many distinct values sort before its value, as unsigned bytes. Equal values share a rank. */
    public int[] ranks() {
        return new ByteOrderSort(this).ranks();
    }

    /** Collects values in the order given, without looking for repeats. */
    public static final class Builder {
        private byte[][] pages = new byte[1][];
        private int[][] offsets = new int[1][];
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

        /** The most that the next value may allocate: a trimmed copy of the last page, and a new page as long. */
        long nextAllocation() {
            return size == 0 ? 0 : 2L * pages[(size - 1) >>> PAGE_BITS].length;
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
            if (slot == 0) {
                startPage(page);
            }
            int start = offsets[page][slot];
            int end = Math.addExact(start, length);
            if (end > pages[page].length) {
                pages[page] = Arrays.copyOf(pages[page], Math.max(end, start + (start >> 1)));
            }
            System.arraycopy(source, from, pages[page], start, length);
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

        /** Trims the page before, and expects the new one to need as much room. */
        private void startPage(int page) {
            if (page == pages.length) {
                pages = Arrays.copyOf(pages, page * 2);
                offsets = Arrays.copyOf(offsets, page * 2);
            }
            int expected = page == 0 ? 0 : offsets[page - 1][PAGE_SIZE];
            if (page > 0 && pages[page - 1].length > expected) {
                pages[page - 1] = Arrays.copyOf(pages[page - 1], expected);
            }
            pages[page] = new byte[expected];
            offsets[page] = new int[PAGE_SIZE + 1];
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
            byte[] page = pages[code >>> PAGE_BITS];
            int from = offset(code);
            int to = offsets[code >>> PAGE_BITS][(code & PAGE_MASK) + 1];
            return from < to ? page[from] + page[to - 1] : 0;
        }

        boolean holds(int code, byte[] source, int from, int length) {
            int[] starts = offsets[code >>> PAGE_BITS];
            int slot = code & PAGE_MASK;
            return starts[slot + 1] - starts[slot] == length
                    && ByteRuns.equal(pages[code >>> PAGE_BITS], starts[slot], source, from, length);
        }

        public Dictionary build() {
            return new Dictionary(pages, offsets, size, new Lengths(Math.min(shortest, longest), longest));
        }
    }
}
