package keywright.advice.key;

import java.util.Optional;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.Projection;
import keywright.analysis.partition.TableAnalysis;
import keywright.language.diagnostics.Amounts;
import keywright.storage.ByteSize;

/**
 * What a key is judged by.
 *
 * @param lostRows the sample's records that another overwrites
 * @param lostShare the share of all writes that are overwritten: in production if that is projected, and else now
 * @param largest likewise, the largest partition
 * @param hottestShare the share of the writes that one partition takes, at one moment
 */
public record KeyMetrics(long lostRows, double lostShare, ByteSize largest, Basis basis, double hottestShare) {
    public static KeyMetrics of(TableAnalysis analysis) {
        long lost = analysis.overwrites().rows();
        Optional<Projection> projection = analysis.projection();
        Optional<Estimate> largest = projection.map(future -> future.largest().bytes());
        return new KeyMetrics(
                lost,
                Math.max(
                        (double) lost / Math.max(1, analysis.sourceRows()),
                        projection
                                .map(future -> future.collidingShare().value())
                                .orElse(0.0)),
                largest.map(bytes -> new ByteSize(bytes.rounded()))
                        .orElse(analysis.sizes().max()),
                largest.map(Estimate::basis).orElse(Basis.MEASURED),
                analysis.heat().hottest().stream()
                        .mapToDouble(spot -> spot.share().value())
                        .max()
                        .orElse(0));
    }

    /** The rows lost: their share, which says more than their number once a projection is behind it. */
    public String loss() {
        return lostShare == 0 ? "0" : basis == Basis.MEASURED ? Amounts.count(lostRows) : Amounts.percent(lostShare);
    }
}
