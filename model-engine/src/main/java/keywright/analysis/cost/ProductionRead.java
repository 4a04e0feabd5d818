package keywright.analysis.cost;

import java.util.List;
import keywright.analysis.forecast.Forecaster;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.Basis;
import keywright.analysis.ring.Cluster;
import keywright.engine.plan.ReadPlan;

/**
 * What a read finds in production, before its limits.
 *
 * @param guessesShare whether the share of rows that pass some condition had to be guessed
 */
record ProductionRead(Found typical, Found worst, boolean guessesShare) {
    /** @param writeShare of the table's writes, those that land where it reads while that is being written */
    record Found(MatchingRows rows, double writeShare) {}

    ReadEstimate.Cases cases(
            ReadPlan read, ReadSettings settings, Forecaster forecaster, Cluster cluster, BucketWalks walks) {
        TableForecast forecast = forecaster.forecast().orElseThrow();
        ReadWorkModel model = new ReadWorkModel(read, settings, forecast.bytesPerRow(), cluster, walks);
        TombstoneModel tombstones = new TombstoneModel(read, settings, forecaster, forecast.shape(), walks.typical());
        MatchingRows usual = model.withPartitionLimit(typical.rows());
        MatchingRows dearest = model.withPartitionLimit(worst.rows());
        List<TombstoneEstimate> most = tombstones.met(dearest, model.rowsRead(dearest), worst.writeShare());
        return new ReadEstimate.Cases(
                model.typical(usual, tombstones.met(usual, model.rowsRead(usual), typical.writeShare())),
                model.worst(dearest, most),
                most,
                settings.assumptions(read, guessesShare).isEmpty()
                        ? forecast.rows().basis()
                        : Basis.ASSUMED);
    }
}
