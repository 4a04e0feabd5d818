package keywright.language.ddl;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import keywright.language.schema.TypeShapes;
import keywright.language.types.CqlType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;
import keywright.language.types.TupleType;
import keywright.language.types.UserType;
import keywright.language.types.VectorType;

/** Which types can stand in for which, in Cassandra's judgement. */
final class TypeCompatibility {
    private TypeCompatibility() {}

    /** Whether a column of one type can read the cells that a dropped column of another has left on disk. */
    static boolean readsCellsOf(CqlType type, CqlType dropped) {
        if (type.isMultiCell() != dropped.isMultiCell() || !type.fixedLength().equals(dropped.fixedLength())) {
            return false;
        }
        if (type.isCollection() || dropped.isCollection()) {
            return type.getClass() == dropped.getClass()
                    && readsValuesOf(type, dropped)
                    && (type instanceof SetType || readsCellsOf(last(type), last(dropped)));
        }
        return readsValuesOf(type, dropped);
    }

    private static CqlType last(CqlType collection) {
        return collection.innerTypes().get(collection.innerTypes().size() - 1);
    }

    /** Whether the type reads all values of the other, and sorts them in the same order. */
    static boolean sortsLike(CqlType type, CqlType other) {
        if (type instanceof NativeType) {
            return type == other
                    || (type == NativeType.TEXT && other == NativeType.ASCII)
                    || (type == NativeType.BLOB && (other == NativeType.ASCII || other == NativeType.TEXT));
        }
        return type instanceof VectorType ? type.equals(other) : partsMatch(type, other, TypeCompatibility::sortsLike);
    }

    /** A dropped column outlives its user types, so Cassandra remembers them as tuples. */
    static CqlType withoutUserTypes(CqlType type) {
        CqlType plain = TypeShapes.mapParts(type, TypeCompatibility::withoutUserTypes);
        return plain instanceof UserType
                ? new TupleType(plain.innerTypes().stream().map(CqlType::freeze).toList())
                : plain;
    }

    private static boolean readsValuesOf(CqlType type, CqlType other) {
        if (type == NativeType.BLOB || sortsLike(type, other)) {
            return true;
        }
        if (type instanceof MapType map && other instanceof MapType old) {
            return sortsLike(map.key(), old.key()) && readsValuesOf(map.value(), old.value());
        }
        if (type instanceof SetType || type instanceof VectorType) {
            return false;
        }
        if (!(type instanceof NativeType scalar)) {
            return partsMatch(type, other, TypeCompatibility::readsValuesOf);
        }
        return switch (scalar) {
            case BIGINT -> other == NativeType.TIMESTAMP;
            case TIMESTAMP, TIME -> other == NativeType.BIGINT;
            case DATE -> other == NativeType.INT;
            case UUID -> other == NativeType.TIMEUUID;
            case VARINT -> other == NativeType.INT || other == NativeType.BIGINT || other == NativeType.TIMESTAMP;
            default -> false;
        };
    }

    /** A tuple or user type may have grown at its end. */
    private static boolean partsMatch(CqlType type, CqlType other, BiPredicate<CqlType, CqlType> match) {

        List<CqlType> parts = type.innerTypes();
        List<CqlType> others = other.innerTypes();
        return type.getClass() == other.getClass()
                && parts.size() >= others.size()
                && IntStream.range(0, others.size()).allMatch(i -> match.test(parts.get(i), others.get(i)));
    }
}
