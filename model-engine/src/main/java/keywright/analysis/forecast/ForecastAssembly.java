package keywright.analysis.forecast;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.GroupSizes;
import keywright.analysis.partition.Heat;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.partition.MeasuredPartition;
import keywright.analysis.partition.PartitionKey;
import keywright.analysis.partition.PartitionSpread;
import keywright.data.dataset.Feed;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.storage.ByteSize;

/** Puts a {@link Forecaster}'s counts together as a {@link TableForecast}, with the range that assumptions give each. */
final class ForecastAssembly {
    private static final int LARGEST = 10;
    /** An assumption that moves the number of partitions by less than this share does not make it assumed. */
    private static final double NOTICEABLE = 0.01;

    private final Forecaster forecaster;
    private final FactSheet sheet;

    ForecastAssembly(Forecaster forecaster, FactSheet sheet) {
        this.forecaster = forecaster;
        this.sheet = sheet;
    }

    TableForecast assemble() {
        TableCensus likely = forecaster.census();
        Contribution main = forecaster.contributions().get(0);
        KeyShape shape = main.entity().shape();
        boolean grows = forecaster.contributions().stream()
                .anyMatch(part -> part.arrivals().population().perSecond() > 0);
        boolean counted = !grows
                && sheet.assumptions().stream()
                        .noneMatch(question -> question.key().quantity() == Quantity.COUNT
                                && forecaster
                                        .input()
                                        .feed()
                                        .map(Feed::entity)
                                        .equals(Optional.of(question.key().entity())));
        KeyShape.Bound bound = counted
                ? KeyShape.Bound.DOMAIN
                : shape.bound(forecaster.writes().rowsLeave());
        boolean openEnded = grows
                && forecaster.input().model().fact(FactKey.HORIZON).isEmpty()
                && forecaster.writes().retention().isEmpty();
        Basis ofLargest = openEnded && growsBeyondHorizon(shape, bound) ? Basis.ASSUMED : Basis.PROJECTED;
        Basis ofTable = openEnded ? Basis.ASSUMED : Basis.PROJECTED;
        Estimate bytes = ranged(TableCensus::largestBytes, ofLargest);
        Estimate rows = ranged(TableCensus::largestRows, ofLargest);
        Estimate total = ranged(all -> Estimate.exactly(all.totalBytes(), ofTable), ofTable);
        PartitionKey key = main.entity().largestKey();
        double cellsPerRow = likely.cellsPerRow();
        return new TableForecast(
                Duration.ofSeconds(Math.round(forecaster.horizon())),
                shape,
                bound,
                new TableForecast.Largest(
                        key,
                        bytes,
                        rows,
                        rows.times(cellsPerRow),
                        likely.main().groups().busiestShare()),
                ranged(all -> Estimate.exactly(all.rows(), ofTable), ofTable),
                total,
                basisOfPartitions(
                        shape.bucketWidth().isPresent() || shape.hasPassingPartitions() ? ofTable : Basis.PROJECTED),
                ranged(all -> Estimate.exactly(all.collidingShare(), Basis.PROJECTED), Basis.PROJECTED),
                spread(likely, main, total.basis() == Basis.ASSUMED ? Basis.ASSUMED : bytes.basis()),
                growth(bytes, shape),
                forecaster.reading());
    }

    /** A year's bucket is as good as full after 365 days, and a wider one is not. */
    private boolean growsBeyondHorizon(KeyShape shape, KeyShape.Bound bound) {
        return bound == KeyShape.Bound.NONE
                || (bound == KeyShape.Bound.BUCKET
                        && !shape.hasPassingPartitions()
                        && shape.bucketWidth()
                                .filter(width -> (double) width.toSeconds() > forecaster.horizon() * (1 + NOTICEABLE))
                                .isPresent());
    }

