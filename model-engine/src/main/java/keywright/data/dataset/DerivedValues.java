package keywright.data.dataset;

import java.time.Instant;
import java.time.LocalDate;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.language.types.TimeUuids;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.Dictionary;

/** Computes the columns that an {@link Origin} derives. */
public final class DerivedValues {
    private static final Set<CqlType> HOLD_NUMBERS = Set.of(
            NativeType.TINYINT,
            NativeType.SMALLINT,
            NativeType.INT,
            NativeType.BIGINT,
            NativeType.VARINT,
            NativeType.DECIMAL,
            NativeType.TEXT,
            NativeType.ASCII);

    private static final long UUID_VARIANT = 2L << 62;

    private static final long LATEST_EXPECTED_MILLIS =
            Instant.parse("2050-01-01T00:00:00Z").toEpochMilli();

    private DerivedValues() {}

    /** Throws a {@link Refusal} unless a column of the type can hold this bucket or shard of such a source. */
    public static void requireFit(Origin origin, CqlType sourceType, CqlType type) {
        if (origin instanceof Origin.Bucket && !tellsTime(sourceType)) {
            throw new Refusal(
                    ErrorCode.TYPE_MISMATCH,
                    origin + " needs a timestamp, a date or a timeuuid, and " + origin.source() + " is of type "
                            + sourceType + ".",
                    "");
        }
        try {
            Bytes unused = origin instanceof Origin.Bucket bucket
                    ? bucket(bucket, bucket.startOf(LATEST_EXPECTED_MILLIS), type)
                    : asNumber(((Origin.Shard) origin).count() - 1, type);
        } catch (Refusal unfit) {
            throw cannotHold(origin, type);
        }
    }

    /** One value of a bucket or a shard whose types {@linkplain #requireFit fit}. */
    public static Bytes of(Origin origin, CqlType sourceType, Bytes source, CqlType type) {
        return origin instanceof Origin.Bucket bucket
                ? bucket(bucket, bucket.startOf(Values.toEpochMillis(sourceType, source)), type)
                : asNumber(shard(source.array(), 0, source.length(), ((Origin.Shard) origin).count()), type);
    }

    static boolean tellsTime(CqlType type) {
        return type == NativeType.TIMESTAMP || type == NativeType.DATE || type == NativeType.TIMEUUID;
    }

    static DataColumn shards(Origin.Shard origin, DataColumn source, CqlType type) {
        Dictionary values = source.coded().dictionary();
        CodedColumn shards = source.coded()
                .mapToNumbers(
                        code -> shard(values.array(code), values.offset(code), values.length(code), origin.count()),
                        shard -> shard);
        return spelled(origin, shards, type, number -> asNumber(number, type), source);
    }

    private static long shard(byte[] bytes, int offset, int length, int count) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes, offset, length);
        return checksum.getValue() % count;
    }

    /** The calendar is slow, so a week, a month or a year is found once for each day, and not for each instant. */
    static DataColumn buckets(Origin.Bucket origin, DataColumn source, CqlType type) {
        long width = origin.width().toMillis();
        long step = origin instanceof Origin.CalendarBucket ? Math.min(width, Values.MILLIS_PER_DAY) : width;
        IntToLongFunction millis = source.epochMillis();
        CodedColumn starts = source.coded()
                .mapToNumbers(
                        code -> Math.floorDiv(millis.applyAsLong(code), step), steps -> origin.startOf(steps * step));
        return spelled(origin, starts, type, start -> bucket(origin, start, type), source);
    }

    /** The low half of each id is the number of its record. */
    static DataColumn newIds(Origin origin, DataColumn source, CqlType type, int firstRecord) {
        requireSuitable(origin, type);
        CodedColumn times = source.coded();
        int[] records = IntStream.range(0, times.size()).toArray();
        CodedColumn ids = CodedColumn.mapped(records, records.length, record -> {
            Bytes time = times.value(record);
            return time == null
                    ? null
                    : TimeUuids.of(Values.toEpochMillis(source.type(), time), 0, UUID_VARIANT | (firstRecord + record));
        });
        return new DataColumn(type, ids, source.misfit().orElse(null));
    }

    static void requireSuitable(Origin origin, CqlType type) {
        boolean suits = origin instanceof Origin.NewId
                ? type == NativeType.TIMEUUID || type == NativeType.UUID
                : HOLD_NUMBERS.contains(type) || (origin instanceof Origin.Bucket && type == NativeType.TIMESTAMP);
        if (!suits && origin.defaultType().filter(natural -> natural != type).isPresent()) {
            throw cannotHold(origin, type);
        }
    }

    private static Refusal cannotHold(Origin origin, CqlType type) {
        return new Refusal(
                ErrorCode.TYPE_MISMATCH,
                "A column of type " + type + " cannot hold " + origin + ".",
                "Give it the type " + origin.defaultType().orElseThrow() + ".");
    }

    private static DataColumn spelled(
            Origin origin, CodedColumn numbers, CqlType type, LongFunction<Bytes> speller, DataColumn source) {
        try {
            CodedColumn values =
                    numbers.map(code -> speller.apply(numbers.dictionary().number(code)));
            return new DataColumn(type, values, source.misfit().orElse(null));
        } catch (Refusal unfit) {
            throw cannotHold(origin, type);
        }
    }

    /** A bucket as a timestamp or a date, as the text of one, or as a number. */
    private static Bytes bucket(Origin.Bucket origin, long start, CqlType type) {
        CqlType natural = origin.defaultType().orElseThrow();
        long day = Math.floorDiv(start, Values.MILLIS_PER_DAY);
        Bytes value = natural == NativeType.DATE ? Values.ofEpochDay(day) : Values.ofLong(start);
        if (type == natural) {
            return value;
        }
        if (type == NativeType.TIMESTAMP) {
            return Values.ofLong(start);
        }
        if (type == NativeType.TEXT || type == NativeType.ASCII) {
            return Bytes.utf8(natural.display(value));
        }
        return asNumber(number(origin, start, LocalDate.ofEpochDay(day)), type);
    }

    private static Bytes asNumber(long number, CqlType type) {
        if (!HOLD_NUMBERS.contains(type)) {
            throw new Refusal(ErrorCode.TYPE_MISMATCH, type + " is no type for a number.", "");
        }
        return type.parse(Long.toString(number));
    }

    /** A year, month or day as its digits, such as 20250131; any other bucket as its count from 1970. */
    private static long number(Origin.Bucket origin, long start, LocalDate day) {
        CalendarUnit unit = origin instanceof Origin.CalendarBucket calendar ? calendar.unit() : null;
        long month = day.getYear() * 100L + day.getMonthValue();
        if (unit == CalendarUnit.YEAR) {
            return day.getYear();
        }
        if (unit == CalendarUnit.MONTH) {
            return month;
        }
        return unit == CalendarUnit.DAY
                ? month * 100 + day.getDayOfMonth()
                : Math.floorDiv(start, origin.width().toMillis());
    }
}
