package keywright.analysis.findings.table;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.forecast.Write;
import keywright.analysis.partition.Arrivals;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.partition.MeasuredPartition;
import keywright.language.diagnostics.Amounts;
import keywright.storage.ByteSize;
import keywright.text.log.TableStatistics;

/** The largest partition is, or will be, too large to compact, repair and stream in comfort. */
public final class LargePartition implements TableCheck {
    private static final double NODETOOL_ROUNDING = 1.2;
    private static final List<Duration> BUCKETS = List.of(
            Duration.ofDays(30), Duration.ofDays(7), Duration.ofDays(1), Duration.ofHours(1), Duration.ofMinutes(10));

    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        return worst(facts, limits, (verdict, forecast) -> worded(verdict, forecast, facts, limits));
    }

    /** Saying when the limit is passed takes a search through the table's growth. */
    @Override
    public List<Verdict> grade(TableFacts facts, Thresholds limits) {
        return worst(facts, limits, (verdict, forecast) -> verdict);
    }

    private static List<Verdict> worst(
            TableFacts facts, Thresholds limits, BiFunction<Verdict, TableForecast, Verdict> wording) {
        Optional<Verdict> now = facts.analysis()
                .flatMap(analysis -> analysis.largest().stream()
                        .flatMap(partition -> measured(partition, facts, limits).stream())
                        .findFirst());
        Optional<Verdict> later = facts.forecast()
                .filter(forecast -> !isOneCollection(forecast, facts, limits))
                .flatMap(forecast ->
                        projected(forecast, facts, limits).map(verdict -> wording.apply(verdict, forecast)));
        Optional<Verdict> onNodes = facts.onNodes().flatMap(figures -> onNodes(figures, limits));
        return Stream.of(later, now, onNodes, MissedPartition.judge(facts, limits))
                .flatMap(Optional::stream)
                .max(Comparator.comparing(Verdict::severity).thenComparingDouble(Verdict::figure))
                .stream()
                .toList();
    }

    /** No key mends a row that is mostly one growing collection, and the statement that adds to it has the finding. */
    private static boolean isOneCollection(TableForecast forecast, TableFacts facts, Thresholds limits) {
        return facts.forecaster().grown().stream()
                .filter(grown -> !grown.mayEnd() && grown.inBusiestRow() > limits.get(Threshold.COLLECTION_ELEMENTS))
                .anyMatch(grown ->
                        grown.bytesInBusiestRow() > forecast.largest().bytes().value() / 2);
    }

    private static Optional<Severity> severityOf(double bytes, double cells, Thresholds limits) {
        if (bytes > limits.size(Threshold.PARTITION_ERROR_MEGABYTES).bytes()) {
            return Optional.of(Severity.ERROR);
        }
        boolean heavy =
                bytes > limits.size(Threshold.PARTITION_WARNING_MEGABYTES).bytes()
                        && cells > limits.get(Threshold.PARTITION_WARNING_CELLS);
        return heavy ? Optional.of(Severity.WARNING) : Optional.empty();
    }

    private static ByteSize limitFor(Severity severity, Thresholds limits) {
        return limits.size(
                severity == Severity.ERROR
                        ? Threshold.PARTITION_ERROR_MEGABYTES
                        : Threshold.PARTITION_WARNING_MEGABYTES);
    }

    private static Optional<Verdict> measured(MeasuredPartition partition, TableFacts facts, Thresholds limits) {
        double bytes = (double) partition.bytes().bytes();
        return severityOf(bytes, (double) partition.cells(), limits)
                .map(severity -> new Verdict(
                        severity,
                        "Largest partition " + partition.bytes(),
                        "The partition " + Phrases.key(facts.table(), partition.key()) + " holds " + partition.bytes()
                                + " in " + Amounts.count(partition.rows(), "row") + " and "
                                + Amounts.count(partition.cells(), "cell") + ", past the limit of "
                                + limitFor(severity, limits) + ".",
                        "Add a time bucket, a shard or another column to the partition key.",
                        bytes));
    }

    /** Nodetool rounds a size up by as much as a fifth, so one that may lie under the limit makes no error. */
    private static Optional<Verdict> onNodes(TableStatistics figures, Thresholds limits) {
        double bytes = (double) figures.largestBytes();
        double cells = (double) figures.largestCells();
        return severityOf(bytes, cells, limits)
                .map(severity -> new Verdict(
                        severityOf(bytes / NODETOOL_ROUNDING, cells, limits).orElse(Severity.WARNING),
                        "Largest partition up to " + new ByteSize(figures.largestBytes()),
                        "By nodetool, a partition has up to " + new ByteSize(figures.largestBytes())
                                + " in one SSTable, past the limit of " + limitFor(severity, limits) + ".",
                        "Add a time bucket, a shard or another column to the partition key.",
                        bytes));
    }

    /** A range that reaches to both sides of a limit is no error, and is at least worth a note. */
    private static Optional<Verdict> projected(TableForecast forecast, TableFacts facts, Thresholds limits) {
        Estimate bytes = forecast.largest().bytes();
        Optional<Severity> likely = severityAt(bytes.value(), forecast, limits);
        if (likely.isEmpty()) {
            boolean mayPass = bytes.isRange()
                    && bytes.high() > limitFor(Severity.ERROR, limits).bytes();
            return mayPass ? Optional.of(tooThin(forecast, facts)) : Optional.empty();
        }
        boolean sure =
                !bytes.isRange() || severityAt(bytes.low(), forecast, limits).equals(likely);
        String title = "Largest partition " + new ByteSize(bytes.rounded())
                + when(forecast, facts, limitFor(likely.get(), limits));
        return Optional.of(new Verdict(sure ? likely.get() : Severity.WARNING, title, "", "", bytes.value()));
    }

    private static Optional<Severity> severityAt(double bytes, TableForecast forecast, Thresholds limits) {
        TableForecast.Largest largest = forecast.largest();
        return severityOf(
                bytes,
                bytes * (largest.cells().value() / Math.max(1, largest.bytes().value())),
                limits);
    }

    /** When it has its size, after a space; empty if it has that from the start. */
    private static String when(TableForecast forecast, TableFacts facts, ByteSize limit) {
        if (facts.writes().addedPerSecond().isEmpty()
                && forecast.growth().daysUntilLargestPasses(limit).orElse(0) == 0) {
            return "";
        }
        boolean fills = facts.shape().hasPassingPartitions()
                || facts.shape()
                        .bucketWidth()
                        .filter(width -> width.compareTo(forecast.horizon()) <= 0)
                        .isPresent();
        return fills ? " when it is full" : " after " + Amounts.duration(forecast.horizon());
    }

    /** With its message and advice, if the partition is likely to pass a limit. */
    private static Verdict worded(Verdict graded, TableForecast forecast, TableFacts facts, Thresholds limits) {
        Estimate bytes = forecast.largest().bytes();
        Optional<Severity> likely = severityAt(bytes.value(), forecast, limits);
        if (likely.isEmpty()) {
            return graded;
        }
        ByteSize limit = limitFor(likely.get(), limits);
        double days = forecast.growth().daysUntilLargestPasses(limit).orElse(0);
        String message = subject(forecast, facts) + " passes " + limit + " "
                + (days == 0 ? "from the start" : Phrases.when(days)) + ", and holds " + Phrases.bytes(bytes)
                + " in about " + Phrases.roughly(forecast.largest().rows().value()) + " rows"
                + when(forecast, facts, limit) + ".";
        return new Verdict(
                graded.severity(), graded.title(), message, advice(forecast, facts, limits), graded.figure());
    }

    private static String subject(TableForecast forecast, TableFacts facts) {
        String key = Phrases.key(facts.table(), forecast.largest().key());
        if (forecast.largest().key().isForeseen()) {
            return "In production, " + (facts.table().partitionKey().size() > 1 ? "a" : "the") + " partition " + key;
        }
        return facts.shape().bucketWidth().isPresent()
                ? "In production, a partition like " + key
                : "In production, the partition " + key;
    }

    private static Verdict tooThin(TableForecast forecast, TableFacts facts) {
        Estimate bytes = forecast.largest().bytes();
        boolean thin =
                forecast.reading().filter(reading -> reading.open().isEmpty()).isPresent();
        return new Verdict(
                Severity.INFO,
                "Largest partition " + Phrases.bytes(bytes),
                subject(forecast, facts) + " will hold " + Phrases.bytes(bytes)
                        + (thin ? ": the sample is too thin to tell." : ": the facts do not settle it."),
                thin ? "Use a larger sample, or one of whole partitions." : "",
                bytes.value());
    }

    /** How fast it fills, and what kind of split that calls for. The fix picks the key, since it also weighs the reads. */
    private static String advice(TableForecast forecast, TableFacts facts, Thresholds limits) {
        KeyShape shape = facts.shape();
        if (shape.hasPassingPartitions()
                || forecast.bound() == KeyShape.Bound.DOMAIN
                || facts.writes().addedPerSecond().isEmpty()) {
            return "Add a shard or another column to the partition key.";
        }
        Duration history = Duration.ofSeconds(Math.round(facts.forecaster().history()));
        Duration filling = shape.bucketWidth()
                .filter(width -> width.compareTo(history) < 0)
                .orElse(history);
        double perMeanSecond = forecast.largest().bytes().value() / meanSeconds(filling, facts);
        double target = (double) limitFor(Severity.WARNING, limits).bytes();
        Duration bucket = BUCKETS.stream()
                .filter(width -> perMeanSecond * meanSeconds(width, facts) <= target)
                .findFirst()
                .orElse(Duration.ofHours(1));
        double bucketBytes = perMeanSecond * meanSeconds(bucket, facts);
        return "It gains up to " + new ByteSize(Math.round(bucketBytes)) + " in " + Amounts.duration(bucket)
                + ", so add " + (shape.bucketWidth().isPresent() ? "a narrower" : "a") + " time bucket"
                + (bucketBytes > target ? " and shards" : "") + " to the partition key.";
    }

    /** The writes that the fullest bucket of some width takes, in seconds at the mean rate. */
    private static double meanSeconds(Duration width, TableFacts facts) {
        double seconds = (double) Math.max(1, width.toSeconds());
        double peak = facts.writes().that(Write.Effect.ADDS).stream()
                .mapToDouble(Write::peakFactor)
                .max()
                .orElse(1);
        return Math.max(seconds, peak * Math.min(seconds, Arrivals.USUAL_PEAK));
    }
}
