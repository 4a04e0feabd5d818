package keywright.storage.store;

import java.util.Arrays;
import keywright.storage.Bytes;

/** A place between keys: just before, or just after, all those whose order bytes begin with a prefix. */
public record Bound(Bytes prefix, boolean isAfter) implements Comparable<Bound> {
    public static final Bound FIRST = before(Bytes.EMPTY);
    public static final Bound LAST = after(Bytes.EMPTY);

    public static Bound before(Bytes prefix) {
        return new Bound(prefix, false);
    }

    public static Bound after(Bytes prefix) {
        return new Bound(prefix, true);
    }

    /** Whether the key comes later than this place. A key is never at a bound: it is on one side of it. */
    public boolean precedes(Key key) {
        return (prefix.isEmpty() || key.order().startsWith(prefix)) ? !isAfter : prefix.compareTo(key.order()) < 0;
    }

    @Override
    public int compareTo(Bound other) {
        int difference = Arrays.mismatch(prefix.array(), other.prefix.array());
        if (difference < 0) {
            return Boolean.compare(isAfter, other.isAfter);
        }
        if (difference == prefix.length()) {
            return isAfter ? 1 : -1;
        }
        if (difference == other.prefix.length()) {
            return other.isAfter ? -1 : 1;
        }
        return Byte.compareUnsigned(prefix.get(difference), other.prefix.get(difference));
    }
}
