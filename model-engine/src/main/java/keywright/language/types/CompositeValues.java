package keywright.language.types;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Packs and unpacks the values that hold other values.
 *
 * <p>A collection is a 32-bit count and then its parts, each after its 32-bit length; a map's parts are its keys and
 * values in turn. A tuple or a user type has no count, gives a null part the length -1, and may stop early. A vector is
 * just its elements, each after a variable-length size unless their type has a fixed length.
 */
public final class CompositeValues {
    private CompositeValues() {}

    /**
     * The value of a list, or of a set whose elements are already distinct and in order. Only a list that a selector
     * makes, such as the TTLs of a collection, may hold null.
     */
    public static Bytes list(Collection<? extends @Nullable Bytes> elements) {
        return counted(elements.size(), elements);
    }

    /** The value of a set: the elements are sorted, and repeated ones dropped. */
    public static Bytes set(CqlType element, Collection<Bytes> elements) {
        Set<Bytes> sorted = new TreeSet<>(element::compare);
        sorted.addAll(elements);
        return list(sorted);
    }

    /** The value of a map: the entries are sorted, and of two with one key the later wins. */
    public static Bytes map(CqlType key, Collection<Map.Entry<Bytes, Bytes>> entries) {
        Map<Bytes, Bytes> sorted = new TreeMap<>(key::compare);
        entries.forEach(entry -> sorted.put(entry.getKey(), entry.getValue()));
        List<Bytes> parts = new ArrayList<>(2 * sorted.size());
        for (Map.Entry<Bytes, Bytes> entry : sorted.entrySet()) {
            parts.add(entry.getKey());
            parts.add(entry.getValue());
        }
        return counted(sorted.size(), parts);
    }

    /** The value of a list, a set or a map, from its parts in any order. */
    public static Bytes collection(CqlType type, List<Bytes> parts) {
        int step = type instanceof MapType ? 2 : 1;
        CqlType first = type.innerTypes().get(0);
        if (type instanceof ListType || ascend(first, parts, step)) {
            return counted(parts.size() / step, parts);
        }
        if (type instanceof SetType) {
            return set(first, parts);
        }
        List<Map.Entry<Bytes, Bytes>> entries = new ArrayList<>();
        for (int key = 0; key < parts.size(); key += 2) {
            entries.add(Map.entry(parts.get(key), parts.get(key + 1)));
        }
        return map(first, entries);
    }

    private static boolean ascend(CqlType type, List<Bytes> parts, int step) {
        int next = step;
        while (next < parts.size() && type.compare(parts.get(next - step), parts.get(next)) < 0) {
            next += step;
        }
        return next >= parts.size();
    }

    /** The value of a tuple or a user type. */
    public static Bytes tuple(List<? extends @Nullable Bytes> components) {
        return Bytes.wrap(sized(0, components));
    }

    public static Bytes vector(VectorType type, List<Bytes> elements) {
        if (elements.size() != type.dimension()) {
            throw new Refusal(
                    ErrorCode.INVALID_VALUE,
                    "A %s has exactly %d elements, not %d.".formatted(type, type.dimension(), elements.size()),
                    "");
        }
        boolean fixed = type.element().fixedLength().isPresent();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (Bytes element : elements) {
            if (!fixed) {
                VariableInts.write(element.length(), out);
            } else if (element.isEmpty()) {
                throw new Refusal(ErrorCode.INVALID_VALUE, "An element of a " + type + " cannot be empty.", "");
            }
            out.writeBytes(element.array());
        }
        return Bytes.wrap(out.toByteArray());
    }

    /** How many elements or entries a collection has. */
    public static int size(Bytes collection) {
        return collection.buffer().getInt();
    }

    /** The length of each part of a collection that starts at a place in an array, and holds no null. */
    public static int[] lengthsOfParts(CqlType collection, byte[] array, int from) {
        ByteBuffer in = ByteBuffer.wrap(array);
        int[] lengths = new int[in.getInt(from) * (collection instanceof MapType ? 2 : 1)];
        int at = from + Integer.BYTES;
        for (int part = 0; part < lengths.length; part++) {
            lengths[part] = in.getInt(at);
            at += Integer.BYTES + lengths[part];
        }
        return lengths;
    }

