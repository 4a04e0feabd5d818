package keywright.data.parsing;

import com.fasterxml.jackson.core.io.NumberInput;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.data.parsing.ValueFormat.DecimalMark;
import keywright.storage.columns.ByteRuns;
import org.jspecify.annotations.Nullable;

/** Numbers as people write them: with a point or a comma before the fraction, and perhaps groups or a currency sign. */
final class NumberText {
    static final int DIGITS_OF_A_LONG = 18;
    private static final int DIGITS_OF_A_DOUBLE = 15;

    static final int LONGEST = 1000;
    private static final String NEUTRAL_GROUP_MARKS = "\u00a0\u202f'\u2019";

    /** Spreadsheets write it for a hyphen in some languages, such as Swedish. */
    private static final char MINUS_SIGN = '\u2212';

    private static final Pattern CURRENCY = Pattern.compile("\\h?\\p{Sc}\\h?");

    private NumberText() {}

    /** Whether the text is just digits, perhaps after a minus, and few enough for a {@code long}. */
    static boolean isShortWhole(String text) {
        int first = text.startsWith("-") ? 1 : 0;
        return text.length() > first
                && text.length() - first <= DIGITS_OF_A_LONG
                && skipDigits(text, first) == text.length();
    }

    /** The number as Java spells it, if the text is one under this decimal mark. */
    static @Nullable String plain(String text, DecimalMark mark) {
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        int digitsEnd = skipDigits(text, start);
        int wholeEnd = skipGroups(text, start, digitsEnd, mark == DecimalMark.POINT ? ',' : '.');
        boolean hasMark = wholeEnd < text.length() && text.charAt(wholeEnd) == (mark == DecimalMark.POINT ? '.' : ',');
        int fractionEnd = hasMark ? skipDigits(text, wholeEnd + 1) : wholeEnd;
        boolean hasDigits = digitsEnd > start || fractionEnd > wholeEnd + 1;
        if (!hasDigits || skipExponent(text, fractionEnd) != text.length() || text.length() > LONGEST) {
            String bare = bare(text);
            return bare.equals(text) || !bare(bare).equals(bare) ? null : plain(bare, mark);
        }
        if (wholeEnd == digitsEnd) {
            return text.replace(',', '.');
        }
        String whole = text.substring(0, wholeEnd).replace(text.substring(digitsEnd, digitsEnd + 1), "");
        return whole + text.substring(wholeEnd).replace(',', '.');
    }

    /** The text without a currency sign, and with the ASCII forms of a minus sign and of full-width digits. */
    private static String bare(String text) {
        if (text.isEmpty() || text.length() > LONGEST) {
            return text;
        }
        boolean wide = text.charAt(text.length() - 1) >= '\uff10' && text.charAt(text.length() - 1) <= '\uff19';
        String narrow = wide ? Normalizer.normalize(text, Normalizer.Form.NFKC) : text;
        String signed = narrow.charAt(0) == MINUS_SIGN ? "-" + narrow.substring(1) : narrow;
        return currency(signed) == null ? signed : CURRENCY.matcher(signed).replaceFirst("");
    }

    /** The currency sign at the start of a text, after its minus or at its end; null if there is none. */
    static @Nullable Character currency(String text) {
        if (text.length() < 2) {
            return null;
        }
        char first = text.charAt(text.charAt(0) == '-' ? 1 : 0);
        char sign = isCurrency(first) ? first : text.charAt(text.length() - 1);
        return isCurrency(sign) ? sign : null;
    }

    /** A text's {@link #currency} sign, with the space that may stand on either side of it; null if there is none. */
    static @Nullable String currencyWithSpaces(String text) {
        Matcher sign = CURRENCY.matcher(text);
        return currency(text) != null && sign.find() ? sign.group() : null;
    }

    private static boolean isCurrency(char character) {
        return Character.getType(character) == Character.CURRENCY_SYMBOL;
    }

    private static int skipDigits(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at;
    }

