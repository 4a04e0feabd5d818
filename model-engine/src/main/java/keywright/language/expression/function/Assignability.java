package keywright.language.expression.function;

import java.util.List;
import java.util.stream.IntStream;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.language.types.TupleType;
import keywright.language.types.UserType;
import keywright.language.types.VectorType;

/** How well a value suits the type that receives it, from worst to best. */
public enum Assignability {
    NONE,
    /** Its bytes can be read as the receiving type, as an int's can be as a varint. Nothing is ever converted. */
    LOOSE,
    EXACT;

    /** A frozen value also suits a receiver that is not frozen. */
    public static Assignability of(CqlType given, CqlType receiver) {
        return asDeclared(given, given.isMultiCell() ? receiver : receiver.freeze());
    }

    /** Like {@link #of}, but both must be frozen or neither. */
    public static Assignability asDeclared(CqlType given, CqlType receiver) {
        return given.equals(receiver) ? EXACT : looseIf(reads(receiver, given));
    }

    public static Assignability looseIf(boolean suits) {
        return suits ? LOOSE : NONE;
    }

    public boolean suits() {
        return this != NONE;
    }

    /** The worse of the two. */
    public Assignability and(Assignability other) {
        return compareTo(other) <= 0 ? this : other;
    }

    private static boolean reads(CqlType receiver, CqlType given) {
        if (receiver instanceof NativeType scalar) {
            return receiver == given || scalarReads(scalar, given);
        }
        if (receiver instanceof VectorType || receiver.isMultiCell() != given.isMultiCell()) {
            return receiver.equals(given);
        }
        boolean sameShape =
                receiver.getClass() == given.getClass() || (receiver instanceof TupleType && given instanceof UserType);
        List<CqlType> receivers = receiver.innerTypes();
        List<CqlType> parts = given.innerTypes();
        return sameShape
                && parts.size() <= receivers.size()
                && IntStream.range(0, parts.size()).allMatch(i -> reads(receivers.get(i), parts.get(i)));
    }

    private static boolean scalarReads(NativeType receiver, CqlType given) {
        return switch (receiver) {
            case BLOB -> true;
            case TEXT -> given == NativeType.ASCII;
            case UUID -> given == NativeType.TIMEUUID;
            case VARINT -> given == NativeType.INT || given == NativeType.BIGINT || given == NativeType.TIMESTAMP;
            case BIGINT -> given == NativeType.TIMESTAMP;
            case TIMESTAMP, TIME -> given == NativeType.BIGINT;
            case DATE -> given == NativeType.INT;
            default -> false;
        };
    }
}
