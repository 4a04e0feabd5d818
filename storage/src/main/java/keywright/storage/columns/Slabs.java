package keywright.storage.columns;

import java.util.function.IntFunction;

/**
 * Stores small arrays that will live long in a few large ones, called slabs. A slab is allocated straight in the old
 * generation, on the thread that fills it, whereas the garbage collector would stop all threads to copy each small array
 * there. For one thread at a time.
 *
 * @param <A> a type of array
 */
final class Slabs<A> {
    /** With its header it fits the smallest region of the G1 collector. It is over {@code PretenureSizeThreshold}. */
    static final int BYTES = (1 << 20) - 64;

    /** An array stays alone unless this many like it fit in a slab, since it could leave a wide gap at the end of one. */
    private static final int FEWEST_PER_SLAB = 16;

    /**
     * Arrays stay alone unless they are expected to fill so many slabs. The last slab then adds at most a third to what is
     * stored, which matters because all the columns of a wide file start theirs at the same record.
     */
    private static final int FEWEST_SLABS = 3;

    /** Where a stored array starts. */
    record Place<A>(A array, int start) {}

    private final IntFunction<A> allocation;
    private final int capacity;
    private A slab;
    private int used;
    private int lastLength;
    private long stored;
    private long expected;

    private Slabs(IntFunction<A> allocation, int elementBytes) {
        this.allocation = allocation;
        capacity = BYTES / elementBytes;
        slab = allocation.apply(0);
        used = capacity;
    }

    static Slabs<byte[]> ofBytes() {
        return new Slabs<>(byte[]::new, Byte.BYTES);
    }

    static Slabs<char[]> ofChars() {
        return new Slabs<>(char[]::new, Character.BYTES);
    }

    static Slabs<int[]> ofInts() {
        return new Slabs<>(int[]::new, Integer.BYTES);
    }

    /** The bytes at the end of the last slab that are still free. */
    long unused() {
        return (long) (capacity - used) * (BYTES / capacity);
    }

    /** Says that so many times the elements that were stored so far will be stored in the end. */
    void expectGrowth(double times) {
        expected = Math.round((double) stored * times);
    }

    /** The bytes of a new slab, if another array like the last may need one, and otherwise 0. */
    long nextAllocation() {
        return !staysAlone(lastLength) && capacity - used < capacity / FEWEST_PER_SLAB ? BYTES : 0;
    }

    private boolean staysAlone(int length) {
        return Math.max(stored, expected) < (long) FEWEST_SLABS * capacity
                || length > capacity / FEWEST_PER_SLAB
                || length == 0;
    }

    /** Copies in the first elements of an array. */
    Place<A> store(A source, int length) {
        Place<A> place = reserve(length);
        System.arraycopy(source, 0, place.array(), place.start(), length);
        return place;
    }

    /** Room for so many elements. */
    Place<A> reserve(int length) {
        stored += length;
        lastLength = length;
        if (staysAlone(length)) {
            return new Place<>(allocation.apply(length), 0);
        }
        if (used + length > capacity) {
            slab = allocation.apply(capacity);
            used = 0;
        }
        used += length;
        return new Place<>(slab, used - length);
    }
}
