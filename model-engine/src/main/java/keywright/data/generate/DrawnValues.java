package keywright.data.generate;

import java.math.BigDecimal;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.IntToLongFunction;
import keywright.data.model.Distribution;
import keywright.data.model.Recipe;
import keywright.data.parsing.ValueReader;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;

/** What the numbers that a recipe draws stand for, in one type: a named value, a time, a measure, or a made-up value. */
final class DrawnValues {
    private final Recipe recipe;
    private final CqlType type;
    private final MadeUpValues madeUp;
    private final IntToLongFunction writtenAt;
    private final List<String> names;

    /** @param writtenAt the time of each record, in milliseconds since 1970 */
    DrawnValues(Recipe recipe, CqlType type, MadeUpValues madeUp, IntToLongFunction writtenAt) {
        this.recipe = recipe;
        this.type = type;
        this.madeUp = madeUp;
        this.writtenAt = writtenAt;
        if (recipe.distribution() instanceof Distribution.Weighted weighted) {
            names = List.copyOf(weighted.values().keySet());
        } else {
            names = recipe.distribution() instanceof Distribution.Zipf zipf ? zipf.names() : List.of();
        }
    }

    Bytes of(long number) {
        if (number >= 0 && number < names.size()) {
            return named((int) number);
        }
        if (recipe.distribution() instanceof Distribution.Clock clock) {
            long millis = writtenAt.applyAsLong((int) number);
            return time(millis - Math.floorMod(millis, clock.precision().millis()), number);
        }
        return recipe.distribution() instanceof Distribution.Normal ? measure(number) : madeUp.of(number, type);
    }

    /** A table may hold the column in a type that cannot spell the name. It then gets a value that stands for it. */
    private Bytes named(int place) {
        try {
            return ValueReader.parse(names.get(place), type);
        } catch (Refusal unfit) {
            if (type.equals(recipe.type())) {
                throw new Refusal(
                        ErrorCode.TYPE_MISMATCH,
                        "A value of " + recipe.name() + " does not suit its type.",
                        unfit.diagnostic().message());
            }
            return madeUp.of(place, type);
        }
    }

    private Bytes time(long millis, long record) {
        if (!(type instanceof NativeType scalar)) {
            return madeUp.of(millis, type);
        }
        return switch (scalar) {
            case TIMESTAMP -> Values.ofLong(millis);
            case DATE -> Values.ofEpochDay(Math.floorDiv(millis, Values.MILLIS_PER_DAY));
            case TIME -> Values.ofLong(TimeUnit.MILLISECONDS.toNanos(Math.floorMod(millis, Values.MILLIS_PER_DAY)));
            case TIMEUUID, UUID -> madeUp.timeuuid(millis, record);
            case TEXT, ASCII -> Bytes.utf8(NativeType.TIMESTAMP.display(Values.ofLong(millis)));
            case INT -> madeUp.of(Math.floorDiv(millis, 1000), type);
            default -> madeUp.of(millis, type);
        };
    }

    private Bytes measure(long hundredths) {
        if (type == NativeType.DECIMAL) {
            return Values.ofDecimal(BigDecimal.valueOf(hundredths, 2));
        }
        if (type == NativeType.DOUBLE || type == NativeType.FLOAT) {
            double value = hundredths / 100.0;
            return type == NativeType.DOUBLE ? Values.ofDouble(value) : Values.ofFloat((float) value);
        }
        return madeUp.of(Math.floorDiv(hundredths + 50, 100), type);
    }
}
