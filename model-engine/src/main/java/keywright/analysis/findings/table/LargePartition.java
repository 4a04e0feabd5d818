package keywright.analysis.findings.table;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.partition.MeasuredPartition;
import keywright.analysis.partition.Projection;
import keywright.language.diagnostics.Amounts;
import keywright.storage.ByteSize;

/** The largest partition is, or will be, too large to compact, repair and stream in comfort. */
public final class LargePartition implements TableCheck {
    private static final List<Duration> BUCKETS = List.of(
            Duration.ofDays(30), Duration.ofDays(7), Duration.ofDays(1), Duration.ofHours(1), Duration.ofMinutes(10));

    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        Optional<Verdict> now = facts.analysis()
                .flatMap(analysis -> analysis.largest().stream()
                        .flatMap(partition -> measured(partition, facts, limits).stream())
                        .findFirst());
        Optional<Verdict> later = facts.projection().flatMap(projection -> projected(projection, facts, limits));
        return Stream.of(later, now, MissedPartition.judge(facts, limits))
                .flatMap(Optional::stream)
                .max(Comparator.comparing(Verdict::severity).thenComparingDouble(Verdict::figure))
                .stream()
                .toList();
    }

    private static Optional<Severity> grade(double bytes, double cells, Thresholds limits) {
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
        return grade(bytes, (double) partition.cells(), limits)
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

    /** A range that reaches to both sides of a limit is no error, and is at least worth a note. */
    private static Optional<Verdict> projected(Projection projection, TableFacts facts, Thresholds limits) {
        Estimate bytes = projection.largest().bytes();
        double cellsPerByte = projection.largest().cells().value() / bytes.value();
        Optional<Severity> likely = grade(bytes.value(), bytes.value() * cellsPerByte, limits);
        if (likely.isEmpty()) {
            boolean mayPass = bytes.isRange()
                    && bytes.high() > limitFor(Severity.ERROR, limits).bytes();
            return mayPass ? Optional.of(tooThin(projection, facts)) : Optional.empty();
        }
        boolean sure = !bytes.isRange()
                || grade(bytes.low(), bytes.low() * cellsPerByte, limits).equals(likely);
        ByteSize limit = limitFor(likely.get(), limits);
        String crossing = Phrases.when(projection.daysUntilLargestPasses(limit).orElse(0));
        boolean fills = facts.shape().hasPassingPartitions()
                || facts.shape()
                        .bucketWidth()
                        .filter(width -> width.compareTo(projection.horizon()) <= 0)
                        .isPresent();
        String end = fills ? " when it is full" : " after " + Amounts.duration(projection.horizon());
        return Optional.of(new Verdict(
                sure ? likely.get() : Severity.WARNING,
                "Largest partition " + new ByteSize(bytes.rounded()) + end,
                subject(projection, facts) + " passes " + limit + " " + crossing + ", and holds " + Phrases.bytes(bytes)
                        + " in about "
                        + Phrases.roughly(projection.largest().rows().value()) + " rows" + end + ".",
                advice(projection, facts, limits),
                bytes.value()));
    }

    private static String subject(Projection projection, TableFacts facts) {
        String key = Phrases.key(facts.table(), projection.largest().key());
        return facts.shape().bucketWidth().isPresent()
                ? "In production, a partition like " + key
                : "In production, the partition " + key;
    }

    private static Verdict tooThin(Projection projection, TableFacts facts) {
        Estimate bytes = projection.largest().bytes();
        return new Verdict(
                Severity.INFO,
                "Largest partition " + Phrases.bytes(bytes),
                subject(projection, facts) + " will hold " + Phrases.bytes(bytes) + ": the sample is too thin to tell.",
                "Use a larger sample, or one of whole partitions.",
                bytes.value());
    }

    /** The widest usual bucket that would keep it under the warning limit, with shards if even the narrowest would not. */
    private static String advice(Projection projection, TableFacts facts, Thresholds limits) {
        KeyShape shape = facts.shape();
        if (shape.hasPassingPartitions() || projection.bound() == Projection.Bound.DOMAIN) {
            return "Add a shard or another column to the partition key.";
        }
        Duration filling = shape.bucketWidth()
                .filter(width -> width.compareTo(projection.horizon()) < 0)
                .orElse(projection.horizon());
        double perMeanSecond = projection.largest().bytes().value() / meanSeconds(filling, facts);
        double target = (double) limitFor(Severity.WARNING, limits).bytes();
        Duration bucket = BUCKETS.stream()
                .filter(width -> perMeanSecond * meanSeconds(width, facts) <= target)
                .findFirst()
                .orElse(Duration.ofHours(1));
        double bucketBytes = perMeanSecond * meanSeconds(bucket, facts);
        long shards = (long) Math.ceil(bucketBytes / target);
        return "Time buckets of " + Amounts.duration(bucket)
                + (shards > 1 ? " and " + Amounts.count(shards, "shard") : "")
                + " in the partition key would keep it near "
                + new ByteSize(Math.round(bucketBytes / shards)) + ".";
    }

    /** The writes that the fullest bucket of some width takes, in seconds at the mean rate. */
    private static double meanSeconds(Duration width, TableFacts facts) {
        return Math.max(1, width.toSeconds()) * Projection.peakFactor(facts.load(), width);
    }
}
