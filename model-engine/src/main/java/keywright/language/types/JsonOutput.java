package keywright.language.types;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CompositeValues.Part;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** Spells values as {@code SELECT JSON} does, to the character. */
public final class JsonOutput {
    private JsonOutput() {}

    /** A JSON object of named values that are already JSON. A name with capitals gets CQL's double quotes as well. */
    public static String object(List<String> names, List<String> values) {
        return ValueText.braces(names.size(), i -> key(names.get(i)) + ": " + values.get(i));
    }

    /** The name of a column or a field as an object's key. */
    public static String key(String name) {
        return quoted(name.equals(name.toLowerCase(Locale.ROOT)) ? name : '"' + name + '"');
    }

    /** A value as a query spells it. Throws a {@link Refusal} for those on which Cassandra fails with a server error. */
    public static String selected(CqlType type, @Nullable Bytes value) {
        return spell(type, value, true);
    }

    static String of(CqlType type, @Nullable Bytes value) {
        return spell(type, value, false);
    }

    private static String spell(CqlType type, @Nullable Bytes value, boolean asServer) {
        if (value == null) {
            return "null";
        }
        if (type instanceof NativeType scalar) {
            return scalar(scalar, value);
        }
        List<String> parts = new ArrayList<>();
        if (asServer
                && type instanceof TupleType
                && CompositeValues.stopsEarly(value, type.innerTypes().size())) {
            throw new Refusal(
                    ErrorCode.EXECUTION_FAILED,
                    "Cassandra fails to spell a tuple that stops early as JSON.",
                    "Write it with null for each missing component.");
        }
        for (Part part : CompositeValues.of(type, value)) {
            boolean isHole = asServer && part.value() == null && type.isCollection();
            parts.add(isHole ? nullElement(part.type()) : spell(part.type(), part.value(), asServer));
        }
        if (type instanceof MapType) {
            return ValueText.braces(parts.size() / 2, i -> asString(parts.get(2 * i)) + ": " + parts.get(2 * i + 1));
        }
        if (type instanceof UserType user) {
            return object(
                    user.fields().stream().map(field -> field.name().text()).toList(), parts);
        }
        return "[" + String.join(", ", parts) + "]";
    }

    private static String nullElement(CqlType type) {
        if (type != NativeType.DECIMAL) {
            throw new Refusal(
                    ErrorCode.EXECUTION_FAILED,
                    "Cassandra fails to spell a list that holds null as JSON, such as the TTLs of elements that have none.",
                    "Select it without JSON.");
        }
        return quoted("");
    }

    private static String scalar(NativeType type, Bytes value) {
        String text = type == NativeType.DURATION ? CqlDuration.of(value).toString() : ValueText.plain(type, value);
        if (text.isEmpty() || !(type.isNumber() || type == NativeType.BOOLEAN)) {
            return quoted(text);
        }
        boolean beyondJson = text.equals("NaN") || text.endsWith("Infinity");
        return beyondJson ? "null" : text;
    }

    private static String asString(String json) {
        return json.startsWith("\"") ? json : quoted(json);
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder(text.length() + 2).append('"');
        JsonStringEncoder.getInstance().quoteAsString(text, json);
        return json.append('"').toString();
    }
}
