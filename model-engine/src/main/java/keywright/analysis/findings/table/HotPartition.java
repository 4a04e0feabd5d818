package keywright.analysis.findings.table;

import java.util.Arrays;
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
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.Heat;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.partition.NodeLoad;
import keywright.analysis.partition.PartitionSpread;
import keywright.analysis.partition.TableAnalysis;
import keywright.analysis.ring.Node;
import keywright.analysis.ring.Ring;
import keywright.language.diagnostics.Amounts;
import keywright.language.naming.Meaning;
import keywright.language.schema.Column;

/** One partition takes so much of a table's writes or reads, at one moment, that its replicas carry the table. */
public final class HotPartition implements TableCheck {
    /** Fewer rows than this are a trial by hand, and no sample. */
    private static final int SMALLEST_SAMPLE = 100;

    private static final String HARMLESS = "At this rate it does no harm.";

    /**
     * The writes or the reads of one partition.
     *
     * @param noun "write" or "read"
     * @param tableRate the whole table's, a second, if it is known
     */
    private record Traffic(String noun, Heat.Spot spot, Optional<Double> tableRate, Threshold ceiling) {
        Optional<Double> rate() {
            return tableRate.map(rate -> rate * spot.share().value());
        }

        boolean passesCeiling(Thresholds limits) {
            return tableRate
                    .filter(rate -> rate * spot.share().low() > limits.get(ceiling))
                    .isPresent();
        }

