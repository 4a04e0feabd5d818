package keywright.data.parsing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import keywright.data.parsing.CompositeLiteral.Group;
import keywright.data.parsing.CompositeLiteral.Scalar;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.TupleType;
import keywright.language.types.UserType;
import keywright.language.types.VectorType;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** Reads texts as values of any type. */
public final class ValueReader {
    private static final ScalarReader INSIDE_LITERALS = new ScalarReader(Notation.ofLiterals());

    /**
     * A duration as cqlsh writes it: it divides without rounding down, and gives the remainder to the next unit all the
     * same. So {@code 1.5h30.0m} is {@code 1h30m}, and the last unit always comes out even.
     */
    private static final Pattern CQLSH_DURATION = Pattern.compile("-?(\\d+\\.\\d+[a-z]{1,2}){0,8}\\d+\\.0[a-z]{1,2}");

    private final ScalarReader scalars;

    ValueReader(Notation notation) {
        scalars = new ScalarReader(notation);
    }

    /** Reads one text on its own, with numbers as CQL spells them, or throws a {@link Refusal}. */
    public static Bytes parse(String text, CqlType type) {
        try {
            Bytes value = new ValueReader(INSIDE_LITERALS.notation()).read(text, type);
            if (value != null) {
                return value;
            }
            throw new Refusal(ErrorCode.INVALID_VALUE, whyNot(text, type), "");
        } catch (Ambiguity doubt) {
            throw new Refusal(
                    ErrorCode.INVALID_VALUE, quoted(text) + " " + doubt.doubt() + ".", "Write it as 2024-01-31.");
        }
    }

    /** A sentence on why a text is no value of a type. */
    static String whyNot(String text, CqlType type) {
        if (!(type instanceof NativeType)) {
            return quoted(text) + " is not a " + type + ", as CQL or JSON would write it.";
        }
        if (type == NativeType.DATE && DateText.iso(text) != null) {
            return quoted(text) + " has a time of day. Use timestamp, or derive the day from it.";
        }
        try {
            type.parse(text);
            return quoted(text) + " is not a valid " + type + ".";
        } catch (Refusal unfit) {
            return unfit.diagnostic().message();
        }
    }

    /** The start of a user's text, on one line and in quotes. */
    static String quoted(String text) {
        String start = text.length() <= 60 ? text : text.substring(0, 60) + "...";
        return "'" + start.replaceAll("\\p{Cc}", " ") + "'";
    }

    /** The value, or null if the type cannot hold it. */
    @Nullable
    Bytes read(String text, CqlType type) {
        return type instanceof NativeType scalar ? scalar(text, scalar, scalars) : value(new Scalar(text, true), type);
    }

    private static @Nullable Bytes scalar(String text, NativeType type, ScalarReader reader) {
        if (type == NativeType.DURATION && CQLSH_DURATION.matcher(text).matches()) {
            return reader.read(text.replaceAll("\\.\\d+", ""), type);
        }
        return reader.read(text, type);
    }

    private static @Nullable Bytes value(@Nullable CompositeLiteral literal, CqlType type) {
        if (literal instanceof Group group) {
            return composite(group, type);
        }
        if (!(literal instanceof Scalar scalar) || scalar.isNull()) {
            return null;
        }
        if (type instanceof NativeType nativeType) {
            return scalar(scalar.text(), nativeType, INSIDE_LITERALS);
        }
        // JSON can only have a string for a key, so there a key that holds other values is a literal within a string.
        return CompositeLiteral.parse(scalar.text()) instanceof Group group ? composite(group, type) : null;
    }

    private static @Nullable Bytes composite(Group group, CqlType type) {
        if (type instanceof UserType user && group.opening() == '{') {
            return userValue(group, user);
        }
        if (type instanceof MapType map) {
            return map(group, map);
        }
        if (!group.keys().isEmpty() || type instanceof NativeType) {
            return null;
        }
        if (type instanceof TupleType || type instanceof UserType) {
            return components(group.values(), type.innerTypes());
        }
        List<Bytes> elements = all(group.values(), type.innerTypes().get(0));
        if (elements == null) {
            return null;
        }
        if (type instanceof VectorType vector) {
            return elements.size() == vector.dimension() ? CompositeValues.vector(vector, elements) : null;
        }
        return CompositeValues.collection(type, elements);
    }

    private static @Nullable List<Bytes> all(List<CompositeLiteral> literals, CqlType type) {
        List<Bytes> values = new ArrayList<>(literals.size());
        for (CompositeLiteral literal : literals) {
            Bytes value = value(literal, type);
            if (value == null) {
                return null;
            }
            values.add(value);
        }
        return values;
    }

    private static @Nullable Bytes map(Group group, MapType type) {
        List<Bytes> keys = all(group.keys(), type.key());
        List<Bytes> values = all(group.values(), type.value());
        if (keys == null || values == null || keys.size() != values.size()) {
            return null;
        }
        List<Bytes> parts = new ArrayList<>();
        for (int entry = 0; entry < keys.size(); entry++) {
            parts.add(keys.get(entry));
            parts.add(values.get(entry));
        }
        return CompositeValues.collection(type, parts);
    }

    private static @Nullable Bytes userValue(Group group, UserType type) {
        CompositeLiteral[] fields = new CompositeLiteral[type.fields().size()];
        Arrays.fill(fields, new Scalar("null", false));
        for (int place = 0; place < group.values().size(); place++) {
            int field = !group.keys().isEmpty() && group.keys().get(place) instanceof Scalar name
                    ? fieldNamed(name.text(), type)
                    : -1;
            if (field < 0) {
                return null;
            }
            fields[field] = group.values().get(place);
        }
        return components(List.of(fields), type.innerTypes());
    }

    /** The place of the field with this very name, or else with this name in another case; -1 if there is none. */
    private static int fieldNamed(String name, UserType type) {
        String bare = name.replace("\"", "");
        List<String> names =
                type.fields().stream().map(field -> field.name().text()).toList();
        return names.contains(name)
                ? names.indexOf(name)
                : names.contains(bare) ? names.indexOf(bare) : names.indexOf(bare.toLowerCase(Locale.ROOT));
    }

    private static @Nullable Bytes components(List<CompositeLiteral> literals, List<CqlType> types) {
        if (literals.size() > types.size()) {
            return null;
        }
        List<@Nullable Bytes> values = new ArrayList<>();
        for (CompositeLiteral literal : literals) {
            Bytes value = value(literal, types.get(values.size()));
            if (value == null && !(literal instanceof Scalar scalar && scalar.isNull())) {
                return null;
            }
            values.add(value);
        }
        return CompositeValues.tuple(values);
    }
}
