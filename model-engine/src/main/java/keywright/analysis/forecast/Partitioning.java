package keywright.analysis.forecast;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.partition.Arrivals;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.BinomialBounds;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.GroupSizes;
import keywright.concurrent.Memo;
import keywright.data.dataset.Origin;

/**
 * An entity's writes, split by some columns: the arithmetic of one grouping. Shares multiply across independent
 * dimensions, a time divides what is written over it, and shards divide by at most their number.
 */
final class Partitioning {
    /** The chance with which the largest group reaches its figure, and the top of its range. */
    private static final double LIKELY = Math.log(2);

    private static final double UNLIKELY = 0.001;
    /** The bottom of its range lies this many standard deviations below its mean. */
    private static final double DEVIATIONS = 3.5;
    /** Luck that adds less than this is left to the range. */
    private static final double NOTICEABLE = 1.01;

    private final Dimensions dimensions;
    private final Factors factors;
    private final Dimensions.Grouping grouping;
    private final List<Factor> parts;
    private final Arrivals arrivals;
    private final double time;
    private final double multiplier;
    private final double division;
    private final Memo<List<GroupSizes.Band>> means = new Memo<>();

    /** @param multiplier the rows that the table gets for each instance: its share times its fan-out */
    Partitioning(
            Dimensions dimensions,
            Factors factors,
            Dimensions.Grouping grouping,
            Arrivals arrivals,
            double time,
            double multiplier) {
        this.dimensions = dimensions;
        this.factors = factors;
        this.arrivals = arrivals;
        this.time = time;
        this.multiplier = multiplier;
        this.grouping = grouping;
        parts = independent(grouping.dimensions(), List.of());
        division = grouping.identifies() || grouping.shards().isEmpty() ? 1 : divisionByShards();
    }

    /** The factors of some dimensions, each within whatever it shares with an earlier one or with one that is given. */
    List<Factor> independent(List<Dimension> wanted, List<Dimension> given) {
        List<Dimension> earlier = new ArrayList<>(given);
        List<Factor> found = new ArrayList<>();
        for (Dimension dimension : wanted) {
            if (earlier.isEmpty()) {
                found.add(factors.of(dimension));
                earlier.add(dimension);
            } else if (earlier.stream().noneMatch(other -> dimensions.determines(other, dimension))) {
                found.add(earlier.stream()
                        .flatMap(other -> dimensions.common(dimension, other).stream())
                        .findFirst()
                        .map(shared -> factors.within(dimension, shared))
                        .orElseGet(() -> factors.of(dimension)));
                earlier.add(dimension);
            }
        }
        return found;
    }

    /** By how much the shards divide the largest group. All the rows of one hashed value stay together. */
    private double divisionByShards() {
        double whole = undivided().value();
        double left = 1;
        for (Origin.Shard shard : grouping.shards()) {
            double together =
                    whole == 0 ? 0 : expectedWith(Stream.of(shard.input())).value() / whole;
            left *= Math.min(1, together + (1 - together) / shard.count());
        }
        return 1 / left;
    }

    /** The mean of the largest group's writes, if some more columns split the groups; 0 if each write is then alone. */
    private Estimate expectedWith(Stream<Origin> columns) {
        Dimensions.Grouping finer = dimensions.grouping(
                Stream.concat(grouping.parts().stream(), columns).toList());
        return finer.identifies()
                ? Estimate.exactly(0, Basis.PROJECTED)
                : expected(independent(finer.dimensions(), List.of()), finer.width());
    }

    /** The mean of the largest group's writes, before shards. It holds at least the burst of any short-lived parent. */
    private Estimate undivided() {
        Estimate most = expected(parts, grouping.width());
        for (Dimension.Instance parent : dimensions.parents()) {
            if (!grouping.dimensions().contains(parent)
                    && !grouping.dimensions().isEmpty()
                    && factors.isShortLived(parent)) {
                most = most.atLeast(expectedWith(parent.columns().stream().map(Origin.Copy::new))
                        .value());
            }
        }
        return most;
    }

    Dimensions.Grouping grouping() {
        return grouping;
    }

    List<Factor> parts() {
        return parts;
    }

    double division() {
        return division;
    }

    private static Optional<Factor> briefest(List<Factor> among) {
        Factor briefest = null;
        for (Factor factor : among) {
            if (factor.passes() && (briefest == null || factor.within() < briefest.within())) {
                briefest = factor;
            }
        }
        return Optional.ofNullable(briefest);
    }

