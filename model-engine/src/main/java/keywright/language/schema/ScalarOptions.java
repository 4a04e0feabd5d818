package keywright.language.schema;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;

/** Checks the table options that take one value, and spells them as a server does. */
final class ScalarOptions {

    /** The false positive rate of the largest Bloom filter that Cassandra builds. */
    private static final double LEAST_BLOOM_FILTER_CHANCE = 6.71e-5;

    private static final Pattern DELAY = Pattern.compile("([0-9.]+)(ms|p|percentile)");
    private static final Pattern PAIR_OF_DELAYS = Pattern.compile("(min|max)\\(\\s*(\\S+?)\\s*,\\s*(\\S+?)\\s*\\)");
    private static final String RETRY_FORMS = "ALWAYS, NEVER, a percentile such as 99p, a delay such as 50ms, "
            + "or MIN or MAX of a percentile and a delay";

    private ScalarOptions() {}

    static String checked(TableOption option, String text) {
        OptionText value = OptionText.ofOption(option.toString(), text);
        return switch (option) {
            case COMMENT -> text;
            case ALLOW_AUTO_SNAPSHOT, CDC, INCREMENTAL_BACKUPS -> String.valueOf(value.flag());
            case DEFAULT_TIME_TO_LIVE -> String.valueOf(value.integer(0, TableOptions.LONGEST_TTL));
            case GC_GRACE_SECONDS, MEMTABLE_FLUSH_PERIOD_IN_MS -> String.valueOf(value.atLeast(0));
            case MIN_INDEX_INTERVAL, MAX_INDEX_INTERVAL -> String.valueOf(value.atLeast(1));
            case BLOOM_FILTER_FP_CHANCE -> chance(value, Math.nextUp(LEAST_BLOOM_FILTER_CHANCE), "above 0.0000671");
            case CRC_CHECK_CHANCE -> chance(value, 0, "at least 0");
            case READ_REPAIR -> value.oneOf("BLOCKING", "NONE");
            case SPECULATIVE_RETRY, ADDITIONAL_WRITE_POLICY -> retryPolicy(value);
            case MEMTABLE -> {
                value.require(text.equals("default"), "'default', unless cassandra.yaml defines other memtables");
                yield text;
            }
            case CACHING, COMPACTION, COMPRESSION, EXTENSIONS ->
                throw new Refusal(
                        ErrorCode.MALFORMED_OPTION,
                        Span.NONE,
                        option + " takes a map.",
                        "Write " + option + " = {'name': 'value'}.");
        };
    }

    private static String chance(OptionText value, double least, String lowerBound) {
        double chance = value.number();
        value.require(chance >= least && chance <= 1, lowerBound + " and at most 1");
        return String.valueOf(chance);
    }

    private static String retryPolicy(OptionText value) {
        String text = value.text().toLowerCase(Locale.ROOT);
        if (text.equals("always")) {
            return "ALWAYS";
        }
        if (text.equals("never") || text.equals("none")) {
            return "NEVER";
        }
        Matcher pair = PAIR_OF_DELAYS.matcher(text);
        if (!pair.matches()) {
            return delay(text, value);
        }
        String first = delay(pair.group(2), value);
        String second = delay(pair.group(3), value);
        value.require(first.endsWith("p") != second.endsWith("p"), RETRY_FORMS);
        String percentileFirst = first.endsWith("p") ? first + "," + second : second + "," + first;
        return pair.group(1).toUpperCase(Locale.ROOT) + "(" + percentileFirst + ")";
    }

    private static String delay(String text, OptionText whole) {
        Matcher delay = DELAY.matcher(text);
        whole.require(delay.matches(), RETRY_FORMS);
        double amount = OptionText.ofEntry(whole.name(), delay.group(1)).number();
        if (delay.group(2).equals("ms")) {
            return (int) amount + "ms";
        }
        whole.require(amount > 0 && amount < 100, "a percentile between 0 and 100");
        BigDecimal rounded = new BigDecimal(amount).setScale(4, RoundingMode.HALF_EVEN);
        return rounded.stripTrailingZeros().toPlainString() + "p";
    }
}