        boolean isHot(Thresholds limits) {
            return spot.share().low() > limits.share(Threshold.HOT_PARTITION_PERCENT) || passesCeiling(limits);
        }
    }

    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        Optional<PartitionSpread> sample = facts.forecast()
                .filter(forecast -> !forecast.sampled()
                        || facts.analysis().filter(HotPartition::isSample).isPresent())
                .map(TableForecast::spread)
                .or(() -> facts.analysis().filter(HotPartition::isSample).map(TableAnalysis::spread));
        boolean dated = facts.described().isPresent()
                || facts.analysis()
                        .filter(HotPartition::isSample)
                        .flatMap(rows -> rows.heat().map())
                        .isPresent();
        Optional<Verdict> guessed = dated ? Optional.empty() : ofKeyAlone(facts, limits);
        Optional<Verdict> writes = Stream.concat(
                        guessed.stream(), sample.flatMap(spread -> ofWrites(facts, spread, limits)).stream())
                .max(Comparator.comparing(Verdict::severity));
        Optional<Verdict> reads = ofReads(facts, sample, limits)
                .filter(verdict -> writes.isEmpty()
                        || verdict.severity() == Severity.ERROR
                        || !writes.get().severity().reaches(verdict.severity()));
        return Stream.concat(writes.stream(), reads.stream()).toList();
    }

    private static boolean isSample(TableAnalysis analysis) {
        return analysis.sourceRows() >= SMALLEST_SAMPLE;
    }

    /** A key of nothing but time, over rows that are told apart by a time or an id. */
    private static Optional<Verdict> ofKeyAlone(TableFacts facts, Thresholds limits) {
        KeyShape shape = facts.shape();
        boolean onlyTime = shape.partition().stream().allMatch(part -> part.role() == KeyShape.Role.TIME);
        boolean manyRows = shape.bound(false) != KeyShape.Bound.DOMAIN || shape.clustersById();
        if (!onlyTime || !manyRows || facts.isKnownSmall(limits)) {
            return Optional.empty();
        }
        boolean slow =
                isLow(facts.peakWriteRate(), limits) || (!facts.isSizeKnown() && facts.isNamedFor(Meaning.MIGRATION));
        return Optional.of(new Verdict(
                slow ? Severity.INFO : Severity.WARNING,
                "Hot partition: keyed by time alone",
                "The partition key (" + Column.names(facts.table().partitionKey())
                        + ") holds only time. If rows are written as they happen, one partition takes all the writes"
                        + " at any moment.",
                slow ? HARMLESS : "Add what the rows are about, or a shard, to the partition key.",
                1));
    }

    private static Optional<Verdict> ofWrites(TableFacts facts, PartitionSpread analysis, Thresholds limits) {
        Optional<Double> rate = peakWriteRate(facts, analysis);
        return analysis.heat().hottest().stream()
                .map(spot -> new Traffic("write", spot, rate, Threshold.PARTITION_WRITES_PER_SECOND))
                .filter(traffic -> traffic.isHot(limits))
                .findFirst()
                .map(traffic -> verdict(
                        traffic,
                        facts,
                        writeLoad(facts, analysis, traffic.spot()),
                        writeAdvice(traffic, limits),
                        limits));
    }

    /** A complete dataset with a time column shows its own rate. */
    private static Optional<Double> peakWriteRate(TableFacts facts, PartitionSpread analysis) {
        return facts.peakWriteRate()
                .or(() -> analysis.heat()
                        .map()
                        .filter(timeline -> facts.isComplete())
                        .map(Heat.Timeline::peakRate));
    }

    private static boolean isLow(Optional<Double> rate, Thresholds limits) {
        return rate.filter(known -> known < limits.get(Threshold.LOW_RATE_PER_SECOND))
                .isPresent();
    }

    /** A complete dataset holds every write that there will be, so a few records are a low rate over any time. */
    private static boolean isSeldomWritten(TableFacts facts, Thresholds limits) {
        return facts.isComplete()
                && Math.max(
                                facts.rowsAtLeast(),
                                facts.analysis().map(TableAnalysis::sourceRows).orElse(0L))
                        <= limits.get(Threshold.SMALL_TABLE_ROWS);
    }

    private static double writeLoad(TableFacts facts, PartitionSpread analysis, Heat.Spot spot) {
        if (facts.isRingSample()) {
            return loadAmongEvenOthers(facts, spot);
        }
        List<Node> replicas = analysis.ring().replicasOf(spot.key().token());
        return analysis.nodes().stream()
                .filter(load -> replicas.contains(load.node()))
                .mapToDouble(NodeLoad::peakLoad)
                .max()
                .orElse(0);
    }

    private static String writeAdvice(Traffic traffic, Thresholds limits) {
        double excess = Math.max(
                traffic.spot().share().value() / limits.share(Threshold.HOT_PARTITION_PERCENT),
                traffic.rate().orElse(0.0) / limits.get(traffic.ceiling()));
        String split = "Add a column with many values to the partition key, or "
                + Amounts.count((long) Math.floor(excess) + 1, "shard") + "; a time bucket does not spread writes.";
        return traffic.tableRate().isEmpty() ? split + " Give the write rate to see whether it matters." : split;
    }

    private static Optional<Verdict> ofReads(TableFacts facts, Optional<PartitionSpread> sample, Thresholds limits) {
        ReadTraffic reads = new ReadTraffic(facts, sample);
        return reads.hottest()
                .map(spot -> new Traffic("read", spot, Optional.of(reads.rate()), Threshold.PARTITION_READS_PER_SECOND))
                .filter(traffic -> traffic.isHot(limits))
                .map(traffic -> verdict(
                        traffic,
                        facts,
                        loadAmongEvenOthers(facts, traffic.spot()),
                        "No key mends this while readers ask for the same rows: cache them, or join equal requests"
                                + " into one, so that fewer reads arrive.",
                        limits));
    }

    private static double loadAmongEvenOthers(TableFacts facts, Heat.Spot spot) {
        Ring ring = facts.forecaster().input().ring();
        return Arrays.stream(ring.loadWith(spot.key().token(), spot.share().value()))
                .max()
                .orElse(0);
    }

    /** With neither the rate nor the cluster stated, the load on replicas is all assumption, and makes no error. */
    private static Verdict verdict(
            Traffic traffic, TableFacts facts, double replicaLoad, String advice, Thresholds limits) {
        boolean slow = traffic.tableRate().isEmpty() ? isSeldomWritten(facts, limits) : isLow(traffic.rate(), limits);
        boolean overloads = replicaLoad > limits.get(Threshold.NODE_LOAD_RATIO);
        boolean grounded = traffic.tableRate().isPresent()
                || (facts.cluster().described() && facts.described().isEmpty());
        Severity unlessSlow =
                traffic.passesCeiling(limits) || (overloads && grounded) ? Severity.ERROR : Severity.WARNING;

        Heat.Spot spot = traffic.spot();
        String message = "The partition " + Phrases.key(facts.table(), spot.key()) + " takes "
                + Amounts.percent(spot.share().value()) + " of the table's " + traffic.noun() + "s"
                + (spot.momentary() ? " while it is busy" : "")
                + traffic.rate()
                        .map(rate -> ", " + Phrases.rate(rate, traffic.noun()))
                        .orElse("") + ".";
        if (traffic.passesCeiling(limits)) {
            message += " That is past the limit of " + Amounts.count(Math.round(limits.get(traffic.ceiling()))) + ".";
        }
        if (overloads && !slow) {
            message += " Its busiest replica carries " + Amounts.multiple(replicaLoad) + " the mean load"
                    + (facts.cluster().described() ? "." : ", on an assumed cluster.");
        }
        return new Verdict(
                slow ? Severity.INFO : unlessSlow,
                "Hot partition" + (traffic.noun().equals("read") ? ", by reads: " : ": ")
                        + Phrases.shortened(spot.key().toString()),
                message,
                slow ? HARMLESS : advice,
                traffic.rate().orElse(spot.share().value()));
    }
}