    /** The elements of a list or a set, without any nulls. */
    public static List<Bytes> elements(Bytes collection) {
        return readCounted(collection, 1).stream().filter(Objects::nonNull).toList();
    }

    /** The elements of a vector. */
    public static List<Bytes> elements(VectorType type, Bytes vector) {
        ByteBuffer in = vector.buffer();
        OptionalInt fixed = type.element().fixedLength();
        List<Bytes> elements = new ArrayList<>();
        for (int i = 0; i < type.dimension(); i++) {
            elements.add(take(in, fixed.isPresent() ? fixed.getAsInt() : VariableInts.read(in)));
        }
        requireEnd(in);
        return elements;
    }

    /** The entries of a map, in the order of their keys. */
    public static List<Map.Entry<Bytes, Bytes>> entries(Bytes map) {
        List<@Nullable Bytes> parts = readCounted(map, 2);
        List<Map.Entry<Bytes, Bytes>> entries = new ArrayList<>(parts.size() / 2);
        for (int i = 0; i < parts.size(); i += 2) {
            entries.add(Map.entry(requireNonNull(parts.get(i)), requireNonNull(parts.get(i + 1))));
        }
        return entries;
    }

    /** The components of a tuple or the fields of a user type: always {@code count}, with null for those left out. */
    public static List<@Nullable Bytes> components(Bytes tuple, int count) {
        ByteBuffer in = tuple.buffer();
        List<@Nullable Bytes> components = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            components.add(in.hasRemaining() ? readSized(in) : null);
        }
        requireEnd(in);
        return components;
    }

    /** Whether a tuple leaves some of its last components out. */
    static boolean stopsEarly(Bytes tuple, int count) {
        return tuple(components(tuple, count)).length() > tuple.length();
    }

    /** A value inside another, and its type. */
    record Part(CqlType type, @Nullable Bytes value) {}

    /** The parts of a value of any type that has some, in order. */
    static List<Part> of(CqlType type, Bytes value) {
        List<CqlType> types = type.innerTypes();
        List<? extends @Nullable Bytes> values;
        if (type instanceof VectorType vector) {
            values = elements(vector, value);
        } else if (type.isCollection()) {
            values = readCounted(value, types.size());
        } else {
            values = components(value, types.size());
        }
        List<Part> parts = new ArrayList<>(values.size());
        for (int i = 0; i < values.size(); i++) {
            parts.add(new Part(types.get(i % types.size()), values.get(i)));
        }
        return parts;
    }

    private static Bytes counted(int count, Collection<? extends @Nullable Bytes> parts) {
        byte[] value = sized(Integer.BYTES, parts);
        ByteBuffer.wrap(value).putInt(count);
        return Bytes.wrap(value);
    }

    /** Each part after its length, from a place on. */
    private static byte[] sized(int start, Collection<? extends @Nullable Bytes> parts) {
        int length = start;
        for (Bytes part : parts) {
            length = Math.addExact(length, Integer.BYTES + (part == null ? 0 : part.length()));
        }
        byte[] value = new byte[length];
        ByteBuffer out = ByteBuffer.wrap(value, start, length - start);
        for (Bytes part : parts) {
            if (part == null) {
                out.putInt(-1);
            } else {
                out.putInt(part.length()).put(part.array());
            }
        }
        return value;
    }

    private static List<@Nullable Bytes> readCounted(Bytes collection, int partsPerItem) {
        ByteBuffer in = collection.buffer();
        long count = Integer.toUnsignedLong(in.getInt()) * partsPerItem;
        List<@Nullable Bytes> parts = new ArrayList<>();
        while (parts.size() < count) {
            parts.add(readSized(in));
        }
        requireEnd(in);
        return parts;
    }

    private static @Nullable Bytes readSized(ByteBuffer in) {
        int length = in.getInt();
        return length < 0 ? null : take(in, length);
    }

    private static Bytes take(ByteBuffer in, long length) {
        if (length < 0 || length > in.remaining()) {
            throw new BufferUnderflowException();
        }
        byte[] part = new byte[(int) length];
        in.get(part);
        return Bytes.wrap(part);
    }

    private static void requireEnd(ByteBuffer in) {
        if (in.hasRemaining()) {
            throw new IllegalArgumentException(in.remaining() + " bytes follow the last part");
        }
    }
}
