package keywright.analysis.cost;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import keywright.analysis.forecast.Forecaster;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.partition.TableAnalysis;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.Restriction;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Column;

/**
 * One read's walk for a quiet key, a typical one and the busiest, as {@link KeyTraffic} defines them. Explain, the
 * findings and the advisor all price a walk here, and judge it by the quiet key's.
 */
public record BucketWalks(BucketWalk quiet, BucketWalk typical, BucketWalk busiest) {
    /** The rows that a bound LIMIT is taken to ask for. */
    public static final int BOUND_LIMIT = ReadWorkModel.UNKNOWN_LIMIT;

    public static BucketWalks of(BucketWalk.Route route, KeyTraffic traffic) {
        return new BucketWalks(
                BucketWalk.of(route, traffic.quiet(), traffic.history(), traffic.active()),
                BucketWalk.of(route, traffic.typical(), traffic.history(), traffic.active()),
                BucketWalk.of(route, traffic.busiest(), traffic.history(), traffic.history()));
    }

    /** Of a saved read that filters nothing. */
    public static BucketWalks of(ReadPlan read, SavedQuery query, Forecaster forecaster) {
        return of(read, ReadSettings.of(Optional.of(query)), Optional.of(forecaster), 1);
    }

    /** @param hitRate the share of the rows read that pass its filters */
    static BucketWalks of(ReadPlan read, ReadSettings settings, Optional<Forecaster> forecaster, double hitRate) {
        Optional<Feed> feed = forecaster.flatMap(known -> known.input().feed());
        long shards = feed.map(known -> shardsOf(read, known)).orElse(1L);
        if (settings.walks().isZero() || !read.partitions().isNamed()) {
            return of(new BucketWalk.Route(Double.POSITIVE_INFINITY, shards, 0, 0, true), KeyTraffic.UNKNOWN);
        }
        KeyShape shape = forecaster
                .flatMap(known -> known.forecast()
                        .map(TableForecast::shape)
                        .or(() -> known.input().measured().map(TableAnalysis::shape)))
                .orElseGet(() -> KeyShape.guess(read.table()));
        BucketWalk.Route route = new BucketWalk.Route(
                shape.bucketWidth()
                        .map(width -> (double) width.toSeconds())
                        .filter(seconds -> seconds > 0)
                        .orElse(Double.POSITIVE_INFINITY),
                shards,
                (double) settings.walks().toSeconds(),
                read.limit().isPresent() && !read.aggregates()
                        ? read.limit().constant().orElse(BOUND_LIMIT)
                        : Double.POSITIVE_INFINITY,
                ScanDirection.inTime(read, shape)
                        .map(ScanDirection::newestFirst)
                        .orElse(true));
        Predicate<Column> walked = column -> shape.plays(column, KeyShape.Role.TIME)
                || (shards > 1 && feed.orElseThrow().origin(column.name()) instanceof Origin.Shard);
        List<Restriction> staying = RecordFilter.finding(read).stream()
                .filter(test -> test.fixesColumns() && test.columns().stream().noneMatch(walked))
                .toList();
        KeyTraffic traffic = forecaster
                .map(known -> KeyTraffic.of(known, RecordFilter.fixedColumns(staying), staying, settings.popularity()))
                .orElse(KeyTraffic.UNKNOWN);
        return of(route, traffic.times(hitRate));
    }

    /** How many shards a read must try: those that are bound, and derived from a column that it does not give. */
    private static long shardsOf(ReadPlan read, Feed feed) {
        List<Restriction> finding = RecordFilter.finding(read);
        long shards = 1;
        for (Restriction restriction : read.partitions().key()) {
            if (restriction.isEquality()
                    && !RecordFilter.isConstant(restriction)
                    && feed.origin(restriction.column().name()) instanceof Origin.Shard shard
                    && finding.stream()
                            .noneMatch(other -> other.fixesColumns()
                                    && other.columns().stream()
                                            .map(column -> feed.origin(column.name()))
                                            .anyMatch(shard.input()::equals))) {
                shards *= shard.count();
            }
        }
        return shards;
    }

    /** The walk in words. Without data, only its greatest length is known. */
    public String sentence(boolean hasData) {
        String shards = Amounts.count(quiet.shards(), "shard");
        if (quiet.buckets() == 1) {
            return "The reader cannot know which shard holds its rows, and must read "
                    + (quiet.shards() == 2 ? "both shards." : "all " + shards + ".");
        }
        String buckets =
                Amounts.count(quiet.buckets(), "bucket") + (quiet.shards() > 1 ? " of " + shards + " each" : "");
        if (!hasData) {
            return "To fill its page, the reader walks up to " + buckets + ".";
        }
        String empty = quiet.empty() == 0 ? "" : ", and finds about " + Amounts.count(quiet.empty()) + " of them empty";
        return quiet.buckets() == busiest.buckets()
                ? "To fill its page, the reader walks " + buckets + empty + "."
                : "To fill its page, the reader of a quiet key walks " + buckets + empty + ". A typical key takes "
                        + Amounts.count(typical.buckets()) + ", and the busiest " + Amounts.count(busiest.buckets())
                        + ".";
    }
}
