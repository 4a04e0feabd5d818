package keywright.analysis.findings.check;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.PartitionKey;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.storage.ByteSize;

/** The turns of phrase that several rules share. */
public final class Phrases {
    private static final int LONGEST_VALUE = 60;
    private static final double MILLION = 1e6;
    private static final MathContext TWO_DIGITS = new MathContext(2);
    private static final MathContext THREE_DIGITS = new MathContext(3);

    private Phrases() {}

    /** {@code tenant = acme, day = 2026-03-01}. */
    public static String key(Table table, PartitionKey key) {
        return key.isForeseen() ? key.phrase() : assignments(table.partitionKey(), key.texts());
    }

    public static String assignments(List<Column> columns, List<String> values) {
        return IntStream.range(0, columns.size())
                .mapToObj(index -> columns.get(index).name() + " = " + shortened(values.get(index)))
                .collect(joining(", "));
    }

    /** A key value, cut short if it would drown a sentence. */
    public static String shortened(String value) {
        return value.codePointCount(0, value.length()) <= LONGEST_VALUE
                ? value
                : value.substring(0, value.offsetByCodePoints(0, LONGEST_VALUE)) + "…";
    }

    /** {@code 116 MB}, or {@code 80 MB to 150 MB} where the sample is too thin to tell. */
    public static String bytes(Estimate bytes) {
        return spell(bytes, amount -> new ByteSize(Math.round(amount)).toString());
    }

    private static String spell(Estimate estimate, DoubleFunction<String> amount) {
        return estimate.isRange()
                ? amount.apply(estimate.low()) + " to " + amount.apply(estimate.high())
                : amount.apply(estimate.value());
    }

    /** An estimated count, to three digits: {@code 6,250} or {@code 2.19M}. */
    public static String roughly(double count) {
        return count < MILLION ? Amounts.count(new BigDecimal(count, THREE_DIGITS).longValue()) : Amounts.brief(count);
    }

    /** {@code 292 writes a second}. */
    public static String rate(double perSecond, String noun) {
        return perSecond < 1
                ? "less than 1 " + noun + " a second"
                : Amounts.count(Math.round(perSecond), noun) + " a second";
    }

    /** To two digits: {@code 12 writes a second}, or {@code 100 writes a day} if they are few. */
    public static String writes(double perSecond) {
        boolean few = perSecond < 2;
        double rate = few ? perSecond * (double) Duration.ofDays(1).toSeconds() : perSecond;
        return Amounts.count(Math.max(1, Math.round(new BigDecimal(rate, TWO_DIGITS).doubleValue())), "write")
                + (few ? " a day" : " a second");
    }

    /** {@code 12 writes a second to one label}, where that is the partition key. */
    public static String writesToOnePartition(double perSecond, Table table) {
        List<Column> key = table.partitionKey();
        return writes(perSecond) + " to one " + (key.size() == 1 ? key.get(0).name() : "partition");
    }

    /** {@code on day 3}, or {@code after 40 minutes} within the first day. */
    public static String when(double daysAfterLaunch) {
        if (daysAfterLaunch >= 1) {
            return "on day " + Amounts.count((long) Math.ceil(daysAfterLaunch));
        }
        long seconds =
                Math.max(1, Math.round(daysAfterLaunch * Duration.ofDays(1).toSeconds()));
        return "after " + Amounts.duration(Duration.ofSeconds(seconds));
    }
}
