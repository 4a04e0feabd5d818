package keywright.analysis.capacity;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import keywright.analysis.disk.DiskProfile;
import keywright.analysis.forecast.Forecaster;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.PartitionSpread;
import keywright.analysis.ring.Node;
import keywright.data.model.FactKey;
import keywright.language.schema.Compaction;
import keywright.language.schema.Table;

/** One replica of a table on disk, from launch on. Thread-safe. */
public final class TableDisk {
    private static final double SECONDS_PER_DAY = 86_400;

    /** The shares of a table that one compaction may have to hold twice. */
    private static final double LEVELED_ROOM = 0.1;

    private static final double UNIFIED_ROOM = 0.25;

    private final Table table;
    private final Compaction compaction;
    private final DiskProfile profile;
    private final Estimate live;
    private final double rows;
    private final double largestPartitionShare;
    private final Map<Node, Double> shares = new HashMap<>();
    private final Optional<Forecaster> forecaster;
    private final Map<Double, Stage> stages = new ConcurrentHashMap<>();

    /**
     * The table on one day.
     *
     * @param grownBy its live bytes, as a multiple of those at the horizon
     * @param expiredShare its expired bytes for each live one
     */
    private record Stage(double grownBy, double expiredShare) {}

    private TableDisk(
            Table table,
            DiskProfile profile,
            Estimate live,
            double rows,
            PartitionSpread spread,
            Optional<Forecaster> forecaster) {
        this.table = table;
        compaction = table.options().compaction();
        this.profile = profile;
        this.live = live;
        this.rows = rows;
        this.forecaster = forecaster;
        double total = (double) Math.max(1, spread.sizes().total().bytes());
        largestPartitionShare = (double) spread.sizes().max().bytes() / total;
        spread.nodes()
                .forEach(load -> shares.put(load.node(), (double) load.bytes().bytes() / total));
    }

    /** From its forecast or, without one, from its rows, which then stay as they are. Empty if it has neither. */
    public static Optional<TableDisk> of(Table table, Forecaster forecaster) {
        return forecaster
                .forecast()
                .map(forecast -> {
                    DiskProfile profile = DiskProfile.of(table, forecaster);
                    return new TableDisk(
                            table,
                            profile,
                            profile.of(forecast).total(),
                            forecast.rows().value(),
                            forecast.spread(),
                            Optional.of(forecaster));
                })
                .or(() -> forecaster
                        .input()
                        .measured()
                        .filter(analysis -> analysis.partitions() > 0)
                        .map(analysis -> {
                            DiskProfile profile = DiskProfile.measured(table, analysis);
                            double whole = 1 / analysis.source().ringShare();
                            return new TableDisk(
                                    table,
                                    profile,
                                    profile.of(analysis).total().times(whole),
                                    (double) analysis.rows() * whole,
                                    analysis.spread(),
                                    Optional.empty());
                        }));
    }

    public Table table() {
        return table;
    }

    public DiskProfile profile() {
        return profile;
    }

    /** With the rows that have expired and are not yet purged. */
    public Estimate onDay(double day) {
        Stage stage = stageOn(day);
        return live.times(stage.grownBy() * (1 + stage.expiredShare()));
    }

    /** The part of {@link #onDay} that has expired. */
    public double expiredOnDay(double day) {
        Stage stage = stageOn(day);
        return live.value() * stage.grownBy() * stage.expiredShare();
    }

    public double rowsOnDay(double day) {
        return rows * stageOn(day).grownBy();
    }

    public double bytesPerRow() {
        return live.value() / Math.max(1, rows);
    }

    double largestPartitionOnDay(double day) {
        return onDay(day).value() * largestPartitionShare;
    }

    /** The share of one replica's bytes that a node holds. */
    double shareOf(Node node) {
        return shares.getOrDefault(node, 0.0);
    }

    /** That of the node that holds the most. */
    public double largestShare() {
        return shares.values().stream().reduce(0.0, Math::max);
    }

    Set<Node> nodes() {
        return shares.keySet();
    }

    /** The forecast's horizon in days. One that nobody stated ends only when the first expired rows are purged. */
    public double settledDay() {
        return forecaster
                .map(known -> (known.horizon()
                                + (expires(known)
                                                && known.input()
                                                        .model()
                                                        .fact(FactKey.HORIZON)
                                                        .isEmpty()
                                        ? secondsUntilPurged()
                                        : 0))
                        / SECONDS_PER_DAY)
                .orElse(0.0);
    }

    /** The free space that compaction needs, as a share of the table. Size-tiered compaction may rewrite all of it. */
    double compactionRoom() {
        return switch (compaction.strategy()) {
            case SIZE_TIERED -> 1;
            case LEVELED -> LEVELED_ROOM;
            case UNIFIED -> UNIFIED_ROOM;
            case TIME_WINDOW ->
                Math.min(
                        1, windowSeconds() / forecaster.map(Forecaster::history).orElse(1.0));
        };
    }

    private double windowSeconds() {
        return (double) compaction.window().orElse(Duration.ZERO).toSeconds();
    }

    /** An expired row stays for the grace period, and under time windows until all of its window has passed that. */
    double secondsUntilPurged() {
        return table.options().gcGraceSeconds() + windowSeconds();
    }

    private Stage stageOn(double day) {
        return stages.computeIfAbsent(day, same -> new Stage(grownBy(day), expiredShare(day)));
    }

    private double grownBy(double day) {
        return forecaster
                .flatMap(Forecaster::forecast)
                .map(forecast -> (double) forecast.growth()
                                .totalOnDay(Math.max(day, 1 / SECONDS_PER_DAY))
                                .bytes()
                        / Math.max(1, forecast.totalBytes().value()))
                .orElse(1.0);
    }

    /** The forecast counts the tombstones of deletes itself. */
    private static boolean expires(Forecaster known) {
        return known.writes().retention().isPresent()
                && known.writes().deletedShare() < 1
                && known.addedPerSecond() > 0;
    }

    /** A row that is written again leaves nothing to expire. */
    private double expiredShare(double day) {
        return forecaster
                .filter(TableDisk::expires)
                .map(known -> {
                    double lifetime =
                            (double) known.writes().retention().orElseThrow().toSeconds();
                    double waiting = Math.max(0, Math.min(secondsUntilPurged(), day * SECONDS_PER_DAY - lifetime));
                    return waiting
                            / lifetime
                            * (1
                                    - known.forecast()
                                            .orElseThrow()
                                            .collidingShare()
                                            .value());
                })
                .orElse(0.0);
    }
}
