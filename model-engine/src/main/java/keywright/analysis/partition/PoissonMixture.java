package keywright.analysis.partition;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import keywright.analysis.partition.FrequencyOfFrequencies.Band;

/**
 * Takes the luck out of a sample's highest count, by empirical Bayes. Each group's count is a zero-truncated Poisson
 * variable, and the distribution of their means is fitted on a grid by EM (Kiefer and Wolfowitz, 1956). The grid is
 * even in square roots, where a count's standard deviation is about a half.
 */
final class PoissonMixture {
    /** A count whose square root is this far below the highest one's cannot belong to the busiest group. */
    private static final double OUT_OF_REACH = 4;

    private static final double LOWEST_ROOT = 0.03;
    private static final int GRID = 40;
    private static final int ROUNDS = 500;

    private final List<Band> rivals;
    private final double[] means;
    private final double[][] likelihoods;

    private PoissonMixture(List<Band> bands) {
        double top = Math.sqrt(bands.get(bands.size() - 1).count());
        double bottom = Math.max(LOWEST_ROOT, top - OUT_OF_REACH);
        rivals = bands.stream().filter(band -> band.count() >= bottom * bottom).toList();
        means = IntStream.range(0, GRID)
                .mapToDouble(step -> Math.pow(bottom + (top + 0.5 - bottom) * step / (GRID - 1), 2))
                .toArray();
        likelihoods = rivals.stream().map(band -> likelihoods(band.count())).toArray(double[][]::new);
    }

    /** The posterior median of the highest mean, as a share of the highest count. */
    static double deservedShare(FrequencyOfFrequencies counts) {
        List<Band> bands = counts.bands();
        if (counts.highest() == 1) {
            return 0.5 / counts.records();
        }
        return Math.min(
                1,
                new PoissonMixture(bands).medianOfHighest()
                        / bands.get(bands.size() - 1).count());
    }

    /** The same as a count. */
    static double deservedCount(FrequencyOfFrequencies counts) {
        return counts.highest() * deservedShare(counts);
    }

    /** No fit leaves a highest count with less than this. */
    static double leastDeserved(double count) {
        return Math.pow(Math.max(0, Math.sqrt(count) - OUT_OF_REACH), 2);
    }

    /** Up to a factor that depends on the count alone. */
    private double[] likelihoods(double count) {
        return Arrays.stream(means)
                .map(mean -> Math.exp(count * Math.log(mean / count) - mean + count) / BinomialBounds.ofAny(mean))
                .toArray();
    }

    private double medianOfHighest() {
        double[] prior = fittedPrior();
        double[] logBelow = new double[GRID];
        for (int rival = 0; rival < rivals.size(); rival++) {
            double evidence = evidence(rival, prior);
            double below = 0;
            for (int step = 0; step < GRID; step++) {
                below += prior[step] * likelihoods[rival][step] / evidence;
                logBelow[step] += rivals.get(rival).groups() * Math.log(below);
            }
        }
        for (int step = 1; step < GRID; step++) {
            double before = Math.exp(logBelow[step - 1]);
            double after = Math.exp(logBelow[step]);
            if (after >= 0.5) {
                double part = before >= 0.5 ? 0 : (0.5 - before) / (after - before);
                return means[step - 1] + part * (means[step] - means[step - 1]);
            }
        }
        return means[GRID - 1];
    }

    /** The number of groups at each mean. */
    private double[] fittedPrior() {
        double[] prior = new double[GRID];
        Arrays.fill(prior, 1);
        for (int round = 0; round < ROUNDS; round++) {
            double[] gains = new double[GRID];
            for (int rival = 0; rival < rivals.size(); rival++) {
                double weight = rivals.get(rival).groups() / evidence(rival, prior);
                for (int step = 0; step < GRID; step++) {
                    gains[step] += weight * likelihoods[rival][step];
                }
            }
            for (int step = 0; step < GRID; step++) {
                prior[step] *= gains[step];
            }
        }
        return prior;
    }

    /** The likelihood of a rival's count under a prior, which divides its posterior. */
    private double evidence(int rival, double[] prior) {
        double sum = 0;
        for (int step = 0; step < GRID; step++) {
            sum += prior[step] * likelihoods[rival][step];
        }
        return sum;
    }
}
