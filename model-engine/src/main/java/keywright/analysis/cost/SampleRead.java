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
                model.work(typical, nulls(typical, model)),
                model.work(worst, nulls(worst, model)),
                nulls(worst, model),
                settings.assumptions(read, guessesShare()).isEmpty() ? analysis.basis() : Basis.ASSUMED);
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
        double morePartitions = pinned || read.partitions().isNamed()
                ? 1
                : (double) forecast.partitions() / (double) Math.max(1, analysis.partitions());
        return new ProductionRead(
                grown(typical, moreRows, morePartitions, forecast),
                grown(worst, moreRows, morePartitions, forecast),
                guessesShare());
    }

    private boolean isId(Column column) {
        return analysis.shape().plays(column, KeyShape.Role.PASSING)
                || (!read.table().key().contains(column.id())
                        && analysis.source().recordsPerValue(column).orElse(0) <= NEARLY_UNIQUE);
    }

    /** A stretch of time only gets denser. Anything else gets all of the table's growth. */
    private double growth(TableForecast forecast, List<Column> fixed, double history) {
        double ofTable = forecast.rows().value() / (double) Math.max(1, analysis.rows());
        double denser = ofTable * seconds() / history;
        boolean inWindow = read.rows().range().size() == 2
                && read.rows().range().stream()
                        .allMatch(bound -> RecordFilter.isConstant(bound)
                                && analysis.shape().followsTime(bound.column()));
        return inWindow
                ? denser
                : analysis.shape()
                        .parts()
                        .filter(part -> part.role() == KeyShape.Role.TIME && fixed.contains(part.column()))
                        .map(KeyShape.Part::width)
                        .min(Comparator.naturalOrder())
                        .map(width -> denser * Math.max(1, Math.min((double) width.toSeconds(), history) / seconds()))
                        .orElse(ofTable);
    }

    /** No partition outgrows the forecast's largest, from which the sample's luck has been taken out. */
    private ProductionRead.Found grown(
            MatchingRows sample, double moreRows, double morePartitions, TableForecast forecast) {
        double share = sample.found() / analysis.rows();
        if (!read.partitions().isNamed()) {
            return new ProductionRead.Found(sample.times(moreRows, morePartitions), Math.min(1, share));
        }
        double named = Math.max(1, worst.partitions());
        double most = forecast.largest().rows().value() * named / Math.max(1, sample.found());
        return new ProductionRead.Found(
                sample.times(Math.min(moreRows, most), morePartitions),
                Math.min(1, Math.min(share * periods(), forecast.largest().writeShare() * named)));
    }
}