    boolean passes() {
        return briefest(parts).isPresent();
    }

    /** For how many seconds one group is written. */
    double window() {
        return Math.min(
                Math.min(grouping.width(), arrivals.span(time)),
                briefest(parts).map(Factor::within).orElse(Double.POSITIVE_INFINITY));
    }

    /** The mean of the largest group's writes, before shards and luck. */
    private Estimate expected(List<Factor> among, double width) {
        Estimate inWindow = arrivals.inFullest(width, time);
        Optional<Factor> passing = briefest(among);
        Estimate writes = passing.map(factor -> inBurst(factor, width)).orElse(inWindow);
        for (Factor factor : among) {
            Estimate share = passing.isPresent() && passing.get().equals(factor)
                    ? Estimate.exactly(1, Basis.PROJECTED)
                    : factor.share();
            writes = new Estimate(
                    writes.value() * share.value(),
                    writes.low() * share.low(),
                    writes.high() * share.high(),
                    Basis.PROJECTED);
        }
        return writes.atMost(arrivals.alive(time));
    }

    /** What a short-lived value gets in one stretch of time. It may all come at once. */
    private Estimate inBurst(Factor factor, double width) {
        double all = factor.largest() * multiplier;
        double seconds = Math.min(width, arrivals.population().perSecond() == 0 ? width : arrivals.span(time));
        double evenly = all * Math.min(1, seconds / factor.within());
        return new Estimate(
                evenly,
                evenly * factor.share().low() / factor.share().value(),
                all * factor.share().high() / factor.share().value(),
                Basis.PROJECTED);
    }

    /** The share of the writes that the largest group takes while it is being written. */
    Estimate busiestShare() {
        if (grouping.identifies()) {
            return Estimate.exactly(Math.min(1, 1 / arrivals.alive(time)), Basis.PROJECTED);
        }
        double open = briefest(parts).map(Factor::within).orElse(Double.POSITIVE_INFINITY);
        double meanwhile = arrivals.alive(time) * Math.min(1, open / arrivals.span(time));
        return expected(parts, Double.POSITIVE_INFINITY)
                .times(1 / (division * Math.max(Double.MIN_NORMAL, meanwhile)))
                .atMost(1);
    }

    /** How the writes of one moment are shared out, before shards. */
    Skew skew() {
        Skew skew = Skew.ONE;
        for (Factor factor : parts) {
            skew = skew.times(factor.skew().get());
        }
        return skew;
    }

    /**
     * One of the groups that take the most.
     *
     * @param ranks of its value along each dimension, from 0
     * @param relativeShare its share, as a part of the busiest group's
     */
    record Ranked(List<Integer> ranks, double relativeShare) {}

    /** The busiest groups, before shards, busiest first. */
    List<Ranked> commonest(int most) {
        List<Ranked> found = List.of(new Ranked(List.of(), 1));
        for (Factor factor : parts) {
            double[] shares = factor.skew().get().topShares(most);
            List<Ranked> finer = new ArrayList<>();
            for (Ranked group : found) {
                for (int rank = 0; rank < shares.length; rank++) {
                    List<Integer> ranks = new ArrayList<>(group.ranks());
                    ranks.add(rank);
                    finer.add(new Ranked(ranks, group.relativeShare() * shares[rank] / shares[0]));
                }
            }
            finer.sort(comparingDouble(group -> -group.relativeShare()));
            found = finer.subList(0, Math.min(most, finer.size()));
        }
        return found;
    }

    /** Every group that could have rows, with the mean of its writes. */
    List<GroupSizes.Band> means() {
        return means.get(this::shareOut);
    }

    private List<GroupSizes.Band> shareOut() {
        Optional<Factor> passing = briefest(parts);
        double alive = arrivals.alive(time);
        double open = Math.min(arrivals.span(time), passing.map(Factor::within).orElse(Double.POSITIVE_INFINITY));
        double pieces = Math.max(1, open / grouping.width()) * division;
        double written = passing.isPresent() ? factors.instances() * multiplier : alive;
        List<GroupSizes.Band> bands = new ArrayList<>();
        for (Skew.Band band : skew().bands()) {
            double writes = band.share() * written / pieces;
            if (writes > 0) {
                bands.add(new GroupSizes.Band(band.values() * pieces * alive / written, writes));
            }
        }
        return bands;
    }