    private Basis basisOfPartitions(Basis unmoved) {
        double likely = forecaster.census().partitions();
        boolean moves = forecaster.openAssumptions().stream()
                .map(question -> forecaster
                        .assuming(Map.of(question.key(), farEnd(question)))
                        .census())
                .anyMatch(moved -> Math.abs(moved.partitions() - likely) > likely * NOTICEABLE);
        return moves ? Basis.ASSUMED : unmoved;
    }

    /** An end of an assumption's range that is not its likely value. */
    private static Question.End farEnd(Question question) {
        return question.assumed().high() > question.assumed().value() ? Question.End.HIGH : Question.End.LOW;
    }

    /** A figure whose range reaches from where every assumption makes it least to where every one makes it most. */
    private Estimate ranged(Function<TableCensus, Estimate> figure, Basis basis) {
        Estimate likely = figure.apply(forecaster.census()).as(basis);
        Map<FactKey, Question.End> raising = new HashMap<>();
        for (Question question : forecaster.openAssumptions()) {
            Question.End end = farEnd(question);
            double moved = figure.apply(
                            forecaster.assuming(Map.of(question.key(), end)).census())
                    .value();
            if (Math.abs(moved - likely.value()) > likely.value() * 1e-6) {
                raising.put(question.key(), moved > likely.value() ? end : end.opposite());
            }
        }
        if (raising.isEmpty()) {
            return likely;
        }
        Map<FactKey, Question.End> lowering = new HashMap<>(raising);
        lowering.replaceAll((key, end) -> end.opposite());
        Estimate wide = likely.covering(
                        figure.apply(forecaster.assuming(raising).census()))
                .covering(figure.apply(forecaster.assuming(lowering).census()));
        return wide.as(Basis.ASSUMED);
    }

    private PartitionSpread spread(TableCensus table, Contribution main, Basis basis) {
        ByteSize total = new ByteSize(Math.round(table.totalBytes()));
        GroupSizes groups = table.main().groups();
        List<Heat.Spot> hottest = main.entity().hottest(main.arrivals(), forecaster.horizon());
        List<MeasuredPartition> largest = new ArrayList<>();
        for (int rank = 0; rank < Math.min(LARGEST, Math.max(1, hottest.size())); rank++) {
            double relative = rank == 0
                    ? 1
                    : hottest.get(rank).share().value() / hottest.get(0).share().value();
            double rows = Math.max(1, table.largestRows().value() * relative);
            largest.add(new MeasuredPartition(
                    rank == 0 ? main.entity().largestKey() : hottest.get(rank).key(),
                    Math.round(rows),
                    Math.round(rows * table.main().size().cells()),
                    new ByteSize(Math.round(table.largestBytes().value()
                            * (rank == 0
                                    ? 1
                                    : rows / Math.max(1, table.largestRows().value())))),
                    Math.round(rows)));
        }
        return new PartitionSpread(
                basis,
                Math.round(table.partitions()),
                table.sizes().summary(total),
                largest,
                new Heat(hottest, Optional.empty()),
                forecaster.input().ring(),
                main.entity().nodes(groups, total, hottest),
                false);
    }

    /** What assumptions add to the range at the horizon, they add in proportion before it. */
    private Growth growth(Estimate atHorizon, KeyShape shape) {
        Estimate bare = forecaster.census().largestBytes();
        double lower = bare.low() == 0 ? 1 : atHorizon.low() / bare.low();
        double higher = bare.high() == 0 ? 1 : atHorizon.high() / bare.high();
        DoubleStream lifetimes = forecaster.contributions().stream()
                .mapToDouble(part -> part.arrivals().population().lifetime());
        DoubleStream bucket =
                shape.bucketWidth().stream().mapToDouble(width -> (double) Math.max(1, width.toSeconds()));
        return new Growth(
                time -> time == forecaster.horizon() ? forecaster.census() : TableCensus.of(forecaster, time),
                largest -> new Estimate(
                        largest.value(), largest.low() * lower, largest.high() * higher, atHorizon.basis()),
                forecaster.horizon(),
                DoubleStream.concat(lifetimes, bucket).toArray());
    }
}
