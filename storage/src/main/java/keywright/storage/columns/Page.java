package keywright.storage.columns;

/**
 * Up to {@value Dictionary#PAGE_SIZE} values of a dictionary, end to end. A value's place among them is its <em>slot</em>.
 * Both arrays may hold those of other pages too.
 *
 * @param base where in the array the first value starts
 * @param offsets how far from the base each value starts, and then where the last ends
 * @param firstOffset where this page's entries start in {@code offsets}
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Page(byte[] array, int base, int[] offsets, int firstOffset) {

    /** How far from the base a value starts. */
    int offset(int slot) {
        return offsets[firstOffset + slot];
    }

    int length(int slot) {
        return offset(slot + 1) - offset(slot);
    }
}
