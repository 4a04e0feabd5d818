package keywright.analysis.forecast;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleUnaryOperator;
import keywright.analysis.partition.Arrivals;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.BinomialBounds;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.GroupSizes;
import keywright.analysis.partition.Heat;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.partition.NodeLoad;
import keywright.analysis.partition.PartitionKey;
import keywright.analysis.ring.Ring;
import keywright.concurrent.Memo;
import keywright.data.dataset.Origin;
import keywright.data.model.Population;
import keywright.data.model.Quantity;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.storage.ByteSize;

/** How the rows of a {@link DescribedEntity} fall into partitions, whatever the sizes of their values. Thread-safe. */
final class DescribedGroups {
    private static final int HOTTEST = 10;
    /** So many partitions are placed on the ring one by one. The rest are spread evenly. */
    private static final int PLACED = 100;

    private final Table table;
    private final Dimensions dimensions;
    private final Factors factors;
    private final Write write;
    private final Ring ring;
    private final double horizon;
    private final List<Column> partitionKey;
    private final List<Column> primaryKey;
    private final Map<Split, GroupSizes> answersAtHorizon = new ConcurrentHashMap<>();
    private final Map<Split, List<Heat.Spot>> hottest = new ConcurrentHashMap<>();
    private final Partitioning atHorizon;
    private final Memo<KeyShape> shape = new Memo<>();
    private final Memo<PartitionKey> largestKey = new Memo<>();

    DescribedGroups(
            Table table,
            FactSheet sheet,
            Dimensions dimensions,
            Write write,
            Arrivals arrivals,
            double horizon,
            Ring ring) {
        this.table = table;
        this.dimensions = dimensions;
        this.write = write;
        this.ring = ring;
        this.horizon = horizon;
        partitionKey = table.partitionKey();
        primaryKey = table.keyColumns();
        Population own = arrivals.population()
                .times(1 / write.multiplier())
                .living(sheet.population(dimensions.own().entity()).lifetime());
        factors = new Factors(sheet, dimensions, own.times(1 / write.portion()), write.fanOut(), horizon);
        atHorizon = split(partitionKey, arrivals, horizon);
    }

    private record Split(List<Column> columns, Arrivals arrivals, double time) {}

    private Partitioning split(List<Column> columns, Arrivals arrivals, double time) {
        return new Partitioning(
                dimensions,
                factors,
                dimensions.groupingBy(columns),
                arrivals,
                time,
                write.multiplier() * write.portion());
    }

    Dimensions dimensions() {
        return dimensions;
    }

    KeyShape shape() {
        return shape.get(() -> new KeyShape(
                table.partitionKey().stream().map(this::part).toList(),
                table.clusteringColumns().stream().map(this::part).toList()));
    }

    private KeyShape.Part part(Column column) {
        Origin origin = dimensions.origin(column);
        double width = dimensions.width(origin);
        if (Double.isFinite(width)) {
            return KeyShape.Part.time(column, Duration.ofMillis(Math.round(width * 1000)));
        }
        return KeyShape.Part.of(column, passes(origin) ? KeyShape.Role.PASSING : KeyShape.Role.LASTING);
    }

    /** Whether a column's values come and go: it identifies a write or something short-lived, or helps to. */
    private boolean passes(Origin origin) {
        if (origin instanceof Origin.Shard) {
            return false;
        }
        Dimensions.Grouping alone = dimensions.grouping(List.of(origin));
        if (alone.identifies()) {
            return true;
        }
        return alone.dimensions().stream()
                .anyMatch(dimension -> dimension instanceof Dimension.Value value
                        ? isSerial(value)
                        : factors.of(dimension).passes());
    }

    /** As a sequence number is, which only counts up within what else identifies an instance. */
    private boolean isSerial(Dimension.Value value) {
        List<Identifier> identity = value.owner().columns();
        return value.owner().equals(dimensions.own())
                && value.attribute().fact(Quantity.VALUES).isEmpty()
                && (value.attribute().unique()
                        || (!identity.isEmpty()
                                && identity.get(identity.size() - 1).equals(value.mark())));
    }

    GroupSizes sizes(Arrivals arrivals, double time) {
        return groupedBy(partitionKey, arrivals, time);
    }

    /** The table's rows in groups by any of its columns. */
    GroupSizes groupedBy(List<Column> columns, Arrivals arrivals, double time) {
        return time == horizon
                ? answersAtHorizon.computeIfAbsent(
                        new Split(columns, arrivals, time), same -> answer(columns, arrivals, time))
                : answer(columns, arrivals, time);
    }

