package keywright.data.model;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.data.parsing.TimeSpan;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.storage.ByteSize;

/** Reads and spells amounts as people write them: {@code 5M}, {@code 3,000/s}, {@code 2%}, {@code 4 kB}, {@code 2 years}. */
public enum Unit {
    COUNT("a number", "5000, 200k or 5M"),
    /** Held as a number a second. */
    RATE("a rate", "3,000/s or 2M a day"),
    /** Held as a fraction, in which 1 is all. */
    SHARE("a share", "2% or 0.02"),
    BYTES("a size", "120, 4 kB or 2TB"),
    /** Held in seconds. */
    SPAN("a length of time", "90d or 2 years");

    private static final String NUMBER =
            "(?<number>-?(?:[1-9]\\d{0,2}(?:[,_ ]\\d{3}){1,6}|\\d{0,20})(?:\\.\\d{1,20})?(?:e[+-]?\\d{1,3})?)\\s*";
    private static final Pattern AMOUNT = Pattern.compile(NUMBER + "(?<suffix>[a-z%]*)");
    private static final Pattern PER_TIME = Pattern.compile("(.+?)(?:/|\\s(?:an?|per|each|every)\\s)\\s*(.+)");
    private static final Map<String, Double> MAGNITUDES = Map.of(
            "",
            1.0,
            "k",
            1e3,
            "thousand",
            1e3,
            "m",
            1e6,
            "million",
            1e6,
            "b",
            1e9,
            "bn",
            1e9,
            "billion",
            1e9,
            "t",
            1e12,
            "trillion",
            1e12);
    private static final Map<String, Double> SHARES = Map.of("", 1.0, "%", 0.01, "percent", 0.01);
    private static final Map<String, Double> SIZES = sizes();
    private static final List<Map.Entry<String, Double>> PERIODS = List.of(
            Map.entry("s", 1.0),
            Map.entry("hour", 3600.0),
            Map.entry("day", 86_400.0),
            Map.entry("year", 365 * 86_400.0));
    private static final MathContext THREE_DIGITS = new MathContext(3);

    private final String noun;
    private final String examples;

    Unit(String noun, String examples) {
        this.noun = noun;
        this.examples = examples;
    }

    private static Map<String, Double> sizes() {
        Map<String, Double> sizes = new HashMap<>(Map.of("", 1.0, "b", 1.0, "byte", 1.0, "bytes", 1.0));
        String prefixes = "kmgtp";
        for (int power = 1; power <= prefixes.length(); power++) {
            String prefix = prefixes.substring(power - 1, power);
            sizes.put(prefix, Math.pow(1000, power));
            sizes.put(prefix + "b", Math.pow(1000, power));
            sizes.put(prefix + "ib", Math.pow(1024, power));
        }
        return Map.copyOf(sizes);
    }

    /** Throws a {@link Refusal} that shows how to write one, if the text is no amount in this unit. */
    public double parse(String text) {
        String plain = text.replaceAll("\\h+", " ").strip().toLowerCase(Locale.ROOT);
        OptionalDouble amount = switch (this) {
            case COUNT -> scaled(plain, MAGNITUDES);
            case RATE -> rate(plain);
            case SHARE -> scaled(plain, SHARES);
            case BYTES -> scaled(plain, SIZES);
            case SPAN -> OptionalDouble.of((double) TimeSpan.parse(text).seconds());
        };
        return amount.orElseThrow(() -> new Refusal(
                ErrorCode.INVALID_INPUT,
                "'" + text.strip() + "' is not " + noun + ".",
                "Write it as " + examples + "."));
    }

    private static OptionalDouble rate(String text) {
        Matcher perTime = PER_TIME.matcher(text);
        if (!perTime.matches()) {
            return scaled(text, MAGNITUDES);
        }
        String period = perTime.group(2);
        try {
            long seconds = TimeSpan.parse(Character.isDigit(period.charAt(0)) ? period : "1 " + period)
                    .seconds();
            return scaled(perTime.group(1).strip(), MAGNITUDES).stream()
                    .map(count -> count / seconds)
                    .findFirst();
        } catch (Refusal noPeriod) {
            return OptionalDouble.empty();
        }
    }

    /** Multiplies in decimal, so that 7% is 0.07 to the last bit. */
    private static OptionalDouble scaled(String text, Map<String, Double> factors) {
        Matcher parts = AMOUNT.matcher(text);
        Double factor = parts.matches() ? factors.get(parts.group("suffix")) : null;
        if (factor == null || !parts.group("number").matches("-?\\.?\\d.*")) {
            return OptionalDouble.empty();
        }
        double amount = new BigDecimal(parts.group("number").replaceAll("[,_ ]", ""))
                .multiply(BigDecimal.valueOf(factor))
                .doubleValue();
        return Double.isFinite(amount) ? OptionalDouble.of(amount) : OptionalDouble.empty();
    }

    /** An amount to three digits or so, in a form that {@link #parse} reads. */
    public String format(double amount) {
        return switch (this) {
            case COUNT -> number(amount);
            case RATE -> formatRate(amount);
            case SHARE -> threeDigits(amount * 100) + "%";
            case BYTES -> new ByteSize(Math.round(amount)).toString();
            case SPAN -> formatSpan(Duration.ofSeconds(Math.round(amount)));
        };
    }

    private static String number(double amount) {
        if (amount >= 100_000) {
            return Amounts.brief(amount);
        }
        return amount >= 100 ? Amounts.count(Math.round(amount)) : threeDigits(amount);
    }

    private static String formatRate(double perSecond) {
        Map.Entry<String, Double> period = PERIODS.stream()
                .filter(each -> perSecond == 0 || perSecond * each.getValue() >= 1)
                .findFirst()
                .orElse(PERIODS.get(PERIODS.size() - 1));
        return number(perSecond * period.getValue()) + "/" + period.getKey();
    }

    private static String formatSpan(Duration span) {
        return span.equals(Duration.ofDays(365)) ? "1 year" : Amounts.duration(span);
    }

    private static String threeDigits(double amount) {
        return new BigDecimal(amount, THREE_DIGITS).stripTrailingZeros().toPlainString();
    }
}
