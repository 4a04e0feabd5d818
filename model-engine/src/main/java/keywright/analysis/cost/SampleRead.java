package keywright.analysis.cost;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Heat;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.partition.TableAnalysis;
import keywright.data.dataset.TableData;
import keywright.data.model.AbsentValues;
import keywright.engine.plan.ReadPlan;
import keywright.language.schema.Column;

/** A read of a table's records: what it touches there and, if they are a sample, what it will find in production. */
final class SampleRead {
    /** A column with fewer records than this for each value tells them apart at any size. */
    private static final double NEARLY_UNIQUE = 2;

    private final ReadPlan read;
    private final ReadSettings settings;
    private final TableAnalysis analysis;
    private final TableData data;
    private final MatchingRows typical;
    private final MatchingRows worst;

    SampleRead(ReadPlan read, ReadSettings settings, TableAnalysis analysis) {
        this.read = read;
        this.settings = settings;
        this.analysis = analysis;
        data = analysis.source().data().orElseThrow();
        RecordCount count = new RecordCount(read, analysis, data, settings);
        typical = count.typical();
        worst = count.hasDearerCase() ? count.worst(typical) : typical;
    }

    /** The share of the rows read that pass its filters. */
    double hitRate() {
        return typical.hitRate();
    }

    /** How many buckets follow each other in the sample. */
    private double periods() {
        return analysis.shape()
                .bucketWidth()
                .map(width -> Math.max(1, seconds() / Math.max(1, width.toSeconds())))
                .orElse(1.0);
    }

    private double seconds() {
        return analysis.heat().map().map(Heat.Timeline::seconds).orElse(0.0);
    }

    boolean guessesShare() {
        return RecordCount.guessedShare(RecordFilter.all(read)) < 1;
    }

    ReadEstimate.Cases onSample(ReadWorkModel model) {
        return new ReadEstimate.Cases(
                model.typical(typical, nulls(typical, model)),
                model.worst(worst, nulls(worst, model)),
                nulls(worst, model),
                settings.assumptions(read, guessesShare()).isEmpty() ? analysis.basisInMemory() : Basis.ASSUMED);
    }

    private List<TombstoneEstimate> nulls(MatchingRows matches, ReadWorkModel model) {
        return data.entity().nulls() == AbsentValues.BOUND
                ? List.of(TombstoneModel.ofNulls(matches, model.rowsRead(matches), settings.pageSize()))
                : List.of();
    }

    /** The counts on the sample, grown as the forecast grows the table. */
    ProductionRead inProduction(TableForecast forecast, Duration history) {
        List<Column> fixed = RecordFilter.fixedColumns(RecordFilter.finding(read));
        boolean pinned = (read.partitions().isNamed() && read.rows().namesRows(read.table()))
                || fixed.stream().anyMatch(this::isId);
        double moreRows = pinned ? 1 : growth(forecast, fixed, (double) history.toSeconds());
        double morePartitions = (double) forecast.partitions() / (double) Math.max(1, analysis.partitions());
        if (!read.partitions().isNamed()) {
            return new ProductionRead(
                    scanned(typical, moreRows, pinned ? 1 : morePartitions),
                    scanned(worst, moreRows, pinned ? 1 : morePartitions),
                    guessesShare());
        }
        // The table's further rows may lie in further partitions, which this read does not name.
        double ifSamePartitions = growthOfStretch(forecast, read.table().partitionKey(), (double) history.toSeconds());
        double dilution = pinned ? 1 : Math.min(1, growthOfTable(forecast) / morePartitions / ifSamePartitions);
        boolean whole = read.table().partitionKey().containsAll(fixed)
                && read.rows().range().isEmpty();
        double ofLargest = forecast.largest().rows().value()
                / (double) Math.max(1, analysis.largest().get(0).rows());
        return new ProductionRead(
                named(typical, moreRows * dilution, dilution, forecast),
                named(worst, pinned && whole ? ofLargest : moreRows, 1, forecast),
                guessesShare());
    }

    private boolean isId(Column column) {
        return analysis.shape().plays(column, KeyShape.Role.PASSING)
                || (!read.table().key().contains(column.id())
                        && analysis.source().recordsPerValue(column).orElse(0) <= NEARLY_UNIQUE);
    }

    /** A stretch of time only gets denser. Anything else gets all of the table's growth. */
    private double growth(TableForecast forecast, List<Column> fixed, double history) {
        boolean inWindow = read.rows().range().size() == 2
                && read.rows().range().stream()
                        .allMatch(bound -> RecordFilter.isConstant(bound)
                                && analysis.shape().followsTime(bound.column()));
        return inWindow ? growthOfTable(forecast) * seconds() / history : growthOfStretch(forecast, fixed, history);
    }

    /** That of the narrowest time among some columns, or of the table if there is none. */
    private double growthOfStretch(TableForecast forecast, List<Column> fixed, double history) {
        double ofTable = growthOfTable(forecast);
        return analysis.shape()
                .parts()
                .filter(part -> part.role() == KeyShape.Role.TIME && fixed.contains(part.column()) && seconds() > 0)
                .map(KeyShape.Part::width)
                .min(Comparator.naturalOrder())
                .map(width -> ofTable * Math.max(seconds(), Math.min((double) width.toSeconds(), history)) / history)
                .orElse(ofTable);
    }

    private double growthOfTable(TableForecast forecast) {
        return forecast.rows().value() / (double) Math.max(1, analysis.rows());
    }

    private ProductionRead.Found scanned(MatchingRows sample, double moreRows, double morePartitions) {
        return new ProductionRead.Found(
                sample.times(moreRows, morePartitions), Math.min(1, sample.found() / analysis.rows()));
    }

    /** No partition outgrows the forecast's largest, from which the sample's luck has been taken out. */
    private ProductionRead.Found named(MatchingRows sample, double moreRows, double dilution, TableForecast forecast) {
        double share = dilution * sample.found() / analysis.rows();
        double named = Math.max(1, worst.partitions());
        double most = forecast.largest().rows().value() * named / Math.max(1, sample.found());
        return new ProductionRead.Found(
                sample.times(Math.min(moreRows, most), 1),
                Math.min(1, Math.min(share * periods(), forecast.largest().writeShare() * named)));
    }
}
