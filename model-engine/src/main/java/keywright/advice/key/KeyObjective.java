package keywright.advice.key;

import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;

/**
 * What is asked of a key. With no rate given, a skewed or growing sample is no proof of harm: such a warning is told,
 * but does not outweigh a simpler key unless the sample's own pace bears it out.
 *
 * @param insisted the rules whose findings must go, whatever the cost
 */
record KeyObjective(Thresholds limits, SplitCosts costs, boolean rateIsGiven, Set<Rule> insisted) {
    private static final double ERROR = 100;
    private static final double INSISTED = 50;
    private static final double WARNING = 4;

    KeyObjective insistingOn(Set<Rule> rules) {
        return new KeyObjective(limits, costs, rateIsGiven, rules);
    }

    /** The least strain first, then no shard of a bucketed time, the least effort and bulk, the fewest shards and the widest bucket. */
    Comparator<KeyScore> bestFirst() {
        double roomy =
                (double) limits.size(Threshold.PARTITION_WARNING_MEGABYTES).bytes();
        return Comparator.comparingDouble(this::strain)
                .thenComparing(score -> score.split().shardsItsOwnTime())
                .thenComparingDouble(score -> (double) score.effort() + excess(score.bytes(), roomy))
                .thenComparingInt(score -> score.split().shards())
                .thenComparingDouble(score -> -score.split().seconds());
    }

    /** 0 for a sound key. Passing a limit costs 1, and 1 more for each doubling, so that size and reads can be traded. */
    double strain(KeyScore score) {
        double strain = excess(score.bytes(), score.comfortable())
                + excess((double) score.partitionsRead(), limits.get(Threshold.BUCKETS_PER_READ));
        for (Map.Entry<Rule, Severity> trouble : score.severities().entrySet()) {
            Rule rule = trouble.getKey();
            strain += trouble.getValue() == Severity.ERROR ? ERROR : weight(rule, score);
            strain += insisted.contains(rule) ? INSISTED : 0;
        }
        return strain;
    }

    private static double excess(double figure, double limit) {
        return figure > limit ? 1 + Math.log(figure / limit) / Math.log(2) : 0;
    }

    /** Size, growth and fan-out are weighed by their figures instead. */
    private double weight(Rule rule, KeyScore score) {
        return switch (rule) {
            case OVERWRITTEN_ROWS -> ERROR;
            case HOT_PARTITION -> rateIsGiven || isBusy(score.hottestShare()) ? WARNING : 0;
            case UNEVEN_NODES -> rateIsGiven ? WARNING : 0;
            case UNBOUNDED_PARTITION ->
                rateIsGiven || score.bytes() == 0 || score.split().shards() > 1 ? WARNING : 0;
            default -> 0;
        };
    }

    private boolean isBusy(double share) {
        return costs.rate() * costs.peak() * share >= limits.get(Threshold.LOW_RATE_PER_SECOND);
    }

    /** What another split would make of the same rows, by arithmetic on one that was measured. */
    KeyScore foresee(PartitionSplit split, long partitionsRead, KeyScore known, boolean grows) {
        double shrinking = (double) known.split().shards() / split.shards();
        double bytes = known.bytes() * (grows ? costs.filling(split) / costs.filling(known.split()) : shrinking);
        double share = Math.min(1, known.hottestShare() * shrinking);
        KeyScore score = graded(new KeyScore(split, bytes, known.comfortable(), share, partitionsRead, Map.of()))
                .sharing(Rule.OVERWRITTEN_ROWS, known);
        if (rateIsGiven && costs.rate() * costs.peak() * share > limits.get(Threshold.PARTITION_WRITES_PER_SECOND)) {
            return score.with(Rule.HOT_PARTITION, Severity.ERROR);
        }
        boolean hot = share > limits.share(Threshold.HOT_PARTITION_PERCENT) && (!rateIsGiven || isBusy(share));
        return hot ? score.with(Rule.HOT_PARTITION, Severity.WARNING).sharing(Rule.HOT_PARTITION, known) : score;
    }

    /** With the troubles that its size at the end of its life, and its reads, will bring. */
    KeyScore graded(KeyScore score) {
        KeyScore graded = score;
        if (score.bytes() > score.comfortable()) {
            boolean grave = score.bytes()
                    > (double) limits.size(Threshold.PARTITION_ERROR_MEGABYTES).bytes();
            graded = graded.with(Rule.LARGE_PARTITION, grave ? Severity.ERROR : Severity.WARNING);
        }
        boolean wide = (double) score.partitionsRead() > limits.get(Threshold.BUCKETS_PER_READ);
        return wide ? graded.with(Rule.BUCKET_FAN_OUT, Severity.WARNING) : graded;
    }
}
