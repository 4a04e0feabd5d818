package keywright.language.cql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.language.types.UserType;
import keywright.language.types.VectorType;

/** The Java classes by which Thrift-era schemas name their types. */
public final class MarshalClasses {
    private static final String PACKAGE = "org.apache.cassandra.db.marshal.";
    private static final Map<String, NativeType> TYPES = Map.ofEntries(
            Map.entry("AsciiType", NativeType.ASCII),
            Map.entry("BooleanType", NativeType.BOOLEAN),
            Map.entry("ByteType", NativeType.TINYINT),
            Map.entry("BytesType", NativeType.BLOB),
            Map.entry("CounterColumnType", NativeType.COUNTER),
            Map.entry("DateType", NativeType.TIMESTAMP),
            Map.entry("DecimalType", NativeType.DECIMAL),
            Map.entry("DoubleType", NativeType.DOUBLE),
            Map.entry("DurationType", NativeType.DURATION),
            Map.entry("FloatType", NativeType.FLOAT),
            Map.entry("InetAddressType", NativeType.INET),
            Map.entry("Int32Type", NativeType.INT),
            Map.entry("IntegerType", NativeType.VARINT),
            Map.entry("LexicalUUIDType", NativeType.UUID),
            Map.entry("LongType", NativeType.BIGINT),
            Map.entry("ShortType", NativeType.SMALLINT),
            Map.entry("SimpleDateType", NativeType.DATE),
            Map.entry("TimeType", NativeType.TIME),
            Map.entry("TimeUUIDType", NativeType.TIMEUUID),
            Map.entry("TimestampType", NativeType.TIMESTAMP),
            Map.entry("UTF8Type", NativeType.TEXT),
            Map.entry("UUIDType", NativeType.UUID));

    private static final Set<String> LEGACY = Set.of("DateType", "LexicalUUIDType");

    private MarshalClasses() {}

    /** A type as Cassandra's class name spells it, where it is not frozen or lies within one that is. */
    public static String nameOf(CqlType type, String keyspace) {
        List<String> inner =
                type.innerTypes().stream().map(part -> nameOf(part, keyspace)).toList();
        if (type instanceof NativeType) {
            return TYPES.entrySet().stream()
                    .filter(entry -> entry.getValue() == type && !LEGACY.contains(entry.getKey()))
                    .map(entry -> PACKAGE + entry.getKey())
                    .findFirst()
                    .orElseThrow();
        }
        if (type instanceof VectorType vector) {
            return PACKAGE + "VectorType(" + inner.get(0) + " , " + vector.dimension() + ")";
        }
        if (type instanceof UserType user) {
            return IntStream.range(0, inner.size())
                    .mapToObj(i -> "," + hex(user.fields().get(i).name()) + ":" + inner.get(i))
                    .collect(joining("", PACKAGE + "UserType(" + keyspace + "," + hex(user.name()), ")"));
        }
        // Our classes for lists, sets, maps and tuples have the names of Cassandra's.
        return PACKAGE + type.getClass().getSimpleName() + "(" + String.join(",", inner) + ")";
    }

    private static String hex(Identifier name) {
        return HexFormat.of().formatHex(name.text().getBytes(UTF_8));
    }

    static NativeType resolve(String className, Span span) {
        NativeType type = TYPES.get(className.strip().replace(PACKAGE, ""));
        if (type == null) {
            throw new Refusal(
                    ErrorCode.SYNTAX_ERROR,
                    span,
                    "No CQL type matches the class '" + className + "'.",
                    "Use blob, which holds any bytes.");
        }
        return type;
    }
}
