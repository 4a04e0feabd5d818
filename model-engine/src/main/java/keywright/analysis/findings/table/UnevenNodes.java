package keywright.analysis.findings.table;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.NodeLoad;
import keywright.analysis.partition.PartitionSizes;
import keywright.analysis.partition.PartitionSpread;
import keywright.language.diagnostics.Amounts;
import keywright.language.naming.Meaning;
import keywright.language.schema.Column;
import keywright.language.types.NativeType;

/** Some nodes store far more of a table than the others of their datacenter. */
public final class UnevenNodes implements TableCheck {
    /** In a smaller sample, chance alone makes the nodes uneven. */
    private static final int SMALLEST_SAMPLE = 1_000;
    /** If the largest partition holds this many times the mean, skew is the cause, and otherwise their number. */
    private static final int SKEW = 5;

    private static final String ADVICE =
            "Add a bucket, a shard or another column to the partition key; more nodes would not help.";

    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        Optional<PartitionSpread> sample = facts.analysis()
                .filter(analysis -> analysis.rows() >= SMALLEST_SAMPLE && !facts.isRingSample())
                .map(analysis -> facts.forecast().map(TableForecast::spread).orElse(analysis.spread()))
                .or(() -> facts.described().map(TableForecast::spread));
        Optional<Verdict> verdict = sample.isEmpty()
                ? ofKeyAlone(facts)
                : sample.filter(spread -> !willSpreadOverTime(facts)).flatMap(spread -> judge(spread, facts, limits));
        return verdict.stream().toList();
    }

    /** A key of nothing but booleans has too few values, whatever the data. */
    private static Optional<Verdict> ofKeyAlone(TableFacts facts) {
        List<Column> key = facts.table().partitionKey();
        boolean onlyFlags = key.stream().allMatch(column -> column.type() == NativeType.BOOLEAN);
        boolean listsMigrations = facts.isNamedFor(Meaning.MIGRATION);
        if (!onlyFlags || listsMigrations || facts.table().clusteringColumns().isEmpty() || facts.isComplete()) {
            return Optional.empty();
        }
        String partitions = Amounts.count(Math.round(Math.pow(2, key.size())), "partition");
        return Optional.of(new Verdict(
                Severity.WARNING,
                "At most " + partitions,
                "The partition key (" + Column.names(key) + ") allows only " + partitions
                        + ", whose replicas will store the whole table.",
                ADVICE,
                0));
    }

    /** A short sample has few of the buckets that will come. */
    private static boolean willSpreadOverTime(TableFacts facts) {
        return !facts.isSizeKnown()
                && (facts.shape().bucketWidth().isPresent() || facts.shape().hasPassingPartitions());
    }

    private static Optional<Verdict> judge(PartitionSpread spread, TableFacts facts, Thresholds limits) {
        PartitionSizes sizes = spread.sizes();
        if ((facts.isSizeKnown() || facts.described().isPresent())
                && !sizes.total().exceeds(limits.size(Threshold.TINY_TABLE_MEGABYTES))) {
            return Optional.empty();
        }
        List<NodeLoad> nodes = spread.nodes();
        double[] ratios = spread.ring()
                .relativeToDatacenter(nodes.stream()
                        .mapToDouble(load -> (double) load.bytes().bytes())
                        .toArray());
        int fullest = IntStream.range(0, ratios.length)
                .boxed()
                .max(Comparator.comparingDouble(node -> ratios[node]))
                .orElseThrow();
        if (ratios[fullest] <= limits.get(Threshold.NODE_LOAD_RATIO)) {
            return Optional.empty();
        }
        long partitions = spread.partitions();
        double meanBytes = (double) sizes.total().bytes() / partitions;
        String cause = sizes.max().bytes() < SKEW * meanBytes
                ? "The table has only " + Amounts.count(partitions, "partition") + " to spread over "
                        + Amounts.count(nodes.size(), "node") + "."
                : "A few partitions hold much of the table.";
        return Optional.of(new Verdict(
                Severity.WARNING,
                "One node stores " + Amounts.multiple(ratios[fullest]) + " the mean",
                "Node " + nodes.get(fullest).node().name()
                        + (facts.cluster().described() ? "" : " of an assumed cluster")
                        + (facts.forecast().isPresent() ? " will store " : " stores ")
                        + nodes.get(fullest).bytes() + ", "
                        + Amounts.multiple(ratios[fullest]) + " the mean of its datacenter. " + cause,
                ADVICE,
                ratios[fullest]));
    }
}
