package keywright.advice.key;

import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import keywright.analysis.cost.BucketWalk;
import keywright.analysis.cost.BucketWalks;
import keywright.analysis.cost.TombstoneEstimate;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.data.dataset.CalendarUnit;

/**
 * What is asked of a key. With no rate given, a skewed or growing sample is no proof of harm: such a warning is told,
 * but does not outweigh a simpler key unless the sample's own pace bears it out.
 *
 * @param rate the rows that are added a second; 0 if that is not given
 * @param insisted the rules whose findings must go, whatever the cost
 */
record KeyObjective(Thresholds limits, SplitCosts costs, double rate, Set<Rule> insisted) {
    private static final double ERROR = 100;
    private static final double INSISTED = 50;
    private static final double WARNING = 4;

    /** Keys are treated apart only if the busiest has at least so many times the rows of an ordinary one. */
    private static final double OUTLIER = 4;

    /** With over so many times the rows of an ordinary key, the busiest is no reason to keep a list for every key. */
    private static final double FREAK = 1_000;

    /** Each doubling of a partition past the size that draws a warning is worth so many partitions to read. */
    private static final double READS_PER_DOUBLING = 3;

    /** Shards are worth so many, since every reader must merge them, and their number can never change. */
    private static final double READS_FOR_SHARDS = 10;

    /** A bucket is worth so many. */
    private static final double READS_FOR_BUCKET = 2;

    /** And so many more if a bucket is under an hour, since any look back beyond the saved reads' is then a long walk. */
    private static final double READS_FOR_MINUTES = 4;

    KeyObjective with(SplitCosts learned) {
        return new KeyObjective(limits, learned, rate, insisted);
    }

    KeyObjective insistingOn(Set<Rule> rules) {
        return new KeyObjective(limits, costs, rate, rules);
    }

    /** The least strain first, then no shard of a bucketed time, the least effort and bulk, the fewest shards and the widest bucket. */
    Comparator<KeyScore> bestFirst() {
        return Comparator.comparingDouble(this::strain)
                .thenComparing(score -> score.split().shardsItsOwnTime())
                .thenComparingDouble(this::burden)
                .thenComparingInt(score -> score.split().shards())
                .thenComparingDouble(score -> -score.split().seconds());
    }

    /** The effort, and the bulk in the same terms. A partition that is only somewhat large is not worth a long walk. */
    double burden(KeyScore score) {
        double roomy =
                (double) limits.size(Threshold.PARTITION_WARNING_MEGABYTES).bytes();
        return effort(score)
                + excess(score.bytes(), roomy)
                + READS_PER_DOUBLING * doublings(score.bytes(), score.comfortable());
    }

    /**
     * What the application pays for a split, in partitions to read. Buckets that each fill a page of the driver's cost
     * no more requests than one partition would. Each further shard counts twice, since no read can stop early among
     * shards as it can among buckets.
     */
    double effort(KeyScore score) {
        PartitionSplit split = score.split();
        BucketWalk walk = score.walks().quiet();
        boolean full = costs.traffic().quiet() * costs.filling(split) >= TombstoneEstimate.PAGE;
        boolean brief = split.seconds() < (double) CalendarUnit.HOUR.width().toSeconds();
        return (double) (full ? walk.shards() : walk.partitions())
                + (split.shards() - 1)
                + (split.shard().isPresent() ? READS_FOR_SHARDS : 0)
                + (split.bucket().isPresent() ? READS_FOR_BUCKET : 0)
                + (brief ? READS_FOR_MINUTES : 0);
    }

    boolean isSound(KeyScore score) {
        return strain(score) == 0 && score.bytes() <= score.comfortable();
    }

    boolean isShort(BucketWalk walk) {
        return (double) walk.partitions() <= limits.get(Threshold.BUCKETS_PER_READ);
    }

    /**
     * Whether its only strain is a long walk that a list of the buckets that hold rows would end, for half of the reads or
     * more. The buckets must be plain days or longer.
     */
    boolean worksWithList(KeyScore score) {
        BucketWalk typical = score.walks().typical();
        return !isShort(score.walks().quiet())
                && score.walks().quiet().empty() > 0
                && (double) (typical.buckets() - typical.empty()) <= limits.get(Threshold.BUCKETS_PER_READ)
                && score.split().isPlainDaysOrLonger()
                && costs.traffic().busiest() <= FREAK * costs.traffic().ordinary()
                && strain(score.forBusiestKey()) == 0;
    }

