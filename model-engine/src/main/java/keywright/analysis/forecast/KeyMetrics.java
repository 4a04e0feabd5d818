package keywright.analysis.forecast;

import java.util.Optional;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.TableAnalysis;
import keywright.language.diagnostics.Amounts;
import keywright.storage.ByteSize;

/**
 * What a key is judged by: the forecast's figures if there is one, and else those of the rows at hand. Cards, previews,
 * fixes, advice and reports all show these.
 *
 * @param lostRows the records at hand that another overwrites
 * @param keylessRows the records at hand that lack a value for the key
 * @param lostShare the share of all writes that are overwritten
 * @param largestBytes those of the largest partition
 * @param hottestShare the share of the writes that one partition takes, at one moment
 * @param peakNodeLoad the busiest node's writes at its busiest moment, as a multiple of its datacenter's mean
 */
public record KeyMetrics(
        double rows,
        long lostRows,
        long keylessRows,
        double lostShare,
        Estimate largestBytes,
        double cellsInLargest,
        double hottestShare,
        double peakNodeLoad) {
    /** Empty where there are neither rows nor a forecast. */
    public static Optional<KeyMetrics> of(Optional<TableAnalysis> measured, Optional<TableForecast> forecast) {
        Optional<KeyMetrics> now =
                measured.filter(analysis -> analysis.partitions() > 0).map(KeyMetrics::of);
        return forecast.map(future -> new KeyMetrics(
                        future.rows().value(),
                        now.map(KeyMetrics::lostRows).orElse(0L),
                        now.map(KeyMetrics::keylessRows).orElse(0L),
                        Math.max(
                                now.map(KeyMetrics::lostShare).orElse(0.0),
                                future.collidingShare().value()),
                        future.largest().bytes(),
                        future.largest().cells().value(),
                        future.spread().hottestShare(),
                        future.spread().peakNodeLoad()))
                .or(() -> now);
    }

    private static KeyMetrics of(TableAnalysis analysis) {
        return new KeyMetrics(
                (double) analysis.rows(),
                analysis.overwrites().rows(),
                analysis.keylessRows(),
                (double) analysis.overwrites().rows() / (double) Math.max(1, analysis.sourceRows()),
                Estimate.exactly((double) analysis.sizes().max().bytes(), analysis.basis()),
                (double) analysis.largest().get(0).cells(),
                analysis.spread().hottestShare(),
                analysis.spread().peakNodeLoad());
    }

    public ByteSize largest() {
        return new ByteSize(largestBytes.rounded());
    }

    public Basis basis() {
        return largestBytes.basis();
    }

    /** Whether these are the figures of production, and not of the rows at hand. */
    public boolean isForecast() {
        return basis() == Basis.PROJECTED || basis() == Basis.ASSUMED;
    }

    /** The rows lost: their share, which says more than their number once a forecast is behind it. */
    public String loss() {
        return lostShare == 0 ? "0" : isForecast() ? Amounts.percent(lostShare) : Amounts.count(lostRows);
    }
}
