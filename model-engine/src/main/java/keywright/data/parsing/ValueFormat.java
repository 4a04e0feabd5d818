package keywright.data.parsing;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a data file spells its values. What is null is found from the values, where they leave no doubt.
 *
 * @param nulls the texts that stand for no value, beside the empty field; just the empty text if there is no other
 * @param dateOrder the order of the parts in a date such as 01/02/2024
 * @param decimalMark what stands before the fraction of a number
 * @param epochUnit what a time that is written as a number counts, from 1970
 */
public record ValueFormat(
        @Nullable List<String> nulls,
        @Nullable DateOrder dateOrder,
        @Nullable DecimalMark decimalMark,
        @Nullable EpochUnit epochUnit) {
    public static final ValueFormat DETECTED = new ValueFormat(null, null, null, null);

    public ValueFormat {
        nulls = nulls == null || nulls.isEmpty() ? null : List.copyOf(nulls);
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
