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
import keywright.analysis.forecast.KeyMetrics;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Heat;
import keywright.analysis.partition.MeasuredPartition;
import keywright.analysis.partition.NodeLoad;
import keywright.analysis.partition.PartitionSpread;
import keywright.language.diagnostics.Amounts;
import keywright.storage.ByteSize;

/**
 * The charts of one table.
 *
 * @param now the table's figures under its key
 * @param before those under its previous key, which are drawn in outline
 * @param findings the table's own; a bar past a limit takes the colour of the finding that it causes
 * @param ringBasis assumed, unless the user has described the cluster
 */
public record TableCharts(
        Figures now, Optional<Figures> before, List<Finding> findings, Thresholds limits, Basis ringBasis) {
    /** A table under one key. The spread is that of its real rows or, without any, of its forecast. */
    public record Figures(PartitionSpread spread, Optional<TableForecast> forecast, KeyMetrics metrics) {}

    private static final int NAMED_PARTITIONS = 5;
    private static final int KEYS_ON_RING = 3;

    /** The load on nodes is no better known than the partitions that make it. */
    public TableCharts {
        ringBasis = ringBasis.and(now.spread().basis());
    }

    private Optional<PartitionSpread> earlier() {
        return before.map(Figures::spread);
    }

    /** Where the shares of the hottest partitions come from. */
    public Basis heatBasis() {
        return now.spread().basis() == Basis.MEASURED
                ? now.spread().heat().basis()
                : now.spread().basis();
    }

    /** Where the load on nodes at their busiest moments comes from. */
    public Basis peakBasis() {
        return ringBasis.and(heatBasis());
    }

    /** How the real rows are spread or, without any, how production's will be. */
    public List<Chart> skew() {
        PartitionSpread spread = now.spread();
        List<Chart> charts = new ArrayList<>();
        charts.add(new SizeHistogram(
                "Partition sizes", spread.basis(), spread.sizes(), earlier().map(PartitionSpread::sizes), sizeLimit()));
        if (!spread.heat().hottest().isEmpty()) {
            charts.add(heaviestPartitions());
        }
        charts.add(writesPerNode());
        charts.add(largestPartitions());
        return charts;
    }

    /** Where the writes go, and where the bytes lie. */
    public List<Chart> heat() {
        Heat heat = now.spread().heat();
        List<Chart> charts = new ArrayList<>();
        heat.map().ifPresent(timeline -> charts.add(new HeatMap(timeline, hotShare())));
        charts.add(new TokenRing(peakBasis(), now.spread().ring(), first(heat.hottest(), KEYS_ON_RING)));
        charts.add(bytesPerNode("Bytes on each node", ringBasis, now.spread().nodes()));
        return charts;
    }

    /** The table in production; none until its write rate and time column are known. */
    public List<Chart> growth() {
        return now.forecast().map(this::growthOf).orElse(List.of());
    }

    private List<Chart> growthOf(TableForecast forecast) {
        String when = " after " + Amounts.duration(forecast.horizon());
        Basis basis = forecast.rows().basis();
        return List.of(
                new GrowthCurve(forecast, sizeLimit()),
                new SizeHistogram(
                        "Sizes" + when,
                        basis,
                        forecast.sizes(),
                        before.flatMap(Figures::forecast).map(TableForecast::sizes),
                        sizeLimit()),
                bytesPerNode("Disk" + when, ringBasis.and(basis), forecast.nodes()));
    }

    private Chart largestPartitions() {
        List<PartitionBars.Bar> bars = first(now.spread().largest(), NAMED_PARTITIONS).stream()
                .map(this::sizeBar)
                .toList();
        List<Double> earlier = earlier()
                .map(old -> first(old.largest(), NAMED_PARTITIONS).stream()
                        .map(partition -> shareOfBytes(partition, old))
                        .toList())
                .orElse(List.of());
        return new PartitionBars(
                "Largest partitions",
                now.spread().basis(),
                bars,
                earlier,
                new PartitionBars.Axis("share of the " + whole() + "'s bytes", Optional.empty()));
    }

    /** Names the data that was measured, for a chart's caption. */
    private String whole() {
        return now.spread().partial() ? "sample" : "table";
    }

    private PartitionBars.Bar sizeBar(MeasuredPartition partition) {
        double share = shareOfBytes(partition, now.spread());

        ChartRole ink = partition.bytes().exceeds(sizeLimit()) ? ChartRole.ERROR : ChartRole.BAR;
        String tip = partition.key() + ": " + partition.bytes() + ", " + Amounts.percent(share) + " of the " + whole()
                + ", in " + Amounts.count(partition.rows(), "row");
        return new PartitionBars.Bar(partition.key(), share, partition.bytes().toString(), ink, tip);
    }

    private static double shareOfBytes(MeasuredPartition partition, PartitionSpread table) {
        return partition.bytes().bytes()
                / (double) Math.max(1, table.sizes().total().bytes());
    }

    private Chart heaviestPartitions() {
        List<PartitionBars.Bar> bars = first(now.spread().heat().hottest(), NAMED_PARTITIONS).stream()
                .map(this::hotBar)
                .toList();
        List<Double> earlier = earlier()
                .map(old -> first(old.heat().hottest(), NAMED_PARTITIONS).stream()
                        .map(spot -> spot.share().value())
                        .toList())
                .orElse(List.of());
        return new PartitionBars(
                "Heaviest partitions",
                heatBasis(),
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
        for (NodeLoad load : now.spread().nodes()) {
            String tip = load.node().name() + ": " + Amounts.multiple(load.peakLoad())
                    + " the mean at its busiest moment, and " + Amounts.percent(load.writeShare()) + " of all writes";
            bars.add(new NodeBars.Bar(
                    load.node(), load.peakLoad(), inkOf(Rule.HOT_PARTITION, load.peakLoad() > nodeLimit()), tip));
        }
        List<Double> earlier = earlier()
                .map(old -> old.nodes().stream().map(NodeLoad::peakLoad).toList())
                .orElse(List.of());
        return new NodeBars("Writes on each node at peak", peakBasis(), bars, earlier, nodeLimit());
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