    /** How many groups get a write. */
    double groups() {
        if (grouping.identifies()) {
            return arrivals.alive(time);
        }
        double occupied = 0;
        for (GroupSizes.Band band : means()) {
            occupied += band.groups() * BinomialBounds.ofAny(band.rows());
        }
        return grouping.shards().size() == 1
                ? Math.max(occupied, shardsInUse(grouping.shards().get(0)))
                : occupied;
    }

    /** One heavy value may keep the shards from dividing the largest group, and the other values still fill them. */
    private double shardsInUse(Origin.Shard shard) {
        List<Origin> columns = Stream.concat(grouping.parts().stream(), Stream.of(shard.input()))
                .toList();
        Partitioning byValue =
                new Partitioning(dimensions, factors, dimensions.grouping(columns), arrivals, time, multiplier);
        if (byValue.grouping.identifies()) {
            return 0;
        }
        double valuesPerWrite = byValue.groups() / arrivals.alive(time);
        return means().stream()
                .mapToDouble(band -> {
                    double writes = band.rows() * division;
                    double missed = Math.pow(1 - 1.0 / shard.count(), Math.max(1, writes * valuesPerWrite));
                    return band.groups() / division * BinomialBounds.ofAny(writes) * shard.count() * (1 - missed);
                })
                .sum();
    }

    /** The writes of the largest group. */
    Estimate largest() {
        if (grouping.identifies()) {
            return Estimate.exactly(1, Basis.PROJECTED);
        }
        Estimate mean = undivided().times(1 / division);
        if (parts.isEmpty() && division == 1 && Double.isInfinite(grouping.width())) {
            return mean;
        }
        boolean drawn = !parts.isEmpty() && countOf(Factor.Kind.DRAWN) == parts.size();
        double value = drawn ? Math.max(mean.value(), luckiest(LIKELY, mean.value()) / NOTICEABLE) : mean.value();
        double low = Math.min(value, mean.low() - DEVIATIONS * Math.sqrt(mean.low()));
        double high = Math.max(value, luckiest(UNLIKELY, Math.max(mean.high(), ifCorrelated())));
        double ceiling = ceiling();
        return new Estimate(value, mean.value() >= ceiling / NOTICEABLE ? ceiling : low, high, Basis.PROJECTED)
                .atMost(ceiling)
                .atLeast(1);
    }

    /** What the luckiest group reaches with a chance, if the busiest has this mean. Fuller groups are also fewer. */
    private double luckiest(double chance, double mean) {
        if (means().isEmpty() || mean == 0) {
            return mean;
        }
        double scale = mean / means().get(0).rows();
        List<GroupSizes.Band> scaled = new ArrayList<>();
        for (GroupSizes.Band band : means()) {
            scaled.add(new GroupSizes.Band(
                    Math.max(Math.min(1, band.groups()), band.groups() / Math.max(1, scale)), band.rows() * scale));
        }
        return PoissonMaximum.reachedWith(chance, scaled);
    }

    /** Columns need not be independent, nor a time that is not the write's spread evenly. Recipes are both. */
    private double ifCorrelated() {
        boolean evenInTime = grouping.ofWriteTime()
                && (arrivals.population().perSecond() > 0 || countOf(Factor.Kind.DRAWN) == parts.size());
        double width = evenInTime ? grouping.width() : Double.POSITIVE_INFINITY;
        if (parts.size() < 2 || factors.areRecipes(grouping.dimensions())) {
            return expected(parts, width).high() / division;
        }
        return parts.stream()
                        .mapToDouble(factor -> expected(List.of(factor), width).high())
                        .min()
                        .orElseThrow()
                / division;
    }

    /** No group has more than all there are, nor more than the most that a parent is said to have. */
    private double ceiling() {
        double ceiling = arrivals.alive(time);
        for (Factor factor : parts) {
            if (factor.kind() == Factor.Kind.COUNTED) {
                ceiling = Math.min(ceiling, factor.largest() * Math.max(1, multiplier));
            }
        }
        return ceiling;
    }

    /** Whether the facts say how many the commonest value of some part has. */
    boolean isCounted() {
        return countOf(Factor.Kind.COUNTED) > 0;
    }

    private int countOf(Factor.Kind kind) {
        int count = 0;
        for (Factor factor : parts) {
            count += factor.kind() == kind ? 1 : 0;
        }
        return count;
    }
}
