package keywright.app.properties;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import keywright.data.parsing.TimeSpan;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import org.jspecify.annotations.Nullable;

/** Reads and spells the values that forms take as text. */
final class FormValues {
    static final String PAIRS_HINT = "One name = value on each line. Shift+Enter starts a line.";

    private FormValues() {}

    static int count(String text) {
        try {
            return Integer.parseInt(text.strip());
        } catch (NumberFormatException notANumber) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "That is not a whole number.", "Give one such as 3.");
        }
    }

    /** Null for nothing. */
    static @Nullable Double rate(String text) {
        try {
            return text.isBlank() ? null : new BigDecimal(text.strip().replaceAll(",(?=\\d{3}\\b)", "")).doubleValue();
        } catch (NumberFormatException notANumber) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "That is not a number.", "Give one such as 250 or 0.5.");
        }
    }

    /** A number of seconds, or a span such as {@code 90d}, as an option's value in seconds. Nothing is 0. */
    static String seconds(String text) {
        String span = text.strip();
        if (span.isEmpty()) {
            return "0";
        }
        return span.matches("-?\\d+")
                ? span
                : String.valueOf(TimeSpan.parse(span).seconds());
    }

    static String span(long seconds) {
        return seconds == 0 ? "0" : new TimeSpan(seconds).toString();
    }

    static Map<String, String> pairs(String text) {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (String line : text.lines().filter(line -> !line.isBlank()).toList()) {
            String[] halves = line.split("=", 2);
            if (halves.length < 2) {
                throw new Refusal(
                        ErrorCode.INVALID_INPUT,
                        "The line \"" + line.strip() + "\" has no equals sign.",
                        "Write name = value.");
            }
            pairs.put(halves[0].strip(), halves[1].strip());
        }
        return pairs;
    }

    static String spell(Map<String, String> pairs) {
        return pairs.entrySet().stream()
                .map(pair -> pair.getKey() + " = " + pair.getValue())
                .collect(joining("\n"));
    }
}
