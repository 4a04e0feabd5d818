package keywright.analysis.forecast;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import keywright.analysis.partition.BinomialBounds;
import keywright.data.model.ZipfLaw;

/**
 * How instances are shared out among values, in bands of values that take about the same share.
 *
 * @param bands the commonest values first
 */
record Skew(List<Band> bands) {
    static final Skew ONE = even(1);

    /** The commonest values have a band each. Each later band reaches this many times as far down the ranks. */
    private static final int SINGLE_RANKS = 10;

    private static final double WIDENING = 1.4;
    /** Shares within this ratio of each other are classed together. */
    private static final double LOG_RESOLUTION = Math.log(1.2);

    /** So many values, each of which takes a share. */
    record Band(double values, double share) {}

    static Skew even(double values) {
        return new Skew(List.of(new Band(Math.max(1, values), 1 / Math.max(1, values))));
    }

    static Skew weighted(Collection<Double> weights) {
        return normalized(weights.stream()
                .sorted(Comparator.reverseOrder())
                .map(weight -> new Band(1, weight))
                .toList());
    }

    /** The share of the commonest of some values under Zipf's law. */
    static double topShare(double values, double exponent) {
        return 1 / ZipfLaw.harmonic(values, exponent);
    }

    /** Zipf's law, with the exponent that gives the commonest value its share. */
    static Skew zipf(double values, double topShare) {
        if (values <= 1 || topShare * values < 1.001) {
            return even(values);
        }
        double exponent = ZipfLaw.exponentFor(values, topShare);
        return ranked(values, rank -> Math.pow(rank, -exponent));
    }

    /**
     * A curve through the commonest value's share and the median's, bent so that all shares add up to 1. Where it needs no
     * bending, it is Zipf's law.
     */
    static Skew through(double values, double topShare, double medianShare) {
        if (values <= SINGLE_RANKS || medianShare >= topShare) {
            return zipf(values, topShare);
        }
        double fall = Math.log(topShare / medianShare);
        DoubleFunction<List<Band>> curve = bend -> bandsOf(
                values, rank -> topShare * Math.exp(-fall * Math.pow(Math.log(rank) / Math.log(values / 2), bend)));
        return normalized(curve.apply(ZipfLaw.solve(bend -> total(curve.apply(bend)) < 1)));
    }

    private static Skew ranked(double values, DoubleUnaryOperator weightOfRank) {
        return normalized(bandsOf(values, weightOfRank));
    }

    private static List<Band> bandsOf(double values, DoubleUnaryOperator weightOfRank) {
        List<Band> bands = new ArrayList<>();
        double last = 0;
        while (last < values) {
            double next = Math.min(values, last < SINGLE_RANKS ? last + 1 : Math.ceil(last * WIDENING));
            bands.add(new Band(
                    next - last, weightOfRank.applyAsDouble(Math.sqrt((last + 1) * Math.max(last + 1, next)))));
            last = next;
        }
        return bands;
    }

    private static Skew normalized(List<Band> weights) {
        double total = total(weights);
        List<Band> bands = new ArrayList<>();
        for (Band band : weights) {
            if (band.share() / total > 0) {
                bands.add(new Band(band.values(), band.share() / total));
            }
        }
        return new Skew(bands);
    }

    private static double total(List<Band> bands) {
        double total = 0;
        for (Band band : bands) {
            total += band.values() * band.share();
        }
        return total;
    }

    double top() {
        return bands.get(0).share();
    }

    /** The pairs of a value of this with a value of another that is independent of it. */
    Skew times(Skew other) {
        if (bands.size() == 1 || other.bands.size() == 1) {
            return new Skew(pairs(other));
        }
        double top = top() * other.top();
        Map<Long, Band> classes = new TreeMap<>();
        for (Band pair : pairs(other)) {
            if (pair.share() > 0) {
                classes.merge((long) Math.ceil(Math.log(top / pair.share()) / LOG_RESOLUTION), pair, Skew::merged);
            }
        }
        return new Skew(List.copyOf(classes.values()));
    }

    private List<Band> pairs(Skew other) {
        List<Band> pairs = new ArrayList<>();
        for (Band one : bands) {
            for (Band another : other.bands) {
                pairs.add(new Band(one.values() * another.values(), one.share() * another.share()));
            }
        }
        return pairs;
    }

    private static Band merged(Band one, Band other) {
        double values = one.values() + other.values();
        return new Band(values, (one.values() * one.share() + other.values() * other.share()) / values);
    }

    /** How many values come up at least once among so many instances. */
    double seenAmong(double instances) {
        double seen = 0;
        for (Band band : bands) {
            seen += band.values() * BinomialBounds.ofAny(instances * band.share());
        }
        return seen;
    }

    /** What the commonest values take together. */
    double shareOfTop(double values) {
        double left = values;
        double share = 0;
        for (Band band : bands) {
            share += Math.min(left, band.values()) * band.share();
            left = Math.max(0, left - band.values());
        }
        return share;
    }

    /** The shares of the commonest values, one by one. */
    double[] topShares(int most) {
        return oneByOne(bands, Band::values, Band::share, most);
    }

    /** The shares of the first members of some classes, each of which has a number of members with one share. */
    static <T> double[] oneByOne(List<T> classes, ToDoubleFunction<T> members, ToDoubleFunction<T> share, int most) {
        double[] shares = new double[most];
        int filled = 0;
        for (T each : classes) {
            int taken = (int) Math.min(most - filled, Math.round(members.applyAsDouble(each)));
            Arrays.fill(shares, filled, filled + taken, share.applyAsDouble(each));
            filled += taken;
        }
        return Arrays.copyOf(shares, filled);
    }
}
