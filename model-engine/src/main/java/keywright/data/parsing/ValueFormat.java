package keywright.data.parsing;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.List;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * How a data file spells its values. What is null is found from the values, where they leave no doubt.
 *
 * @param nulls the texts that stand for no value, beside the empty field; just the empty text if there is no other
 * @param dateOrder the order of the parts in a date such as 01/02/2024
 * @param decimalMark what stands before the fraction of a number
 * @param epochUnit what a time that is written as a number counts, from 1970
 * @param timeZone the zone of a timestamp that does not settle its own, such as {@code Asia/Kolkata}
 */
public record ValueFormat(
        @Nullable List<String> nulls,
        @Nullable DateOrder dateOrder,
        @Nullable DecimalMark decimalMark,
        @Nullable EpochUnit epochUnit,
        @Nullable String timeZone) {
    public static final ValueFormat DETECTED = new ValueFormat(null, null, null, null, null);

    public ValueFormat {
        nulls = nulls == null || nulls.isEmpty() ? null : List.copyOf(nulls);
        timeZone = timeZone == null || timeZone.isBlank() ? null : zoneNamed(timeZone.strip());
    }

    private static String zoneNamed(String name) {
        try {
            return ZoneId.of(name).getId();
        } catch (DateTimeException unknown) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    "'" + name + "' is not a time zone.",
                    "Give a region or an offset, such as Asia/Kolkata or +05:30.");
        }
    }

    /** The order of day, month and year. */
    public enum DateOrder {
        DMY,
        MDY,
        YMD
    }

    /** The mark before a fraction. The other one may then group the thousands. */
    public enum DecimalMark {
        POINT,
        COMMA
    }

    /** The unit of a time that is written as a number. */
    public enum EpochUnit {
        SECONDS(0),
        MILLISECONDS(3),
        MICROSECONDS(6),
        NANOSECONDS(9);

        private final int decimals;

        EpochUnit(int decimals) {
            this.decimals = decimals;
        }

        /** The number of digits that count parts of a second. */
        int decimals() {
            return decimals;
        }
    }
}
