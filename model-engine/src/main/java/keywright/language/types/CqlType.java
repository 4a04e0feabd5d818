package keywright.language.types;

import java.util.List;
import java.util.OptionalInt;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * The type of a column or a value. A value is held as the {@link Bytes} that Cassandra's native protocol would carry,
 * and {@code toString} spells the type as CQL does. {@link Values} and {@link CompositeValues} make and read such bytes.
 *
 * <p>Most types also have an <em>empty</em> value of no bytes, which is not null and sorts before all others. Except for
 * {@link #validate}, the methods here take their values to be valid.
 */
public sealed interface CqlType permits NativeType, ListType, SetType, MapType, TupleType, UserType, VectorType {
    /** Whether each element or field is stored as a cell of its own: a collection or user type that is not frozen. */
    default boolean isMultiCell() {
        return false;
    }

    /** Whether this is a list, a set or a map, frozen or not. */
    default boolean isCollection() {
        return this instanceof ListType || this instanceof SetType || this instanceof MapType;
    }

    /** The types directly inside this one: element, key and value, components, or fields. */
    default List<CqlType> innerTypes() {
        return List.of();
    }

    /** Whether this type is the given one, or holds it at any depth. */
    default boolean references(NativeType type) {
        return this == type || innerTypes().stream().anyMatch(inner -> inner.references(type));
    }

    /**
     * Whether Cassandra keeps it out of keys, indexes and ranges for holding a duration. It does not look for one inside a
     * set, a map's keys or a vector.
     */
    default boolean lacksOrder() {
        if (this instanceof MapType map) {
            return map.value().lacksOrder();
        }
        boolean looksInside = !(this instanceof SetType || this instanceof VectorType);
        return this == NativeType.DURATION
                || (looksInside && innerTypes().stream().anyMatch(CqlType::lacksOrder));
    }

    /** This type as one cell. */
    default CqlType freeze() {
        return this;
    }

    /** The length of every value, for the types whose values an SSTable writes without a length before them. */
    default OptionalInt fixedLength() {
        return OptionalInt.empty();
    }

    /** Throws a {@link Refusal} unless the bytes are a value of this type. */
    default void validate(Bytes value) {
        Validation.check(this, value);
    }

    /** Cassandra's order. Different bytes may be equal in it, as the decimals 1.0 and 1.00 are. */
    default int compare(Bytes left, Bytes right) {
        return ValueOrder.compare(this, left, right);
    }

    /**
     * Bytes whose unsigned order is that of {@link #compare}. No result is a prefix of another, so results can be
     * concatenated into a key, and inverted to reverse their order.
     */
    default Bytes orderedBytes(Bytes value) {
        return OrderedBytes.of(this, value);
    }

    /**
     * Reads a value from Cassandra's text form, which is a literal without its quotes, or throws a {@link Refusal}. A
     * timestamp without a zone is in UTC. Collections, tuples, user types and vectors are read as JSON.
     */
    default Bytes parse(String text) {
        return this instanceof NativeType scalar ? ScalarParser.parse(scalar, text) : JsonInput.convert(this, text);
    }

    /** The value as CQL that reads back as the same value. */
    default String literal(@Nullable Bytes value) {
        return ValueText.literal(this, value);
    }

    /** The value for a person to read: a literal, but without quotes around it. */
    default String display(@Nullable Bytes value) {
        return ValueText.display(this, value);
    }

    /** The value exactly as {@code SELECT JSON} spells it. */
    default String toJson(@Nullable Bytes value) {
        return JsonOutput.of(this, value);
    }

    /** Reads a value as {@code from_json} does, or throws a {@link Refusal}. */
    default @Nullable Bytes fromJson(String json) {
        Object parsed = JsonInput.parse(json);
        return parsed == null ? null : JsonInput.convert(this, parsed);
    }
}
