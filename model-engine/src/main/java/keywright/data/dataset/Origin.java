package keywright.data.dataset;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import keywright.data.parsing.TimeSpan;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;

/**
 * Where a table's column takes its values from: a dataset's column as it is, or something derived from it. It is
 * spelled {@code at}, {@code day(at)}, {@code bucket(at, 10d)}, {@code shard(id, 16)}, {@code timeuuid(at)} or
 * {@code shard(timeuuid(at), 16)}.
 */
public sealed interface Origin {
    /** The dataset's column. */
    Identifier source();

    /** What an application computes it from: the source as it is or, for a shard of a new id, that id. */
    default Origin input() {
        return new Copy(source());
    }

    /** A name for a new table column that takes its values from here. */
    Identifier defaultName();

    /** A type for a new table column that takes its values from here; empty if it is the source's own. */
    Optional<CqlType> defaultType();

    /** The same derivation from another column. */
    Origin withSource(Identifier column);

    @JsonValue
    @Override
    String toString();

    /** Throws {@link Refusal} if the text is not the spelling of an origin. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Origin parse(String text) {
        return OriginSyntax.parse(text);
    }

    /** The source's values, unchanged. */
    record Copy(Identifier source) implements Origin {
        @Override
        public Identifier defaultName() {
            return source;
        }

        @Override
        public Optional<CqlType> defaultType() {
            return Optional.empty();
        }

        @Override
        public Copy withSource(Identifier column) {
            return new Copy(column);
        }

        @Override
        public String toString() {
            return source.toString();
        }
    }

    /** No values: ALTER TABLE has dropped the column that held the source's, and has added it again. */
    record Dropped(Identifier source) implements Origin {
        @Override
        public Identifier defaultName() {
            return source;
        }

        @Override
        public Optional<CqlType> defaultType() {
            return Optional.empty();
        }

        @Override
        public Dropped withSource(Identifier column) {
            return new Dropped(column);
        }

        @Override
        public String toString() {
            return "dropped(" + source + ")";
        }
    }

    /** The start, in UTC, of the stretch of time in which the source's value falls. */
    sealed interface Bucket extends Origin {
        /** The usual buckets of a column, widest first. */
        static List<Bucket> usual(Identifier time) {
            return List.of(
                    new CalendarBucket(time, CalendarUnit.YEAR),
                    new CalendarBucket(time, CalendarUnit.MONTH),
                    new CalendarBucket(time, CalendarUnit.WEEK),
                    new CalendarBucket(time, CalendarUnit.DAY),
                    new FixedBucket(time, TimeSpan.parse("6h")),
                    new CalendarBucket(time, CalendarUnit.HOUR),
                    new FixedBucket(time, TimeSpan.parse("10m")),
                    new CalendarBucket(time, CalendarUnit.MINUTE));
        }

        /** How long a bucket lasts; for months and years, on average. */
        Duration width();

        /** The start of the bucket that holds an instant, both in milliseconds from 1970. */
        long startOf(long millis);

        @Override
        default Optional<CqlType> defaultType() {
            return Optional.of(width().toDays() > 0 && startsAtMidnight() ? NativeType.DATE : NativeType.TIMESTAMP);
        }

        private boolean startsAtMidnight() {
            return !(this instanceof FixedBucket fixed) || fixed.span().isWholeDays();
        }
    }

    /** A bucket of the calendar, such as {@code day(at)}. */
    record CalendarBucket(Identifier source, CalendarUnit unit) implements Bucket {
        @Override
        public Duration width() {
            return unit.width();
        }

        @Override
        public long startOf(long millis) {
            return unit.startOf(millis);
        }

        @Override
        public Identifier defaultName() {
            return new Identifier(source.text() + "_" + unit);
        }

        @Override
        public CalendarBucket withSource(Identifier column) {
            return new CalendarBucket(column, unit);
        }

        @Override
        public String toString() {
            return unit + "(" + source + ")";
        }
    }

    /** A bucket of any width, counted from the start of 1970, such as {@code bucket(at, 10d)}. */
    record FixedBucket(Identifier source, TimeSpan span) implements Bucket {
        @Override
        public Duration width() {
            return span.duration();
        }

        @Override
        public long startOf(long millis) {
            return millis - Math.floorMod(millis, span.millis());
        }

        @Override
        public Identifier defaultName() {
            return new Identifier(source.text() + "_" + span);
        }

        @Override
        public FixedBucket withSource(Identifier column) {
            return new FixedBucket(column, span);
        }

        @Override
        public String toString() {
            return "bucket(" + source + ", " + span + ")";
        }
    }

    /** A timeuuid that differs for every record, at the source's time: the id that an application would make. */
    record NewId(Identifier source) implements Origin {
        @Override
        public Identifier defaultName() {
            return new Identifier(source.text() + "_id");
        }

        @Override
        public Optional<CqlType> defaultType() {
            return Optional.of(NativeType.TIMEUUID);
        }

        @Override
        public NewId withSource(Identifier column) {
            return new NewId(column);
        }

        @Override
        public String toString() {
            return "timeuuid(" + source + ")";
        }
    }

    /**
     * The CRC-32 of a serialized value, modulo the count, which any application can compute.
     *
     * @param input a {@link Copy} or a {@link NewId}
     */
    record Shard(Origin input, int count) implements Origin {
        public static final int MOST = 1_000_000;

        public Shard {
            if (count < 1 || count > MOST) {
                throw new Refusal(
                        ErrorCode.INVALID_INPUT,
                        "The number of shards must lie between 1 and " + Amounts.count(MOST) + ".",
                        "");
            }
        }

        public Shard(Identifier source, int count) {
            this(new Copy(source), count);
        }

        @Override
        public Identifier source() {
            return input.source();
        }

        @Override
        public Identifier defaultName() {
            return new Identifier(input.defaultName().text() + "_shard");
        }

        @Override
        public Optional<CqlType> defaultType() {
            return Optional.of(NativeType.INT);
        }

        @Override
        public Shard withSource(Identifier column) {
            return new Shard(input.withSource(column), count);
        }

        @Override
        public String toString() {
            return "shard(" + input + ", " + count + ")";
        }
    }
}
