package keywright.language.expression.function;

import static keywright.language.types.NativeType.DATE;
import static keywright.language.types.NativeType.DURATION;
import static keywright.language.types.NativeType.TIME;
import static keywright.language.types.NativeType.TIMESTAMP;
import static keywright.language.types.NativeType.TIMEUUID;

import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CqlDuration;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** {@code floor(time, duration [, start])}: the start of the period that holds a time, for GROUP BY. */
final class FloorFunctions {
    private FloorFunctions() {}

    static List<Signature> overloads() {
        List<Signature> overloads = new ArrayList<>();
        for (NativeType type : List.of(TIMESTAMP, TIMEUUID, DATE)) {
            NativeType result = type == DATE ? DATE : TIMESTAMP;
            Function<List<Bytes>, @Nullable Bytes> body = arguments -> ofInstant(type, result, arguments);
            overloads.add(Signature.strict(List.of(type, DURATION), result, body));
            overloads.add(Signature.strict(List.of(type, DURATION, result), result, body));
        }
        overloads.add(Signature.strict(List.of(TIME, DURATION), TIME, FloorFunctions::ofTimeOfDay));
        return overloads.stream().map(Signature::monotonic).toList();
    }

    private static Bytes ofTimeOfDay(List<Bytes> arguments) {
        long time = Values.toLong(arguments.get(0));
        CqlDuration period = period(arguments);
        if (period.months() != 0 || period.days() != 0 || period.nanos() > TimeUnit.DAYS.toNanos(1)) {
            throw new Refusal(
                    ErrorCode.INVALID_FUNCTION_CALL,
                    "The floor of a time needs a duration of at most 24h, without days or months.",
                    "");
        }
        return Values.ofLong(period.nanos() == 0 ? time : time - time % period.nanos());
    }

    private static Bytes ofInstant(NativeType type, NativeType result, List<Bytes> arguments) {
        long time = Values.toEpochMillis(type, arguments.get(0));
        long start = arguments.size() > 2 ? Values.toEpochMillis(result, arguments.get(2)) : 0;
        CqlDuration period = period(arguments);
        if (TimeFunctions.isTooFine(period, result)) {
            throw new Refusal(ErrorCode.INVALID_FUNCTION_CALL, TimeFunctions.tooFine(period, result), "");
        }
        if (time < start) {
            throw new Refusal(
                    ErrorCode.INVALID_FUNCTION_CALL,
                    "floor cannot take a time before its start, which is 1970 unless given.",
                    "Give an earlier start as the third argument.");
        }
        return TimeFunctions.at(
                result, period.months() == 0 ? byMillis(time, period, start) : byMonths(time, period, start));
    }

    private static CqlDuration period(List<Bytes> arguments) {
        CqlDuration period = CqlDuration.of(arguments.get(1));
        if (period.isNegative()) {
            throw new Refusal(ErrorCode.INVALID_FUNCTION_CALL, "floor cannot take a negative duration.", "");
        }
        return period;
    }

    private static long byMillis(long time, CqlDuration period, long start) {
        long length = TimeFunctions.millisBesideMonths(period);
        return length == 0 ? time : time - (time - start) % length;
    }

    /** A period of whole months looks only at the month, as in Cassandra, even if the start is late in its own. */
    private static long byMonths(long time, CqlDuration period, long start) {
        long most = (monthOf(time) - monthOf(start)) / period.months();
        long length = TimeFunctions.millisBesideMonths(period);
        if (length == 0) {
            return TimeFunctions.plus(start, period, most);
        }
        most = Math.min(most, Long.divideUnsigned(time - start, length));
        long least = 0;
        while (least < most) {
            long middle = (least + most + 1) / 2;
            if (TimeFunctions.plus(start, period, middle) <= time) {
                least = middle;
            } else {
                most = middle - 1;
            }
        }
        return TimeFunctions.plus(start, period, least);
    }

    private static long monthOf(long epochMillis) {
        ZonedDateTime time = TimeFunctions.inUtc(epochMillis);
        return time.getYear() * 12L + time.getMonthValue();
    }
}