    private GroupSizes answer(List<Column> columns, Arrivals arrivals, double time) {
        double instances = arrivals.alive(time);
        if (instances == 0) {
            return new GroupSizes(0, 0, 0, Estimate.exactly(0, Basis.PROJECTED), 0, List.of());
        }
        Partitioning groups = split(columns, arrivals, time);
        Partitioning byRow = split(primaryKey, arrivals, time);
        double rows = Math.min(instances, byRow.groups());
        DoubleUnaryOperator rowsOf = rowsOf(groups, byRow);
        double occupied = Math.min(rows, Math.max(1, groups.groups()));
        Estimate most = groups.largest().map(rowsOf).atMost(Math.max(1, rows));
        Estimate largest = groups.isCounted()
                ? most.atLeast(Math.min(most.high(), rows / occupied))
                : most.atLeast(rows / occupied);
        List<GroupSizes.Band> bands = new ArrayList<>();
        if (groups.grouping().identifies()) {
            bands.add(new GroupSizes.Band(instances, 1));
        } else {
            for (GroupSizes.Band band : groups.means()) {
                double any = BinomialBounds.ofAny(band.rows());
                bands.add(new GroupSizes.Band(
                        band.groups() * any, Math.min(largest.value(), rowsOf.applyAsDouble(band.rows() / any))));
            }
        }
        return new GroupSizes(
                instances,
                rows,
                Math.max(occupied, rows / largest.value()),
                largest,
                groups.busiestShare().value(),
                bands);
    }

    /** The rows that so many writes to one group make: fewer, if the primary key does not tell them apart. */
    private DoubleUnaryOperator rowsOf(Partitioning groups, Partitioning byRow) {
        if (byRow.grouping().identifies()) {
            return writes -> writes;
        }
        Skew rest = groups
                .independent(byRow.grouping().dimensions(), groups.grouping().dimensions())
                .stream()
                .map(factor -> factor.skew().get())
                .reduce(Skew.even(groups.window() / byRow.grouping().width() * byRow.division()), Skew::times);
        return writes -> Math.max(1, Math.min(writes, rest.seenAmong(writes * groups.division()) / groups.division()));
    }

    boolean identifies(List<Column> columns) {
        return dimensions.groupingBy(columns).identifies();
    }

    OptionalDouble shareOf(Column column, String value) {
        Optional<Factor> factor =
                dimensions.dimension(dimensions.origin(column).source()).map(factors::of);
        int rank = factor.map(known -> known.names().indexOf(value)).orElse(-1);
        return rank < 0
                ? OptionalDouble.empty()
                : Arrays.stream(factor.orElseThrow().skew().get().topShares(rank + 1))
                        .skip(rank)
                        .findFirst();
    }

    double streams() {
        return atHorizon.parts().stream()
                .mapToDouble(Factor::values)
                .reduce(atHorizon.division(), (all, values) -> all * values);
    }

    PartitionKey largestKey() {
        return largestKey.get(() ->
                names().of(Collections.nCopies(atHorizon.grouping().dimensions().size(), 0)));
    }

    private PartitionNames names() {
        return new PartitionNames(table, dimensions, factors, atHorizon.grouping());
    }

    List<Heat.Spot> hottest(Arrivals arrivals, double time) {
        return hottest.computeIfAbsent(
                new Split(partitionKey, arrivals, time), same -> hottestOf(split(partitionKey, arrivals, time)));
    }

    private List<Heat.Spot> hottestOf(Partitioning partitions) {
        if (partitions.grouping().identifies() || partitions.grouping().width() < 1) {
            return List.of();
        }
        boolean momentary =
                partitions.passes() || Double.isFinite(partitions.grouping().width());
        Estimate busiest = partitions.busiestShare();
        PartitionNames names = names();
        return partitions.commonest(partitions.passes() ? 1 : HOTTEST).stream()
                .map(group -> new Heat.Spot(names.of(group.ranks()), busiest.times(group.relativeShare()), momentary))
                .toList();
    }

    List<NodeLoad> nodes(GroupSizes sizes, ByteSize total, List<Heat.Spot> hottest) {
        double[] bytes = ring.spread(placed(sharesOfLargest(sizes), hottest));
        double[] busy = ring.spread(placed(sharesOfHottest(hottest), hottest));
        double[] peaks = ring.relativeToDatacenter(busy);
        double[] writes = hottest.stream().anyMatch(Heat.Spot::momentary) ? bytes : busy;
        List<NodeLoad> loads = new ArrayList<>();
        for (int node = 0; node < bytes.length; node++) {
            ByteSize held = new ByteSize(Math.round(bytes[node] * total.bytes()));
            loads.add(new NodeLoad(ring.nodes().get(node), held, writes[node], peaks[node]));
        }
        return List.copyOf(loads);
    }

    private static double[] sharesOfLargest(GroupSizes sizes) {
        return Skew.oneByOne(sizes.bands(), GroupSizes.Band::groups, band -> band.rows() / sizes.rows(), PLACED);
    }

    /** Each shard is a partition of its own. */
    private double[] sharesOfHottest(List<Heat.Spot> spots) {
        return Skew.oneByOne(
                spots, spot -> atHorizon.division(), spot -> spot.share().value(), PLACED);
    }

    /** The share that lands in each range of the ring, when the largest partitions take these shares. */
    private double[] placed(double[] shares, List<Heat.Spot> named) {
        double rest = Math.max(0, 1 - Arrays.stream(shares).sum());
        double[] ofRange = ring.rangeShares();
        Arrays.setAll(ofRange, range -> ofRange[range] * rest);
        for (int rank = 0; rank < shares.length; rank++) {
            long token = rank < named.size() ? named.get(rank).key().token() : new SplittableRandom(rank).nextLong();
            ofRange[ring.rangeOf(token)] += shares[rank];
        }
        return ofRange;
    }
}
