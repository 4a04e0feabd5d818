package keywright.language.expression.function;

import static keywright.language.types.NativeType.DATE;
import static keywright.language.types.NativeType.DURATION;
import static keywright.language.types.NativeType.TIMESTAMP;
import static keywright.language.types.NativeType.TIMEUUID;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CqlDuration;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;

/** Conversions among the types that hold a time, and their arithmetic with durations. All of it is in UTC. */
final class TimeFunctions {
    static final long NANOS_PER_MILLI = 1_000_000;

    private TimeFunctions() {}

    /** The value of a date, a time, a timestamp or a bigint at an instant. */
    static Bytes at(NativeType type, long epochMillis) {
        return switch (type) {
            // Cassandra rounds towards 1970, so that noon on the day before it has the date 1970-01-01.
            case DATE -> Values.ofEpochDay(TimeUnit.SECONDS.toDays(Math.floorDiv(epochMillis, 1000)));
            case TIME -> Values.ofLong(Math.floorMod(epochMillis, Values.MILLIS_PER_DAY) * NANOS_PER_MILLI);
            default -> Values.ofLong(epochMillis);
        };
    }

    static List<Signature> timeuuidAt(LongFunction<Bytes> make) {
        return List.of(Signature.unary(TIMESTAMP, TIMEUUID, timestamp -> make.apply(Values.toLong(timestamp))));
    }

    static List<Signature> conversionsTo(NativeType target) {
        return Stream.of(TIMEUUID, TIMESTAMP, DATE)
                .filter(source -> source != target)
                .map(source ->
                        Signature.unary(source, target, value -> at(target, Values.toEpochMillis(source, value))))
                .toList();
    }

    static List<Signature> monotonicConversionsTo(NativeType target) {
        return conversionsTo(target).stream().map(Signature::monotonic).toList();
    }

    /** Adds a duration to a date or a timestamp, or takes it away. */
    static Signature shift(NativeType type, boolean backwards) {
        return Signature.strict(List.of(type, DURATION), type, operands -> {
            CqlDuration duration = CqlDuration.of(operands.get(1));
            if (isTooFine(duration, type)) {
                throw new Refusal(ErrorCode.FUNCTION_FAILED, tooFine(duration, type), "");
            }
            return at(type, plus(Values.toEpochMillis(type, operands.get(0)), duration, backwards ? -1 : 1));
        });
    }

    static boolean isTooFine(CqlDuration duration, NativeType type) {
        return type == DATE ? duration.nanos() != 0 : duration.nanos() % NANOS_PER_MILLI != 0;
    }

    static String tooFine(CqlDuration duration, NativeType type) {
        return "A %s counts whole %s, so it cannot move by %s."
                .formatted(type, type == DATE ? "days" : "milliseconds", duration);
    }

    /** Months go first, and stop at the end of a month that is too short. Like Cassandra's, the sum may overflow. */
    static long plus(long epochMillis, CqlDuration duration, long times) {
        long afterMonths =
                inUtc(epochMillis).plusMonths(times * duration.months()).toEpochSecond() * 1000
                        + Math.floorMod(epochMillis, 1000);
        return afterMonths + times * millisBesideMonths(duration);
    }

    static long millisBesideMonths(CqlDuration duration) {
        return duration.days() * Values.MILLIS_PER_DAY + duration.nanos() / NANOS_PER_MILLI;
    }

    static ZonedDateTime inUtc(long epochMillis) {
        return Instant.ofEpochMilli(epochMillis).atZone(ZoneOffset.UTC);
    }
}
