package keywright.engine.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;
import keywright.language.types.TupleType;
import keywright.language.types.UserType;
import keywright.language.types.Values;
import keywright.language.types.VectorType;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** Reads a value as another type, as if its text had been typed in again: the int 7 is the text '7', and back. */
final class ValueConversion {
    /** Their text forms take a plain number too, as a count since some epoch, which is not what the number meant. */
    private static final Set<CqlType> NOT_NUMBERS = Set.of(NativeType.DATE, NativeType.TIME);

    private ValueConversion() {}

    /** Empty if the value does not fit. */
    static Optional<Bytes> of(Bytes value, CqlType from, CqlType to) {
        try {
            return Optional.of(convert(value, from, to));
        } catch (Refusal doesNotFit) {
            return Optional.empty();
        }
    }

    private static Bytes convert(Bytes value, CqlType from, CqlType to) {
        if (StorageShape.readsAs(from.freeze(), to.freeze())) {
            return value;
        }
        if (value.isEmpty()) {
            require(to instanceof NativeType scalar && scalar.isString());
            return value;
        }
        if (from instanceof NativeType scalar) {
            require(!scalar.isNumber() || !NOT_NUMBERS.contains(to));
            return to.parse(from.display(value));
        }
        if (hasComponents(from) && hasComponents(to)) {
            return components(value, from.innerTypes(), to.innerTypes());
        }
        if (from instanceof MapType before && to instanceof MapType after) {
            return entries(value, before, after);
        }
        return isSequence(from) && isSequence(to) ? elements(value, from, to) : to.parse(from.toJson(value));
    }

    private static boolean hasComponents(CqlType type) {
        return type instanceof TupleType || type instanceof UserType;
    }

    private static boolean isSequence(CqlType type) {
        return !hasComponents(type) && type.innerTypes().size() == 1;
    }

    private static Bytes components(Bytes value, List<CqlType> from, List<CqlType> to) {
        List<@Nullable Bytes> before = CompositeValues.components(value, from.size());
        List<@Nullable Bytes> after = new ArrayList<>();
        for (int i = 0; i < before.size(); i++) {
            Bytes component = before.get(i);
            if (i < to.size()) {
                after.add(component == null ? null : convert(component, from.get(i), to.get(i)));
            } else {
                require(component == null);
            }
        }
        return CompositeValues.tuple(after);
    }

    private static Bytes entries(Bytes value, MapType from, MapType to) {
        List<Map.Entry<Bytes, Bytes>> entries = CompositeValues.entries(value).stream()
                .map(entry -> Map.entry(
                        convert(entry.getKey(), from.key(), to.key()),
                        convert(entry.getValue(), from.value(), to.value())))
                .toList();
        return withAll(entries.size(), CompositeValues.map(to.key(), entries));
    }

    private static Bytes elements(Bytes value, CqlType from, CqlType to) {
        List<Bytes> before = from instanceof VectorType vector
                ? CompositeValues.elements(vector, value)
                : CompositeValues.elements(value);
        List<Bytes> after = before.stream()
                .map(element -> convert(
                        element, from.innerTypes().get(0), to.innerTypes().get(0)))
                .toList();
        if (to instanceof VectorType vector) {
            return CompositeValues.vector(vector, after);
        }
        return to instanceof SetType set
                ? withAll(after.size(), CompositeValues.set(set.element(), after))
                : CompositeValues.list(after);
    }

    /** A set or a map in which two items have become one has lost something. */
    private static Bytes withAll(int count, Bytes collection) {
        require(collection.startsWith(Values.ofInt(count)));
        return collection;
    }

    private static void require(boolean fits) {
        if (!fits) {
            throw new Refusal(ErrorCode.TYPE_MISMATCH, "The value does not fit its column's new type.", "");
        }
    }
}
