package keywright.analysis.cost;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Heat;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.partition.Projection;
import keywright.analysis.partition.TableAnalysis;
import keywright.analysis.ring.Cluster;
import keywright.concurrent.Workers;
import keywright.data.dataset.TableData;
import keywright.data.model.AbsentValues;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.Restriction;
import keywright.language.diagnostics.Amounts;
import keywright.storage.columns.Groups;

/** A read of a table's dataset: what it touches there, and will in production. */
final class DatasetRead {
    private final ReadPlan read;
    private final TableAnalysis analysis;
    private final TableData data;
    private final MatchingRows typical;
    private final MatchingRows worst;
    private final ReadWorkModel model;

    DatasetRead(
            ReadPlan read, SavedQuery.Popularity popularity, Duration walks, TableAnalysis analysis, Cluster cluster) {
        this.read = read;
        this.analysis = analysis;
        data = analysis.source().data().orElseThrow();
        RecordCount count = new RecordCount(read, analysis, data, popularity);
        typical = count.typical();
        worst = count.hasDearerCase() ? count.worst(typical) : typical;
        model = new ReadWorkModel(read, analysis, cluster, walk(walks));
    }

    BucketWalk walk() {
        return model.walk();
    }

    /** A typical bucket in the sample is one that has rows, so the mean comes from how many of all buckets do. */
    private BucketWalk walk(Duration walks) {
        long shards = BucketWalk.shardsOf(read, data);
        double scale = analysis.projection()
                .map(projection ->
                        ProductionScale.of(read, analysis, projection, data).rows())
                .orElse(1.0);
        double perBucket = walks.isZero() ? 1 : typical.passing() * shards * scale * filledShare();
        Duration history = analysis.projection().map(Projection::horizon).orElse(walks);
        return BucketWalk.of(read, analysis.shape(), walks, shards, perBucket, history);
    }

    /** Of the buckets that the sample's streams could have had, the share that hold rows. */
    private double filledShare() {
        List<Groups> lasting = analysis.shape().partition().stream()
                .filter(part -> part.role() != KeyShape.Role.TIME)
                .map(part -> Groups.of(data.column(part.column().id()).coded()))
                .toList();
        double streams = Groups.combine(lasting, data.size(), Workers.ALONE).count();
        return Math.min(1, analysis.partitions() / (streams * periods()));
    }

    /** How many buckets follow each other in the sample. */
    private double periods() {
        double seconds = analysis.heat().map().map(Heat.Timeline::seconds).orElse(0.0);
        return analysis.shape()
                .bucketWidth()
                .map(width -> Math.max(1, seconds / Math.max(1, width.toSeconds())))
                .orElse(1.0);
    }

    /** A sentence for each thing that the counts assume. */
    List<String> assumptions() {
        List<String> assumptions = new ArrayList<>();
        List<Restriction> all = Stream.concat(RecordFilter.finding(read).stream(), read.filtering().filters().stream())
                .toList();
        if (RecordCount.guessedShare(all) < 1) {
            assumptions.add("A range or a CONTAINS whose value is not known is taken to pass "
                    + Amounts.percent(RecordCount.UNKNOWN_SHARE) + " of the rows.");
        }
        if (all.stream()
                .anyMatch(restriction -> restriction.candidates().count().isEmpty())) {
            assumptions.add("A bound list is taken to hold " + RecordCount.UNKNOWN_LIST + " values.");
        }
        if (read.limit().isPresent() && read.limit().constant().isEmpty()) {
            assumptions.add("A bound LIMIT is taken to be " + ReadWorkModel.UNKNOWN_LIMIT + ".");
        }
        return assumptions;
    }

    ReadEstimate.Cases onSample() {
        return new ReadEstimate.Cases(
                model.work(typical, nulls(typical)),
                model.work(worst, nulls(worst)),
                nulls(worst),
                orAssumed(Basis.MEASURED));
    }

    private List<TombstoneEstimate> nulls(MatchingRows matches) {
        return data.load().nulls() == AbsentValues.BOUND
                ? List.of(TombstoneModel.ofNulls(matches, model.rowsRead(matches)))
                : List.of();
    }

    private Basis orAssumed(Basis basis) {
        return assumptions().isEmpty() ? basis : Basis.ASSUMED;
    }

    Optional<ReadEstimate.Cases> inProduction() {
        return analysis.projection().map(projection -> {
            MatchingRows liveTypical = grown(typical, projection);
            MatchingRows liveWorst = grown(worst, projection);
            List<TombstoneEstimate> tombstoneEstimates = tombstoneEstimates(worst, liveWorst, projection);
            return new ReadEstimate.Cases(
                    model.work(liveTypical, tombstoneEstimates(typical, liveTypical, projection)),
                    model.work(liveWorst, tombstoneEstimates),
                    tombstoneEstimates,
                    orAssumed(projection.rows().basis()));
        });
    }

    /** No partition outgrows the projection's largest, from which the sample's luck has been taken out. */
    private MatchingRows grown(MatchingRows sample, Projection projection) {
        ProductionScale scale = ProductionScale.of(read, analysis, projection, data);
        double most = read.partitions().isNamed()
                ? projection.largest().rows().value() * Math.max(1, worst.partitions())
                : Double.POSITIVE_INFINITY;
        double growth = Math.min(scale.rows(), most / Math.max(1, sample.found()));
        return model.withPartitionLimit(sample.times(growth, scale.partitions()));
    }

    /** Of the table's writes, those that land where it reads. No partition takes more than the projection's largest. */
    private double writeShare(MatchingRows sample, Projection projection) {
        double share = sample.found() / analysis.rows();
        double ofLargest = projection.largest().writeShare() * Math.max(1, worst.partitions());
        return Math.min(1, read.partitions().isNamed() ? Math.min(share * periods(), ofLargest) : share);
    }

    private List<TombstoneEstimate> tombstoneEstimates(MatchingRows sample, MatchingRows live, Projection projection) {
        double share = writeShare(sample, projection);
        return new TombstoneModel(read, analysis.shape(), data.load())
                .met(live, model.rowsRead(live), share).stream()
                        .sorted(Comparator.comparingDouble(each -> -each.perRequest()))
                        .toList();
    }
}
