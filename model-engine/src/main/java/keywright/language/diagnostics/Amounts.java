package keywright.language.diagnostics;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** Numbers as messages, reports and charts spell them, whatever the machine's locale. */
public final class Amounts {
    private static final List<String> MAGNITUDES = List.of("", "k", "M", "B", "T");
    private static final BigDecimal THOUSAND = BigDecimal.valueOf(1000);
    private static final MathContext THREE_DIGITS = new MathContext(3);
    private static final MathContext TWO_DIGITS = new MathContext(2);

    private Amounts() {}

    /** {@code 19,711}. Rules word many findings that are never shown, and {@code String.format} is slow for that. */
    public static String count(long number) {
        StringBuilder digits = new StringBuilder(Long.toString(number));
        for (int comma = digits.length() - 3; comma > (number < 0 ? 1 : 0); comma -= 3) {
            digits.insert(comma, ',');
        }
        return digits.toString();
    }

    /** {@code 1 row}, {@code 2,014 rows}: for nouns whose plural ends in s. */
    public static String count(long number, String noun) {
        return count(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** {@code 950}, {@code 19.7k}, {@code 15B}: where there is little room. */
    public static String brief(double number) {
        BigDecimal amount = new BigDecimal(number, THREE_DIGITS);
        int magnitude = 0;
        while (amount.compareTo(THOUSAND) >= 0 && magnitude < MAGNITUDES.size() - 1) {
            amount = amount.movePointLeft(3);
            magnitude++;
        }
        return plain(amount) + MAGNITUDES.get(magnitude);
    }

    /** A share from 0 to 1: {@code 14.6%}, {@code 0.2%}, {@code <0.001%}. Only none is 0%, and only all is 100%. */
    public static String percent(double share) {
        if (share > 0 && share < 0.00001) {
            return "<0.001%";
        }
        if (share >= 0.9995 && share < 1) {
            return ">99.9%";
        }
        return plain(new BigDecimal(share * 100, share < 0.1 ? TWO_DIGITS : THREE_DIGITS)) + "%";
    }

    /** {@code 1.6×}. */
    public static String multiple(double factor) {
        return String.format(Locale.ROOT, "%,.1f×", factor).replace(".0×", "×");
    }

    /** In the largest unit of which there are at least two: {@code 90 minutes}, {@code 36 hours}, {@code 90 days}. */
    public static String duration(Duration length) {
        double seconds = length.toSeconds();
        if (length.toDays() >= 2 * 365) {
            return count(Math.round(seconds / Duration.ofDays(365).toSeconds()), "year");
        }
        if (length.toDays() >= 2 || length.equals(Duration.ofDays(1))) {
            return count(Math.round(seconds / Duration.ofDays(1).toSeconds()), "day");
        }
        if (length.toHours() >= 2 || length.equals(Duration.ofHours(1))) {
            return count(Math.round(seconds / Duration.ofHours(1).toSeconds()), "hour");
        }
        if (length.toMinutes() >= 2 || length.equals(Duration.ofMinutes(1))) {
            return count(Math.round(seconds / Duration.ofMinutes(1).toSeconds()), "minute");
        }
        return count(length.toSeconds(), "second");
    }

    private static String plain(BigDecimal amount) {
        return amount.stripTrailingZeros().toPlainString();
    }
}
