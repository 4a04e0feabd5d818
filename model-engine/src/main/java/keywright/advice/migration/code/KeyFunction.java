package keywright.advice.migration.code;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import keywright.advice.migration.ComputedColumn;
import keywright.data.dataset.CalendarUnit;
import keywright.data.dataset.DerivedValues;
import keywright.data.dataset.Origin;
import keywright.language.types.NativeType;
import keywright.language.types.TimeUuids;
import keywright.language.types.Values;
import keywright.storage.Bytes;

/**
 * What the code for one bucket or shard has to do, in any language.
 *
 * @param stem the start of its functions' names: lower-case words joined by underscores
 */
record KeyFunction(String stem, ComputedColumn computed) {
    private static final Set<NativeType> TYPED_INPUTS = Set.of(
            NativeType.TIMESTAMP,
            NativeType.DATE,
            NativeType.UUID,
            NativeType.TIMEUUID,
            NativeType.TEXT,
            NativeType.ASCII,
            NativeType.TINYINT,
            NativeType.SMALLINT,
            NativeType.INT,
            NativeType.BIGINT);

    /** The edges of a leap day, a week and a year, and a night on which clocks change. */
    private static final List<Instant> TIMES = Stream.of(
                    "2024-02-29T23:59:59.999Z",
                    "2024-12-30T00:00:00Z",
                    "2025-01-01T00:00:00Z",
                    "2026-03-29T01:30:00.123Z")
            .map(Instant::parse)
            .toList();

    private static final long WALK_START = Instant.parse("2024-12-31T23:59:30Z").toEpochMilli();

    /** How the start of a bucket becomes the column's value. */
    enum Spelling {
        TIMESTAMP,
        DATE,
        TIMESTAMP_TEXT,
        DATE_TEXT,
        /** As 2025. */
        YEAR_DIGITS,
        /** As 202501. */
        MONTH_DIGITS,
        /** As 20250131. */
        DAY_DIGITS,
        /** The number of buckets since 1970. */
        COUNT
    }

    /** A range of time, and the buckets that it touches. */
    record Walk(Bytes first, Bytes last, List<Bytes> buckets) {}

    /** With stems that differ, whatever a language does to their case. */
    static List<KeyFunction> of(List<ComputedColumn> columns) {
        Set<String> taken = new HashSet<>();
        List<KeyFunction> functions = new ArrayList<>();
        for (ComputedColumn column : columns) {
            String plain = column.column()
                    .name()
                    .text()
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^a-z0-9]+", "_")
                    .replaceAll("^_|_$", "");
            String stem = plain.matches("[a-z].*") ? plain : "column" + plain;
            while (!taken.add(stem.replace("_", ""))) {
                stem += functions.size();
            }
            functions.add(new KeyFunction(stem, column));
        }
        return functions;
    }

    Origin origin() {
        return computed.origin();
    }

    /** A value of any other type is taken as a blob: the bytes that a driver sends for it. */
    NativeType input() {
        return computed.inputType() instanceof NativeType type && TYPED_INPUTS.contains(type) ? type : NativeType.BLOB;
    }

    NativeType output() {
        return (NativeType) computed.column().type();
    }

    /** For a comment. It has no character that could end one. */
    String definition() {
        String text = computed.column().name() + " = " + origin()
                + (input() == computed.inputType() ? "" : ", from the value as a driver serializes it");
        return text.replaceAll("[^\\w (),=]", "_");
    }

    String camelCase(boolean capital) {
        StringBuilder name = new StringBuilder();
        for (String word : stem.split("_", -1)) {
            name.append(capital || !name.isEmpty() ? Character.toUpperCase(word.charAt(0)) : word.charAt(0))
                    .append(word.substring(1));
        }
        return name.toString();
    }

    Spelling spelling() {
        if (output() == NativeType.TIMESTAMP || output() == NativeType.DATE) {
            return output() == NativeType.DATE ? Spelling.DATE : Spelling.TIMESTAMP;
        }
        if (output() == NativeType.TEXT || output() == NativeType.ASCII) {
            return origin().defaultType().orElseThrow() == NativeType.DATE
                    ? Spelling.DATE_TEXT
                    : Spelling.TIMESTAMP_TEXT;
        }
        if (is(CalendarUnit.YEAR)) {
            return Spelling.YEAR_DIGITS;
        }
        return is(CalendarUnit.MONTH)
                ? Spelling.MONTH_DIGITS
                : is(CalendarUnit.DAY) ? Spelling.DAY_DIGITS : Spelling.COUNT;
    }

    boolean is(CalendarUnit unit) {
        return origin() instanceof Origin.CalendarBucket calendar && calendar.unit() == unit;
    }

    long widthMillis() {
        return ((Origin.Bucket) origin()).width().toMillis();
    }

    /** From a bucket's start, this many milliseconds lead into the next one. */
    long stepMillis() {
        if (is(CalendarUnit.MONTH) || is(CalendarUnit.YEAR)) {
            return (is(CalendarUnit.MONTH) ? 31 : 366) * Values.MILLIS_PER_DAY;
        }
        return widthMillis();
    }

    List<Bytes> testInputs() {
        LongStream times = TIMES.stream().mapToLong(Instant::toEpochMilli);
        return switch (input()) {
            case TIMESTAMP ->
                LongStream.concat(LongStream.of(-1), times)
                        .mapToObj(Values::ofLong)
                        .toList();
            case DATE ->
                LongStream.concat(LongStream.of(-1), times)
                        .mapToObj(time -> Values.ofEpochDay(Math.floorDiv(time, Values.MILLIS_PER_DAY)))
                        .toList();
            case UUID, TIMEUUID ->
                times.mapToObj(time -> TimeUuids.of(time, 9_999, Long.MIN_VALUE | time))
                        .toList();
            case TEXT -> parsed("", "a", "user-1042", "Zo\u00eb \u6771\u4eac");
            case ASCII -> parsed("", "a", "user-1042");
            case BLOB -> parsed("0x", "0x00", "0xcafe0180ff");
            default -> parsed("0", "1", "-1", "127");
        };
    }

    private List<Bytes> parsed(String... texts) {
        return Stream.of(texts).map(input()::parse).toList();
    }

    /** The buckets are found by trying times all through the range, and not as the generated code steps. */
    Walk testWalk() {
        long stride = Math.max(1, widthMillis() / 4);
        long last = WALK_START + 10 * stride;
        List<Bytes> buckets = LongStream.iterate(WALK_START, time -> time <= last, time -> time + stride)
                .mapToObj(time -> DerivedValues.of(origin(), NativeType.TIMESTAMP, Values.ofLong(time), output()))
                .distinct()
                .toList();
        return new Walk(Values.ofLong(WALK_START), Values.ofLong(last), buckets);
    }
}
