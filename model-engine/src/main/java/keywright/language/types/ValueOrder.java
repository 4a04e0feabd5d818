package keywright.language.types;

import java.util.List;
import java.util.UUID;
import keywright.language.types.CompositeValues.Part;
import keywright.storage.Bytes;

/** The order in which Cassandra keeps the values of each type. */
final class ValueOrder {
    private ValueOrder() {}

    static int compare(CqlType type, Bytes left, Bytes right) {
        if (left.isEmpty() || right.isEmpty()) {
            return Boolean.compare(!left.isEmpty(), !right.isEmpty());
        }
        return type instanceof NativeType scalar
                ? compareScalars(scalar, left, right)
                : compareParts(CompositeValues.of(type, left), CompositeValues.of(type, right));
    }

    private static int compareScalars(NativeType scalar, Bytes left, Bytes right) {
        return switch (scalar) {
            case ASCII, TEXT, BLOB, INET, DATE, TIME, DURATION -> left.compareTo(right);
            case TINYINT, SMALLINT, INT, BIGINT, COUNTER, TIMESTAMP ->
                Long.compare(Values.toLong(left), Values.toLong(right));
            case BOOLEAN -> Boolean.compare(Values.toBoolean(left), Values.toBoolean(right));
            case FLOAT -> Float.compare(Values.toFloat(left), Values.toFloat(right));
            case DOUBLE -> Double.compare(Values.toDouble(left), Values.toDouble(right));
            case VARINT -> Values.toVarint(left).compareTo(Values.toVarint(right));
            case DECIMAL -> Values.toDecimal(left).compareTo(Values.toDecimal(right));
            case UUID, TIMEUUID -> compareUuids(scalar, Values.toUuid(left), Values.toUuid(right));
        };
    }

    private static int compareUuids(NativeType type, UUID left, UUID right) {
        int order = Long.compareUnsigned(highRank(left), highRank(right));
        return order != 0 ? order : Long.compareUnsigned(lowRank(type, left), lowRank(type, right));
    }

    /** The high half of a UUID as an unsigned rank: by version, and then by time or else by its other bits. */
    static long highRank(UUID uuid) {
        long high = uuid.getMostSignificantBits();
        long rest = uuid.version() == 1 ? uuid.timestamp() : high >>> 16 << 12 | (high & 0xfff);
        return (long) uuid.version() << 60 | rest;
    }

    /** The low half of a UUID as an unsigned rank. A timeuuid compares these bytes as signed, and a uuid does not. */
    static long lowRank(NativeType type, UUID uuid) {
        long low = uuid.getLeastSignificantBits();
        return type == NativeType.TIMEUUID ? low ^ 0x8080808080808080L : low;
    }

    private static int compareParts(List<Part> left, List<Part> right) {
        for (int i = 0; i < Math.min(left.size(), right.size()); i++) {
            Bytes first = left.get(i).value();
            Bytes second = right.get(i).value();
            int order = first == null || second == null
                    ? Boolean.compare(first != null, second != null)
                    : compare(left.get(i).type(), first, second);
            if (order != 0) {
                return order;
            }
        }
        return Integer.compare(left.size(), right.size());
    }
}
