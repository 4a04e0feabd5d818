package keywright.storage.columns;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import keywright.concurrent.Cancellation;
import keywright.concurrent.Workers;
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

    private final Page[] pages;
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

    /** Writes the values from one code up to another, which are those of one page, from a place in an array on. */
    interface PageWriter {
        void write(int from, int to, byte[] array, int base);
    }

    Dictionary(Page[] pages, int size, Lengths lengths) {
        this.pages = pages;
        this.size = size;
        this.lengths = lengths;
        fixedLength = lengths.areEqual() ? lengths.longest() : VARIABLE;
    }

    /** The values of several dictionaries, of which all but the last fill their pages. It shares those pages. */
    static Dictionary joined(List<Dictionary> parts) {
        return new Dictionary(
                parts.stream()
                        .flatMap(part -> Arrays.stream(part.pages, 0, Workers.rangesIn(part.size, PAGE_SIZE)))
                        .toArray(Page[]::new),
                parts.stream().mapToInt(Dictionary::size).sum(),
                parts.stream().map(Dictionary::lengths).reduce(Lengths::with).orElse(new Lengths(0, 0)));
    }

    /** Values of one length, which several threads write in place. As many pages as fit share one of the {@link Slabs}. */
    static Dictionary ofFixedLength(int size, int length, PageWriter writer) {
        Page[] pages = new Page[Workers.rangesIn(size, PAGE_SIZE)];
        int[] offsets = new int[Math.min(size, PAGE_SIZE) + 1];
        Arrays.setAll(offsets, slot -> slot * length);
        int valuesPerSlab = Math.max(1, Slabs.BYTES / PAGE_SIZE / Math.max(1, length)) * PAGE_SIZE;
        Workers.COMMON.forEachRange(size, valuesPerSlab, (from, to) -> {
            byte[] slab = new byte[(to - from) * length];
            for (int first = from; first < to; first += PAGE_SIZE) {
                pages[first >>> PAGE_BITS] = new Page(slab, (first - from) * length, offsets, 0);
            }
        });
        Workers.COMMON.forEachRange(size, PAGE_SIZE, (from, to) -> {
            Page page = pages[from >>> PAGE_BITS];
            writer.write(from, to, page.array(), page.base());
        });
        return new Dictionary(pages, size, size == 0 ? new Lengths(0, 0) : new Lengths(length, length));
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
        return pages[code >>> PAGE_BITS].array();
    }

    public int offset(int code) {
        Page page = pages[code >>> PAGE_BITS];
        return page.base() + page.offset(code & PAGE_MASK);
    }

    public int length(int code) {
        return fixedLength == VARIABLE ? pages[code >>> PAGE_BITS].length(code & PAGE_MASK) : fixedLength;
    }

    /** The first eight bytes of a value, as a big-endian number. */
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
        return find(value, 0);
    }

    /** All codes that have a value. */
    public BitSet findAll(Bytes value) {
        BitSet codes = new BitSet();
        for (OptionalInt code = find(value, 0); code.isPresent(); code = find(value, code.getAsInt() + 1)) {
            codes.set(code.getAsInt());
        }
        return codes;
    }

    private OptionalInt find(Bytes value, int from) {
        int length = value.length();
        boolean possible = length >= lengths.shortest() && length <= lengths.longest();
        for (int first = from; possible && first < size; first = (first | PAGE_MASK) + 1) {
            int code = findInPage(value.array(), first, Math.min(size, (first | PAGE_MASK) + 1));
            if (code >= 0) {
                return OptionalInt.of(code);
            }
        }
        return OptionalInt.empty();
    }

    /** Gives -1 if none of the codes has the value. */
    private int findInPage(byte[] value, int from, int to) {
        Page page = pages[from >>> PAGE_BITS];
        for (int code = from; code < to; code++) {
            if (page.length(code & PAGE_MASK) == value.length) {
                int start = offset(code);
                if (Arrays.equals(page.array(), start, start + value.length, value, 0, value.length)) {
                    return code;
                }
            }
        }
        return -1;
    }

    /** A dictionary with the same codes, for values made from these. */
    public Dictionary map(UnaryOperator<Bytes> mapping) {
        DictionaryBuilder mapped = new DictionaryBuilder();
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
}
