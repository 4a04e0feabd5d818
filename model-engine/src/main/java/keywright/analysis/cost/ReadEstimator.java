package keywright.analysis.cost;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import keywright.analysis.forecast.Forecaster;
import keywright.analysis.partition.AnalysedRows;
import keywright.analysis.partition.TableAnalysis;
import keywright.analysis.ring.Cluster;
import keywright.engine.execute.DryRun;
import keywright.engine.execute.ReadCost;
import keywright.engine.plan.ReadPlan;
import keywright.language.diagnostics.Refusal;

/** Works out a {@link ReadEstimate} from a plan and what is known of its table. */
public final class ReadEstimator {
    private static final int MOST_ROWS_TRIED = 200_000;

    private ReadEstimator() {}

    /**
     * The cluster must be {@link Cluster#described described}; the read runs in its first datacenter.
     *
     * @param analysis the rows at hand, if the read is to be counted on them too
     */
    public static ReadEstimate estimate(
            ReadPlan read,
            Optional<SavedQuery> query,
            Optional<TableAnalysis> analysis,
            Optional<Forecaster> forecaster,
            Cluster cluster) {
        ReadSettings settings = ReadSettings.of(query);
        Optional<SampleRead> records = analysis.filter(
                        known -> known.source().data().isPresent())
                .map(known -> new SampleRead(read, settings, known));
        Optional<ProductionRead> production = forecaster.flatMap(known -> inProduction(read, settings, known, records));
        double hitRate = production
                .map(found -> found.typical().rows().hitRate())
                .or(() -> records.map(SampleRead::hitRate))
                .orElse(1.0);
        BucketWalks walks = BucketWalks.of(read, settings, forecaster, hitRate);

        Optional<ReadEstimate.Cases> atHand = analysis.flatMap(known -> {
            ReadWorkModel model = new ReadWorkModel(read, settings, known.bytesPerRow(), cluster, walks);
            Optional<ReadEstimate.Cases> counted = records.map(sample -> sample.onSample(model));
            boolean brief = counted.map(cases -> cases.typical().rowsRead()).orElse(0L) <= MOST_ROWS_TRIED;
            return brief && read.markers().isEmpty()
                    ? dryRun(read, known.source())
                            .map(cost -> model.tried(cost, known.basis()))
                            .or(() -> counted)
                    : counted;
        });
        int nodes = cluster.datacenters().get(0).nodes();
        OptionalLong named = read.partitions().count().stream()
                .map(count -> count * walks.quiet().partitions())
                .findFirst();
        return new ReadEstimate(
                read.access(),
                named,
                walks,
                (int) Math.min(nodes, named.orElse(nodes)),
                nodes,
                atHand,
                production.map(found -> found.cases(read, settings, forecaster.orElseThrow(), cluster, walks)),
                production
                        .map(ProductionRead::guessesShare)
                        .or(() -> records.map(SampleRead::guessesShare))
                        .map(guesses -> settings.assumptions(read, guesses))
                        .orElse(List.of()));
    }

    private static Optional<ProductionRead> inProduction(
            ReadPlan read, ReadSettings settings, Forecaster forecaster, Optional<SampleRead> records) {
        return forecaster
                .forecast()
                .flatMap(forecast -> forecast.sampled()
                        ? records.map(sample ->
                                sample.inProduction(forecast, Duration.ofSeconds(Math.round(forecaster.history()))))
                        : Optional.of(new DescribedRead(read, settings, forecaster).inProduction()));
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
