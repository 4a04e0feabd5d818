package keywright.engine.execute;

import java.util.Arrays;
import java.util.Comparator;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;

/**
 * Compares values by the order of a type that is not theirs, as Cassandra 5.0 does in a few places. Bytes on which that
 * order would fail are compared as unsigned bytes.
 */
record MismatchedComparator(CqlType type) implements Comparator<Bytes> {
    private static final int UUID_LENGTH = 16;

    @Override
    public int compare(Bytes left, Bytes right) {
        if (!(type instanceof NativeType scalar)) {
            return left.compareTo(right);
        }
        if (scalar == NativeType.UUID || scalar == NativeType.TIMEUUID) {
            return left.length() == UUID_LENGTH && right.length() == UUID_LENGTH
                    ? scalar.compare(left, right)
                    : Boolean.compare(left.length() == UUID_LENGTH, right.length() == UUID_LENGTH);
        }
        if (left.isEmpty() || right.isEmpty()) {
            return left.compareTo(right);
        }
        return switch (scalar) {
            case SMALLINT, INT, BIGINT, COUNTER, TIMESTAMP ->
                left.get(0) == right.get(0) ? left.compareTo(right) : Byte.compare(left.get(0), right.get(0));
            case BOOLEAN, TINYINT, FLOAT, DOUBLE -> {
                int width = scalar.fixedLength().orElse(Byte.BYTES);
                yield scalar.compare(start(left, width), start(right, width));
            }
            case VARINT -> scalar.compare(left, right);
            case DECIMAL ->
                Math.min(left.length(), right.length()) < Integer.BYTES
                        ? left.compareTo(right)
                        : scalar.compare(left, right);
            default -> left.compareTo(right);
        };
    }

    private static Bytes start(Bytes value, int width) {
        return Bytes.wrap(Arrays.copyOf(value.array(), width));
    }
}
