package keywright.analysis.cost;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import keywright.analysis.partition.AnalysedRows;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.partition.TableAnalysis;
import keywright.analysis.ring.Cluster;
import keywright.data.parsing.TimeSpan;
import keywright.engine.execute.DryRun;
import keywright.engine.execute.ReadCost;
import keywright.engine.plan.ReadPlan;
import keywright.language.diagnostics.Refusal;

/** Works out a {@link ReadEstimate} from a plan and what is known of its table. */
public final class ReadEstimator {
    private static final int MOST_ROWS_TRIED = 200_000;

    private ReadEstimator() {}

    /** The cluster must be {@link Cluster#described described}; the read runs in its first datacenter. */
    public static ReadEstimate estimate(
            ReadPlan read, Optional<SavedQuery> query, Optional<TableAnalysis> analysis, Cluster cluster) {
        Duration walks = query.map(SavedQuery::walks).map(TimeSpan::duration).orElse(Duration.ZERO);
        SavedQuery.Popularity popularity = query.map(SavedQuery::parameters).orElse(SavedQuery.Popularity.DATA);
        Optional<DatasetRead> dataset = analysis.filter(
                        known -> known.source().data().isPresent())
                .map(known -> new DatasetRead(read, popularity, walks, known, cluster));
        BucketWalk walk = dataset.map(DatasetRead::walk)
                .orElseGet(() -> BucketWalk.of(read, KeyShape.guess(read.table()), walks, 1, 0, walks));

        Optional<ReadEstimate.Cases> ofDataset = dataset.map(DatasetRead::onSample);
        boolean brief = ofDataset.map(cases -> cases.typical().rowsRead()).orElse(0L) <= MOST_ROWS_TRIED;
        Optional<ReadEstimate.Cases> onSample = analysis.filter(
                        known -> brief && read.markers().isEmpty())
                .flatMap(
                        known -> dryRun(read, known.source()).map(new ReadWorkModel(read, known, cluster, walk)::tried))
                .or(() -> ofDataset);

        int nodes = cluster.datacenters().get(0).nodes();
        OptionalLong named = read.partitions().count().stream()
                .map(count -> count * walk.partitions())
                .findFirst();
        return new ReadEstimate(
                read.access(),
                named,
                walk,
                (int) Math.min(nodes, named.orElse(nodes)),
                nodes,
                onSample,
                dataset.flatMap(DatasetRead::inProduction),
                dataset.map(DatasetRead::assumptions).orElse(List.of()));
    }

    /** Rows that CQL wrote are not in the dataset's columns, so where there are any, the read is tried on them. */
    private static Optional<ReadCost> dryRun(ReadPlan read, AnalysedRows source) {
        try {
            return source.withWrites().map(rows -> DryRun.of(read, rows, source.now()));
        } catch (Refusal wouldFail) {
            return Optional.empty();
        }
    }
}
