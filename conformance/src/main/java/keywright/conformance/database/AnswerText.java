package keywright.conformance.database;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toUnmodifiableMap;

import com.datastax.oss.driver.api.core.ProtocolVersion;
import com.datastax.oss.driver.api.core.type.DataType;
import com.datastax.oss.driver.api.core.type.DataTypes;
import com.datastax.oss.driver.api.core.type.codec.registry.CodecRegistry;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;
import keywright.language.types.TupleType;
import keywright.language.types.UserType;
import keywright.language.types.VectorType;
import keywright.network.cluster.DriverTypes;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Spells a result's heading and rows. The driver decodes the scalars, not Keywright, so that a fault in Keywright's own
 * spelling cannot make two different values look alike.
 */
final class AnswerText {
    private static final String BETWEEN_COLUMNS = " | ";

    private static final Map<CqlType, DataType> DRIVER_TYPES = Stream.of(
                    DataTypes.ASCII,
                    DataTypes.BIGINT,
                    DataTypes.BOOLEAN,
                    DataTypes.COUNTER,
                    DataTypes.DATE,
                    DataTypes.DECIMAL,
                    DataTypes.DOUBLE,
                    DataTypes.DURATION,
                    DataTypes.FLOAT,
                    DataTypes.INET,
                    DataTypes.INT,
                    DataTypes.SMALLINT,
                    DataTypes.TEXT,
                    DataTypes.TIME,
                    DataTypes.TIMESTAMP,
                    DataTypes.TIMEUUID,
                    DataTypes.TINYINT,
                    DataTypes.UUID,
                    DataTypes.VARINT)
            .collect(toUnmodifiableMap(DriverTypes::toKeywright, type -> type));

    private final List<String> heading = new ArrayList<>();
    private final List<CqlType> types = new ArrayList<>();
    private final List<String> rows = new ArrayList<>();

    void addColumn(String name, CqlType type) {
        heading.add(oneLine(name) + " " + name(type));
        types.add(type);
    }

    void addRow(List<? extends @Nullable Bytes> values) {
        StringJoiner row = new StringJoiner(BETWEEN_COLUMNS);
        for (int column = 0; column < values.size(); column++) {
            row.add(value(types.get(column), values.get(column)));
        }
        rows.add(row.toString());
    }

    Answer toAnswer(Answer.@Nullable Counts counts) {
        return new Answer.Rows(String.join(BETWEEN_COLUMNS, heading), List.copyOf(rows), counts);
    }

    /** The protocol does not say what is frozen. */
    private static String name(CqlType type) {
        String inner = type.innerTypes().stream().map(AnswerText::name).collect(joining(", "));
        if (type instanceof UserType user) {
            return user.name().toString();
        }
        if (type instanceof VectorType vector) {
            return "vector<" + inner + ", " + vector.dimension() + ">";
        }
        if (type instanceof ListType || type instanceof SetType) {
            return (type instanceof ListType ? "list<" : "set<") + inner + ">";
        }
        if (type instanceof MapType || type instanceof TupleType) {
            return (type instanceof MapType ? "map<" : "tuple<") + inner + ">";
        }
        return type.toString();
    }

    private static String value(CqlType type, @Nullable Bytes value) {
        if (value == null) {
            return "null";
        }
        if (value.isEmpty() || type == NativeType.BLOB) {
            return type instanceof NativeType scalar && scalar.isString() ? "''" : value.toString();
        }
        try {
            return type instanceof NativeType scalar ? scalar(scalar, value) : composite(type, value);
        } catch (RuntimeException undecodable) {
            return value.toString();
        }
    }

    private static String scalar(NativeType type, Bytes value) {
        Object decoded = CodecRegistry.DEFAULT
                .codecFor(requireNonNull(DRIVER_TYPES.get(type)))
                .decode(ByteBuffer.wrap(value.array()), ProtocolVersion.V5);
        if (decoded instanceof String text) {
            return "'" + oneLine(text).replace("'", "''") + "'";
        }
        return decoded instanceof InetAddress address ? address.getHostAddress() : String.valueOf(decoded);
    }

    private static String composite(CqlType type, Bytes value) {
        if (type instanceof VectorType vector) {
            return CompositeValues.elements(vector, value).stream()
                    .map(element -> value(vector.element(), element))
                    .collect(joining(", ", "[", "]"));
        }
        List<CqlType> inner = type.innerTypes();
        boolean counted = type.isCollection();
        int count = counted ? value.buffer().getInt() * inner.size() : inner.size();
        // After its count, a collection is laid out as a tuple is. Read so, it may hold nulls, as a list of TTLs does.
        List<@Nullable Bytes> parts =
                CompositeValues.components(counted ? value.slice(Integer.BYTES, value.length()) : value, count);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            text.append(i == 0 ? "" : type instanceof MapType && i % 2 == 1 ? ": " : ", ");
            text.append(type instanceof UserType user ? user.fields().get(i).name() + ": " : "");
            text.append(value(inner.get(i % inner.size()), parts.get(i)));
        }
        String brackets = type instanceof ListType ? "[]" : type instanceof TupleType ? "()" : "{}";
        return brackets.charAt(0) + text.toString() + brackets.charAt(1);
    }

    private static String oneLine(String text) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next == '\n' || next == '\\') {
                line.append(next == '\n' ? "\\n" : "\\\\");
            } else if (Character.isISOControl(next)) {
                line.append("\\u%04x".formatted((int) next));
            } else {
                line.append(next);
            }
        }
        return line.toString();
    }
}
