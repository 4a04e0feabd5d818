package keywright.language.cql;

import java.util.Map;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.types.NativeType;

/** The Java classes by which Thrift-era schemas name their types. */
final class MarshalClasses {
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

    private MarshalClasses() {}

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
