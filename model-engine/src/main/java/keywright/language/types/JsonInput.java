package keywright.language.types;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Reads values from JSON as Cassandra does. Every type also takes a JSON string that holds its text form, and a number
 * with a fraction passes through a double, even on its way to a decimal.
 */
public final class JsonInput {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    private JsonInput() {}

    /**
     * Reads a JSON object into the named values that it gives, a null among them, or throws a {@link Refusal}. Its keys
     * are read as CQL reads names: in lower case, unless they are in double quotes.
     *
     * @param types the type of each name that may be given
     */
    public static Map<Identifier, @Nullable Bytes> object(String json, Map<Identifier, CqlType> types) {
        if (!(parse(json) instanceof Map<?, ?> members)) {
            throw new Refusal(
                    ErrorCode.INVALID_VALUE, "The JSON must be an object, with a member for each column.", "");
        }
        return members(members, types);
    }

    static @Nullable Object parse(String json) {
        try {
            return MAPPER.readValue(json, Object.class);
        } catch (JsonProcessingException malformed) {
            String reason = malformed.getOriginalMessage().lines().findFirst().orElse("");
            throw new Refusal(
                    ErrorCode.INVALID_VALUE, "'%s' is not JSON: %s.".formatted(ValueText.excerpt(json), reason), "");
        }
    }

    static Bytes convert(CqlType type, Object json) {
        if (type instanceof NativeType scalar) {
            return scalar(scalar, json);
        }
        Object structure = json instanceof String text ? parse(text) : json;
        if (type instanceof MapType map && structure instanceof Map<?, ?> members) {
            return map(map, members);
        }
        if (type instanceof UserType user && structure instanceof Map<?, ?> members) {
            return userType(user, members);
        }
        if (structure instanceof List<?> items) {
            if (type instanceof ListType list) {
                return CompositeValues.list(elements(list.element(), items));
            }
            if (type instanceof SetType set) {
                return CompositeValues.set(set.element(), elements(set.element(), items));
            }
            if (type instanceof VectorType vector) {
                return CompositeValues.vector(vector, elements(vector.element(), items));
            }
            if (type instanceof TupleType tuple) {
                return tuple(tuple, items);
            }
        }
        boolean isObject = type instanceof MapType || type instanceof UserType;
        throw mismatch(type, json, isObject ? "Write a JSON object." : "Write a JSON array.");
    }

    private static Bytes scalar(NativeType type, Object json) {
        if (type == NativeType.COUNTER) {
            throw new Refusal(
                    ErrorCode.INVALID_COUNTER_USE, "A counter cannot be read from JSON.", "Add to it with UPDATE.");
        }
        if (json instanceof String text) {
            if (type == NativeType.BLOB && !text.startsWith("0x")) {
                throw mismatch(type, json, "Start it with 0x.");
            }
            if (type == NativeType.VARINT && text.isEmpty()) {
                throw mismatch(type, json, "Write a number.");
            }
            return type.parse(text);
        }
        if (json instanceof Number number && type == NativeType.FLOAT) {
            return Values.ofFloat(number.floatValue());
        }
        // Cassandra takes a timestamp as a number only when it is too large for an int.
        boolean fits = (json instanceof Number && type.isNumber())
                || (json instanceof Boolean && type == NativeType.BOOLEAN)
                || (json instanceof Long && type == NativeType.TIMESTAMP);
        if (!fits) {
            throw mismatch(type, json, type.isNumber() ? "Write a number." : "Write it as a JSON string.");
        }
        return type.parse(json.toString());
    }

    private static List<Bytes> elements(CqlType element, List<?> items) {
        return items.stream().map(item -> element(element, item)).toList();
    }

    private static Bytes element(CqlType type, @Nullable Object json) {
        if (json == null) {
            throw new Refusal(
                    ErrorCode.NULL_NOT_ALLOWED, "A collection or a vector cannot hold null.", "Leave the element out.");
        }
        return convert(type, json);
    }

    private static Bytes map(MapType type, Map<?, ?> members) {
        List<Map.Entry<Bytes, Bytes>> entries = new ArrayList<>();
        members.forEach((key, value) -> entries.add(Map.entry(element(type.key(), key), element(type.value(), value))));
        return CompositeValues.map(type.key(), entries);
    }

    private static Bytes tuple(TupleType type, List<?> items) {
        int count = type.components().size();
        if (items.size() != count) {
            throw mismatch(type, items, "Give exactly " + count + " components, with null for a missing one.");
        }
        List<@Nullable Bytes> components = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Object item = items.get(i);
            components.add(item == null ? null : convert(type.components().get(i), item));
        }
        return CompositeValues.tuple(components);
    }

    private static Bytes userType(UserType type, Map<?, ?> members) {
        Map<Identifier, CqlType> types = new LinkedHashMap<>();
        type.fields().forEach(field -> types.put(field.name(), field.type()));
        Map<Identifier, @Nullable Bytes> given = members(members, types);
        List<@Nullable Bytes> fields = new ArrayList<>();
        types.keySet().forEach(name -> fields.add(given.get(name)));
        return CompositeValues.tuple(fields);
    }

    private static Map<Identifier, @Nullable Bytes> members(Map<?, ?> members, Map<Identifier, CqlType> types) {
        Map<Identifier, @Nullable Bytes> values = new LinkedHashMap<>();
        for (Map.Entry<?, ?> member : members.entrySet()) {
            String key = String.valueOf(member.getKey());
            Identifier name = name(key);
            CqlType type = types.get(name);
            if (type == null) {
                String known = types.keySet().stream().map(Identifier::toString).collect(joining(", "));
                throw new Refusal(
                        ErrorCode.UNKNOWN_COLUMN,
                        "The JSON gives %s, which is no column or field here.".formatted(name),
                        "Use only " + known + ".");
            }
            // If two keys name one column, Cassandra keeps the one that it had to normalize.
            if (!values.containsKey(name) || !key.equals(name.text())) {
                Object value = member.getValue();
                values.put(name, value == null ? null : convert(type, value));
            }
        }
        return values;
    }

    /** The column or field that an object's key names. */
    public static Identifier name(String key) {
        boolean quoted = key.length() > 1 && key.startsWith("\"") && key.endsWith("\"");
        return quoted ? new Identifier(key.substring(1, key.length() - 1)) : Identifier.unquoted(key);
    }

    private static Refusal mismatch(CqlType type, Object json, String advice) {
        return new Refusal(
                ErrorCode.TYPE_MISMATCH,
                "The JSON value %s does not fit the type %s.".formatted(ValueText.excerpt(json.toString()), type),
                advice);
    }
}
