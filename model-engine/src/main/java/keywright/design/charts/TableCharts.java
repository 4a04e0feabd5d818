package keywright.design.charts;

import static java.util.stream.Collectors.averagingLong;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Heat;
import keywright.analysis.partition.MeasuredPartition;
import keywright.analysis.partition.NodeLoad;
import keywright.analysis.partition.Projection;
import keywright.analysis.partition.TableAnalysis;
import keywright.language.diagnostics.Amounts;
import keywright.storage.ByteSize;

/**
 * The charts of one table.
 *
 * @param before the analysis under the table's previous key, which is drawn in outline
 * @param findings the table's own; a bar past a limit takes the colour of the finding that it causes
 * @param ringBasis assumed, unless the user has described the cluster
 */
public record TableCharts(
        TableAnalysis analysis,
        Optional<TableAnalysis> before,
        List<Finding> findings,
        Thresholds limits,
        Basis ringBasis) {
    private static final int NAMED_PARTITIONS = 5;
    private static final int KEYS_ON_RING = 3;

    /** How the data at hand is spread. */
    public List<Chart> skew() {
        return List.of(
                new SizeHistogram(
                        "Partition sizes",
                        Basis.MEASURED,
                        analysis.sizes(),
                        before.map(TableAnalysis::sizes),
                        sizeLimit()),
                heaviestPartitions(),
                writesPerNode(),
                largestPartitions());
    }

    /** Where the writes go, and where the bytes lie. */
    public List<Chart> heat() {
        Heat heat = analysis.heat();
        List<Chart> charts = new ArrayList<>();

        heat.map().ifPresent(timeline -> charts.add(new HeatMap(timeline, hotShare())));
        charts.add(new TokenRing(ringBasis, analysis.ring(), first(heat.hottest(), KEYS_ON_RING)));
        charts.add(bytesPerNode("Bytes on each node", ringBasis, analysis.nodes()));
        return charts;
    }

    /** The table in production; none until its write rate and time column are known. */
    public List<Chart> growth() {
        return analysis.projection().map(this::growthOf).orElse(List.of());
    }

    private List<Chart> growthOf(Projection projection) {
        String when = " after " + Amounts.duration(projection.horizon());
        Basis basis = projection.rows().basis();
        return List.of(
                new GrowthCurve(projection, sizeLimit()),
                new SizeHistogram(
                        "Sizes" + when,
                        basis,
                        projection.sizes(),
                        before.flatMap(TableAnalysis::projection).map(Projection::sizes),
                        sizeLimit()),
                bytesPerNode("Disk" + when, ringBasis == Basis.ASSUMED ? ringBasis : basis, projection.nodes()));
    }

    private Chart largestPartitions() {
        List<PartitionBars.Bar> bars = first(analysis.largest(), NAMED_PARTITIONS).stream()
                .map(this::sizeBar)
                .toList();
        List<Double> earlier = before.map(old -> first(old.largest(), NAMED_PARTITIONS).stream()
                        .map(partition -> shareOfBytes(partition, old))
                        .toList())
                .orElse(List.of());
        return new PartitionBars(
                "Largest partitions",
                Basis.MEASURED,
                bars,
                earlier,
                new PartitionBars.Axis("share of the " + whole() + "'s bytes", Optional.empty()));
    }

    /** Names the data that was measured, for a chart's caption. */
    private String whole() {
        return analysis.source().data().filter(data -> data.ringShare() < 1).isPresent() ? "sample" : "table";
    }

    private PartitionBars.Bar sizeBar(MeasuredPartition partition) {
        double share = shareOfBytes(partition, analysis);

        ChartRole ink = partition.bytes().exceeds(sizeLimit()) ? ChartRole.ERROR : ChartRole.BAR;
        String tip = partition.key() + ": " + partition.bytes() + ", " + Amounts.percent(share) + " of the " + whole()
                + ", in " + Amounts.count(partition.rows(), "row");
        return new PartitionBars.Bar(partition.key(), share, partition.bytes().toString(), ink, tip);
    }

    private static double shareOfBytes(MeasuredPartition partition, TableAnalysis table) {
        return partition.bytes().bytes()
                / (double) Math.max(1, table.sizes().total().bytes());
    }

    private Chart heaviestPartitions() {
        List<PartitionBars.Bar> bars = first(analysis.heat().hottest(), NAMED_PARTITIONS).stream()
                .map(this::hotBar)
                .toList();
        List<Double> earlier = before.map(old -> first(old.heat().hottest(), NAMED_PARTITIONS).stream()
                        .map(spot -> spot.share().value())
                        .toList())
                .orElse(List.of());
        return new PartitionBars(
                "Heaviest partitions",
                analysis.heat().basis(),
                bars,
                earlier,
                new PartitionBars.Axis("share of writes at one moment", Optional.of(hotShare())));
    }

    private PartitionBars.Bar hotBar(Heat.Spot spot) {
        String share = Amounts.percent(spot.share().value());
        String tip =
                spot.key() + ": " + share + " of the writes" + (spot.momentary() ? " while it is being written" : "");
        return new PartitionBars.Bar(
                spot.key(), spot.share().value(), share, inkOf(Rule.HOT_PARTITION, isHot(spot)), tip);
    }

    private boolean isHot(Heat.Spot spot) {
        return spot.share().value() > hotShare();
    }

    private Chart writesPerNode() {
        List<NodeBars.Bar> bars = new ArrayList<>();
        for (NodeLoad load : analysis.nodes()) {
            String tip = load.node().name() + ": " + Amounts.multiple(load.peakLoad())
                    + " the mean at its busiest moment, and " + Amounts.percent(load.writeShare()) + " of all writes";
            bars.add(new NodeBars.Bar(
                    load.node(), load.peakLoad(), inkOf(Rule.HOT_PARTITION, load.peakLoad() > nodeLimit()), tip));
        }
        List<Double> earlier = before.map(
                        old -> old.nodes().stream().map(NodeLoad::peakLoad).toList())
                .orElse(List.of());
        return new NodeBars("Writes on each node at peak", ringBasis, bars, earlier, nodeLimit());
    }

    private Chart bytesPerNode(String title, Basis basis, List<NodeLoad> loads) {
        Map<String, Double> means = loads.stream()
                .collect(groupingBy(
                        load -> load.node().datacenter(),
                        averagingLong(load -> load.bytes().bytes())));
        List<NodeBars.Bar> bars = new ArrayList<>();
        for (NodeLoad load : loads) {
            double ratio = load.bytes().bytes()
                    / Math.max(1, means.getOrDefault(load.node().datacenter(), 0.0));
            String tip = load.node().name() + ": " + load.bytes() + " uncompressed, " + Amounts.multiple(ratio)
                    + " the mean";
            bars.add(new NodeBars.Bar(load.node(), ratio, inkOf(Rule.UNEVEN_NODES, ratio > nodeLimit()), tip));
        }
        return new NodeBars(title, basis, bars, List.of(), nodeLimit());
    }

    private ChartRole inkOf(Rule rule, boolean pastLimit) {
        return findings.stream()
                .filter(finding -> pastLimit && finding.rule() == rule)
                .map(Finding::severity)
                .max(Comparator.<Severity>naturalOrder())
                .map(ChartRole::of)
                .orElse(ChartRole.BAR);
    }

    private ByteSize sizeLimit() {
        return limits.size(Threshold.PARTITION_ERROR_MEGABYTES);
    }

    private double hotShare() {
        return limits.share(Threshold.HOT_PARTITION_PERCENT);
    }

    private double nodeLimit() {
        return limits.get(Threshold.NODE_LOAD_RATIO);
    }

    private static <T> List<T> first(List<T> items, int count) {
        return items.subList(0, Math.min(count, items.size()));
    }
}
