package keywright.storage.store;

import java.util.List;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A partition key, a row's clustering, or the path of a collection's element. Only {@code order} takes part in
 * comparison and equality: the decimals 1.0 and 1.00 are one clustering, spelled in two ways.
 *
 * @param order bytes that sort as the key does; among keys of one kind, none is a prefix of another
 * @param values the values that the key was made from, which the store carries and never reads
 */
public record Key(Bytes order, List<Bytes> values) implements Comparable<Key> {
    /** The clustering of a static row, and of the one row of a partition without clustering columns. */
    public static final Key EMPTY = new Key(Bytes.EMPTY, List.of());

    public Key {
        values = List.copyOf(values);
    }

    /** The first eight order bytes, padded with zeros. Where two keys differ in this, it orders them, as unsigned. */
    public long lead() {
        return leadOf(order);
    }

    /** The same of any order bytes, or of a prefix of some. */
    public static long leadOf(Bytes order) {
        long lead = 0;
        for (int i = 0; i < Long.BYTES; i++) {
            lead = (lead << Byte.SIZE) | (i < order.length() ? Byte.toUnsignedLong(order.get(i)) : 0);
        }
        return lead;
    }

    @Override
    public int compareTo(Key other) {
        return order.compareTo(other.order);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Key key && order.equals(key.order);
    }

    @Override
    public int hashCode() {
        return order.hashCode();
    }
}