    private static int skipGroups(String text, int start, int digitsEnd, char groupMark) {
        int leading = digitsEnd - start;
        if (leading < 1 || leading > 3 || text.charAt(start) == '0' || digitsEnd == text.length()) {
            return digitsEnd;
        }
        char mark = text.charAt(digitsEnd);
        boolean groups = mark == groupMark || NEUTRAL_GROUP_MARKS.indexOf(mark) >= 0;
        int at = digitsEnd;
        while (groups && at < text.length() && text.charAt(at) == mark && skipDigits(text, at + 1) == at + 4) {
            at += 4;
        }
        return at;
    }

    private static int skipExponent(String text, int from) {
        if (from + 1 >= text.length() || Character.toLowerCase(text.charAt(from)) != 'e') {
            return from;
        }
        int start = text.charAt(from + 1) == '-' || text.charAt(from + 1) == '+' ? from + 2 : from + 1;
        int end = skipDigits(text, start);
        return end > start && end - start <= 3 ? end : from;
    }

    /** The one decimal mark under which the text is a number, if it is not one under both or neither. */
    static @Nullable DecimalMark markShownBy(String text) {
        boolean point = plain(text, DecimalMark.POINT) != null;
        boolean comma = plain(text, DecimalMark.COMMA) != null;
        return point == comma ? null : point ? DecimalMark.POINT : DecimalMark.COMMA;
    }

    /**
     * The only mark that a text can show, told from its bytes; null if it can show none. A decimal mark comes last and
     * once, and a mark that comes again stands between groups.
     */
    static @Nullable DecimalMark markShownAtMost(byte[] text, int from, int to) {
        byte last = 0;
        boolean again = false;
        for (int at = from; at < to; at += Long.BYTES) {
            long word = ByteRuns.tail(text, at, Math.min(Long.BYTES, to - at));
            for (long marks = DigitWords.marks(word); marks != 0; marks &= marks - 1) {
                byte mark = (byte) (word >>> (Long.numberOfTrailingZeros(marks) & -Byte.SIZE));
                again = mark == last;
                last = mark;
            }
        }
        return last == 0 ? null : (last == '.') != again ? DecimalMark.POINT : DecimalMark.COMMA;
    }

    /** A plain number that has no fraction, such as {@code 12.0} or {@code 1.2e1}. */
    static @Nullable BigInteger whole(String plain) {
        BigDecimal number = new BigDecimal(plain).stripTrailingZeros();
        return number.scale() <= 0 ? number.toBigInteger() : null;
    }

    /** Whether a double keeps every digit of a plain number. */
    static boolean fitsDouble(String plain) {
        if (plain.length() <= DIGITS_OF_A_DOUBLE && plain.indexOf('e') < 0 && plain.indexOf('E') < 0) {
            return true;
        }
        double nearest = NumberInput.parseDouble(plain, true);
        if (NumberOutput.toString(nearest, true).equals(plain)) {
            return true;
        }
        BigDecimal exact = new BigDecimal(plain).stripTrailingZeros();
        return Double.isFinite(nearest)
                && new BigDecimal(nearest, new MathContext(exact.precision())).compareTo(exact) == 0;
    }

    /** Whether reading the text as a number would lose a zero or a plus, as of a postal code or a phone number. */
    static boolean isCode(String written) {
        String text = bare(written);
        int start = text.startsWith("-") ? 1 : 0;
        boolean leadingZero = text.startsWith("0", start) && skipDigits(text, start) > start + 1;
        return leadingZero || (text.startsWith("+") && skipDigits(text, 1) == text.length());
    }

    /** NaN or an infinity, in any of their usual spellings. */
    static @Nullable Double nonFinite(String text) {
        if (text.length() > "+infinity".length() || text.isEmpty() || text.charAt(text.length() - 1) <= '9') {
            return null;
        }
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "nan" -> Double.NaN;
            case "inf", "+inf", "infinity", "+infinity" -> Double.POSITIVE_INFINITY;
            case "-inf", "-infinity" -> Double.NEGATIVE_INFINITY;
            default -> null;
        };
    }
}
