package keywright.language.cql;

import java.util.Locale;
import java.util.Optional;
import keywright.language.types.NativeType;

/** The names that SQL and programming languages have for what CQL calls otherwise. */
public final class SqlTypes {
    private SqlTypes() {}

    /** The CQL type that holds the same values. Empty for a name of CQL's own, and for an unknown one. */
    public static Optional<NativeType> counterpart(String name) {
        return Optional.ofNullable(
                switch (name.toLowerCase(Locale.ROOT)) {
                    case "string", "char", "character", "nchar", "nvarchar", "varchar2", "nvarchar2" -> NativeType.TEXT;
                    case "clob", "ntext", "tinytext", "mediumtext", "longtext", "citext" -> NativeType.TEXT;
                    case "json", "jsonb", "xml", "enum" -> NativeType.TEXT;
                    case "short", "int2", "smallserial" -> NativeType.SMALLINT;
                    case "integer", "int4", "mediumint", "serial" -> NativeType.INT;
                    case "long", "int8", "bigserial" -> NativeType.BIGINT;
                    case "bool", "bit" -> NativeType.BOOLEAN;
                    case "datetime", "datetime2", "smalldatetime", "datetimeoffset", "timestamptz" ->
                        NativeType.TIMESTAMP;
                    case "numeric", "number", "money", "dec" -> NativeType.DECIMAL;
                    case "real", "float4" -> NativeType.FLOAT;
                    case "float8" -> NativeType.DOUBLE;
                    case "binary", "varbinary", "bytea", "bytes", "tinyblob", "mediumblob", "longblob" ->
                        NativeType.BLOB;
                    case "guid", "uniqueidentifier" -> NativeType.UUID;
                    case "interval" -> NativeType.DURATION;
                    default -> null;
                });
    }

    /** The type of CQL's own that has this name. */
    public static Optional<NativeType> namesake(String name) {
        return Keywords.nativeType(name);
    }

    static Optional<String> advice(String name) {
        return name.endsWith("serial") && counterpart(name).isPresent()
                ? Optional.of("Use uuid or timeuuid.")
                : counterpart(name).map(type -> "Use " + type + ".");
    }
}
