package keywright.storage.records;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DateLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.Float16LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntervalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.UUIDLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveStringifier;
import org.apache.parquet.schema.PrimitiveType;
import org.jspecify.annotations.Nullable;

/** Spells the values of one of Parquet's primitive types as a CSV file would have them. */
final class ParquetScalar {
    private static final long JULIAN_DAY_OF_1970 = 2_440_588;

    private final @Nullable LogicalTypeAnnotation meaning;
    private final @Nullable StoredType type;
    private final PrimitiveStringifier usual;

    ParquetScalar(PrimitiveType primitive) {
        meaning = primitive.getLogicalTypeAnnotation();
        type = meaning == null ? physicalType(primitive) : logicalType(meaning);
        usual = primitive.stringifier();
    }

    private static StoredType physicalType(PrimitiveType primitive) {
        return switch (primitive.getPrimitiveTypeName()) {
            case BOOLEAN -> StoredType.BOOLEAN;
            case INT32 -> StoredType.INT32;
            case INT64 -> StoredType.INT64;
            case INT96 -> StoredType.TIMESTAMP;
            case FLOAT -> StoredType.FLOAT;
            case DOUBLE -> StoredType.DOUBLE;
            case BINARY, FIXED_LEN_BYTE_ARRAY -> StoredType.BYTES;
        };
    }

    private static @Nullable StoredType logicalType(LogicalTypeAnnotation meaning) {
        if (meaning instanceof IntLogicalTypeAnnotation whole) {
            return switch (whole.getBitWidth() * (whole.isSigned() ? 1 : 2)) {
                case Byte.SIZE -> StoredType.INT8;
                case Short.SIZE -> StoredType.INT16;
                case Integer.SIZE -> StoredType.INT32;
                case Long.SIZE -> StoredType.INT64;
                default -> StoredType.UNSIGNED_INT64;
            };
        }
        if (meaning instanceof DecimalLogicalTypeAnnotation) {
            return StoredType.DECIMAL;
        }
        if (meaning instanceof DateLogicalTypeAnnotation) {
            return StoredType.DATE;
        }
        if (meaning instanceof TimeLogicalTypeAnnotation) {
            return StoredType.TIME;
        }
        if (meaning instanceof TimestampLogicalTypeAnnotation) {
            return StoredType.TIMESTAMP;
        }
        if (meaning instanceof UUIDLogicalTypeAnnotation) {
            return StoredType.UUID;
        }
        return meaning instanceof Float16LogicalTypeAnnotation ? StoredType.FLOAT : null;
    }

    /** Null for a string. */
    @Nullable
    StoredType type() {
        return type;
    }

    /** Whether JSON writes its values without quotes. */
    boolean isBare() {
        return type != null
                && switch (type) {
                    case DATE, TIME, TIMESTAMP, UUID, BYTES -> false;
                    default -> true;
                };
    }

    String text(int value) {
        if (type == StoredType.DATE) {
            return LocalDate.ofEpochDay(value).toString();
        }
        return type == StoredType.TIME ? text((long) value) : usual.stringify(value);
    }

    String text(long value) {
        if (meaning instanceof TimestampLogicalTypeAnnotation timestamp) {
            String instant =
                    Instant.EPOCH.plus(value, unit(timestamp.getUnit())).toString();
            return timestamp.isAdjustedToUTC() || instant.startsWith("+") || instant.startsWith("-")
                    ? instant
                    : instant.substring(0, instant.length() - 1);
        }
        if (meaning instanceof TimeLogicalTypeAnnotation time) {
            return LocalTime.MIDNIGHT.plus(value, unit(time.getUnit())).toString();
        }
        return usual.stringify(value);
    }

    private static ChronoUnit unit(LogicalTypeAnnotation.TimeUnit unit) {
        return switch (unit) {
            case MILLIS -> ChronoUnit.MILLIS;
            case MICROS -> ChronoUnit.MICROS;
            case NANOS -> ChronoUnit.NANOS;
        };
    }

    String text(Binary value) {
        if (type == StoredType.BYTES) {
            return "0x" + HexFormat.of().formatHex(value.getBytes());
        }
        if (type == StoredType.TIMESTAMP) {
            return int96(littleEndian(value));
        }
        return meaning instanceof IntervalLogicalTypeAnnotation
                ? interval(littleEndian(value))
                : usual.stringify(value);
    }

    private static ByteBuffer littleEndian(Binary value) {
        return ByteBuffer.wrap(value.getBytes()).order(LITTLE_ENDIAN);
    }

    /** The timestamp of Spark, Hive and Impala: nanoseconds into a day, and then its Julian number. */
    private static String int96(ByteBuffer bytes) {
        return Instant.EPOCH
                .plusNanos(bytes.getLong())
                .plus(bytes.getInt() - JULIAN_DAY_OF_1970, ChronoUnit.DAYS)
                .toString();
    }

    private static String interval(ByteBuffer bytes) {
        return Integer.toUnsignedString(bytes.getInt()) + "mo" + Integer.toUnsignedString(bytes.getInt()) + "d"
                + Integer.toUnsignedString(bytes.getInt()) + "ms";
    }
}