    /** Whether a few keys are far busier than the rest, and the rest would be neither too large nor too hot under a split. */
    boolean suitsOrdinaryKeys(PartitionSplit split, double bytesPerRow) {
        double rate = costs.traffic().ordinary();
        return rate > 0
                && OUTLIER * rate <= costs.traffic().busiest()
                && rate * costs.filling(split) * bytesPerRow <= errorBytes()
                && rate * costs.peak() / split.shards() <= limits.get(Threshold.PARTITION_WRITES_PER_SECOND);
    }

    /** Whether its error is only that of a few keys that are far busier than the rest. */
    boolean failsOnlyLargeKeys(KeyEvaluation trial) {
        return trial.score().isGrave()
                && !trial.losesRows()
                && suitsOrdinaryKeys(trial.score().split(), trial.bytesPerRow());
    }

    private double errorBytes() {
        return (double) limits.size(Threshold.PARTITION_ERROR_MEGABYTES).bytes();
    }

    /** What no convenience makes up for. Passing a limit costs 1, and 1 more for each doubling. */
    double strain(KeyScore score) {
        double strain = excess(score.bytes(), errorBytes())
                + excess((double) score.partitionsRead(), limits.get(Threshold.BUCKETS_PER_READ));
        for (Map.Entry<Rule, Severity> trouble : score.severities().entrySet()) {
            Rule rule = trouble.getKey();
            strain += trouble.getValue() == Severity.ERROR ? ERROR : weight(rule, score);
            strain += insisted.contains(rule) ? INSISTED : 0;
        }
        return strain;
    }

    private boolean rateIsGiven() {
        return rate > 0;
    }

    private static double excess(double figure, double limit) {
        return figure > limit ? 1 + doublings(figure, limit) : 0;
    }

    private static double doublings(double figure, double limit) {
        return figure > limit ? Math.log(figure / limit) / Math.log(2) : 0;
    }

    /** Size, growth and fan-out are weighed by their figures instead. */
    private double weight(Rule rule, KeyScore score) {
        return switch (rule) {
            case OVERWRITTEN_ROWS -> ERROR;
            case HOT_PARTITION -> rateIsGiven() || isBusiestKeyBusy() ? WARNING : 0;
            case UNEVEN_NODES -> rateIsGiven() ? WARNING : 0;
            case UNBOUNDED_PARTITION ->
                rateIsGiven()
                                || score.bytes() == 0
                                || score.bytes() > score.comfortable()
                                || score.split().shards() > 1
                        ? WARNING
                        : 0;
            default -> 0;
        };
    }

    private boolean isBusiestKeyBusy() {
        return costs.traffic().busiest() * costs.peak() >= limits.get(Threshold.LOW_RATE_PER_SECOND);
    }

    /** What another split would make of the same rows, by arithmetic on one that was measured. */
    KeyScore foresee(PartitionSplit split, BucketWalks walks, KeyScore known, boolean grows) {
        double shrinking = (double) known.split().shards() / split.shards();
        double bytes = known.bytes() * (grows ? costs.filling(split) / costs.filling(known.split()) : shrinking);
        double share = Math.min(1, known.hottestShare() * shrinking);
        KeyScore score = graded(new KeyScore(split, bytes, known.comfortable(), share, walks, Map.of()))
                .sharing(Rule.OVERWRITTEN_ROWS, known);
        double writes = rate * costs.peak() * share;
        if (writes > limits.get(Threshold.PARTITION_WRITES_PER_SECOND)) {
            return score.with(Rule.HOT_PARTITION, Severity.ERROR);
        }
        boolean hot = share > limits.share(Threshold.HOT_PARTITION_PERCENT)
                && (!rateIsGiven() || writes >= limits.get(Threshold.LOW_RATE_PER_SECOND));
        return hot ? score.with(Rule.HOT_PARTITION, Severity.WARNING).sharing(Rule.HOT_PARTITION, known) : score;
    }

    /** With the troubles that its size at the end of its life, and its reads, will bring. */
    KeyScore graded(KeyScore score) {
        KeyScore graded = score;
        if (score.bytes() > score.comfortable()) {
            boolean grave = score.bytes() > errorBytes();
            graded = graded.with(Rule.LARGE_PARTITION, grave ? Severity.ERROR : Severity.WARNING);
        }
        return isShort(score.walks().quiet()) ? graded : graded.with(Rule.BUCKET_FAN_OUT, Severity.WARNING);
    }
}
