package keywright.analysis.cost;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import keywright.analysis.forecast.Forecaster;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.GroupSizes;
import keywright.analysis.partition.KeyShape;
import keywright.engine.plan.AccessPath;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.Restriction;
import keywright.language.schema.Column;
import keywright.language.types.NativeType;
import keywright.language.types.Values;

/** A read of a table whose entity has no sample. It asks the entity how large the groups are by the columns that it gives. */
final class DescribedRead {
    private static final double MEDIAN = 0.5;

    private final ReadPlan read;
    private final ReadSettings settings;
    private final Forecaster forecaster;
    private final TableForecast forecast;
    private final List<Restriction> finding;
    private final List<Column> fixed;
    private final GroupSizes groups;

    DescribedRead(ReadPlan read, ReadSettings settings, Forecaster forecaster) {
        this.read = read;
        this.settings = settings;
        this.forecaster = forecaster;
        forecast = forecaster.forecast().orElseThrow();
        finding = RecordFilter.finding(read);
        fixed = RecordFilter.fixedColumns(finding);
        groups = groupedBy(fixed);
    }

    private GroupSizes groupedBy(List<Column> columns) {
        return forecaster.groupedBy(columns).orElseThrow();
    }

    /** A range whose bounds are not known may take all. Of several values asked for, only one can be the most common. */
    ProductionRead inProduction() {
        double values = valuesAskedBy(finding);
        double usual = usual(groups) * tokenShare();
        double most = groups.largest().value() * tokenShare() + (values - 1) * usual;
        double hitRate = hitRate();
        double window = windowShare().orElse(1);
        double ranged = windowShare().orElse(guessedShare(finding));
        return new ProductionRead(
                found(usual * values * ranged, values, hitRate),
                found(most * window, values, hitRate),
                guessedShare(read.filtering().filters()) < 1 || (windowShare().isEmpty() && ranged < 1));
    }

    private double usual(GroupSizes sizes) {
        return settings.popularity() == SavedQuery.Popularity.DATA ? sizes.sizeByRows(MEDIAN) : sizes.typical();
    }

    private double valuesAskedBy(List<Restriction> restrictions) {
        return settings.values(restrictions.stream().filter(Restriction::fixesColumns));
    }

    /** Two bounds on one column count as one range. */
    private static double guessedShare(List<Restriction> restrictions) {
        long guessed = restrictions.stream()
                .filter(test -> !test.fixesColumns())
                .map(Restriction::column)
                .distinct()
                .count();
        return Math.pow(RecordCount.UNKNOWN_SHARE, (double) guessed);
    }

    /** The share of the found rows' time that lies between two times which the read spells out. */
    private OptionalDouble windowShare() {
        LongSummaryStatistics bounds = read.rows().range().stream()
                .filter(bound -> !bound.isTuple() && bound.column().type() == NativeType.TIMESTAMP)
                .flatMap(bound -> RecordFilter.constantsOf(bound).stream())
                .filter(value -> !value.isEmpty())
                .mapToLong(Values::toLong)
                .summaryStatistics();
        return bounds.getCount() < 2
                ? OptionalDouble.empty()
                : OptionalDouble.of(Math.min(
                        1,
                        ((double) bounds.getMax() - (double) bounds.getMin())
                                / 1000
                                / Math.min(forecaster.history(), bucketSeconds())));
    }

    /** The width of the bucket that the read gives. One that gives none goes through them all. */
    private double bucketSeconds() {
        List<KeyShape.Part> given = forecast.shape().partition().stream()
                .filter(part -> fixed.contains(part.column()))
                .toList();
        return new KeyShape(given, List.of())
                .bucketWidth()
                .map(width -> (double) Math.max(1, width.toSeconds()))
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** A token range is taken to be one of the ring's. */
    private double tokenShare() {
        return read.access() == AccessPath.TOKEN_RANGE
                ? 1.0 / forecast.spread().ring().vnodes().size()
                : 1;
    }

    private double hitRate() {
        List<Restriction> filters = read.filtering().filters();
        double hitRate = guessedShare(filters);
        for (Restriction filter : filters) {
            hitRate *= filter.fixesColumns() ? Math.min(1, passing(filter)) : 1;
        }
        return hitRate;
    }

    /** The share of the rows found that have one of a filter's values. */
    private double passing(Restriction filter) {
        List<OptionalDouble> named = RecordFilter.constantsOf(filter).stream()
                .map(value -> filter.isTuple() ? OptionalDouble.empty() : forecaster.shareOf(filter.column(), value))
                .toList();
        if (!named.isEmpty() && named.stream().allMatch(OptionalDouble::isPresent)) {
            return named.stream().mapToDouble(OptionalDouble::getAsDouble).sum();
        }
        GroupSizes finer = groupedBy(Stream.concat(fixed.stream(), filter.columns().stream())
                .distinct()
                .toList());
        return valuesAskedBy(List.of(filter)) * usual(finer) / Math.max(1, usual(groups));
    }

    private ProductionRead.Found found(double written, double values, double hitRate) {
        double rows = Math.min(written, groups.rows()) * forecaster.writes().liveShare();
        double partitions = read.partitions().isNamed()
                ? Math.min(values, (double) read.partitions().count().orElse(settings.listValues()))
                : Math.min(rows, (double) forecast.partitions() * tokenShare());
        double nulls = read.table().valueColumns().stream()
                .filter(column -> !column.isStatic() && !column.type().isMultiCell())
                .mapToDouble(column -> forecaster.valuesOf(column).orElseThrow().nullShare())
                .sum();
        return new ProductionRead.Found(
                new MatchingRows(rows, hitRate, partitions, rows * hitRate, nulls),
                Math.min(
                        1,
                        groups.busiestShare()
                                * written
                                / Math.max(1, groups.largest().value())));
    }
}
