package keywright.data.parsing;

import java.util.regex.Pattern;
import keywright.language.types.Values;
import org.jspecify.annotations.Nullable;

/** Dates as a spreadsheet writes them when their cells lose their format: days since the end of 1899, as in 45292.5. */
final class SpreadsheetDays {
    private static final Pattern DAYS = Pattern.compile("\\d{5}(?:[.,]\\d{1,20})?");
    private static final int DAY_OF_1970 = 25_569;
    /** In 2050. Read as days since 1970, no number from 1970's up to this one would be a date before 2040. */
    private static final int LAST_DAY = 55_000;

    private SpreadsheetDays() {}

    /** The date and time of a number from 1970 to 2050, or null if the text is none. */
    static @Nullable ParsedDateTime read(String text) {
        double days = DAYS.matcher(text).matches() ? Double.parseDouble(text.replace(',', '.')) : 0;
        if (days < DAY_OF_1970 || days > LAST_DAY) {
            return null;
        }
        long millis = Math.round((days - DAY_OF_1970) * Values.MILLIS_PER_DAY);
        return new ParsedDateTime(millis, millis % Values.MILLIS_PER_DAY != 0, false, "");
    }
}
