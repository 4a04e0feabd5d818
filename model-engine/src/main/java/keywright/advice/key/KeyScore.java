package keywright.advice.key;

import java.util.HashMap;
import java.util.Map;
import keywright.analysis.cost.BucketWalk;
import keywright.analysis.cost.BucketWalks;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Severity;

/**
 * How a split fares, as measured or as foreseen from another.
 *
 * @param bytes of the largest partition at the end of its life; 0 if there is no data
 * @param comfortable the size at which a partition of such rows draws a warning
 * @param hottestShare of the writes, to one partition
 * @param walks those of the widest read
 * @param severities the rules that warn of it, or worse
 */
record KeyScore(
        PartitionSplit split,
        double bytes,
        double comfortable,
        double hottestShare,
        BucketWalks walks,
        Map<Rule, Severity> severities) {
    /** By the widest read, for a quiet key. */
    long partitionsRead() {
        return walks.quiet().partitions();
    }

    /** As if only the busiest key were read. */
    KeyScore forBusiestKey() {
        BucketWalk walk = walks.busiest();
        return new KeyScore(split, bytes, comfortable, hottestShare, new BucketWalks(walk, walk, walk), severities);
    }

    boolean isGrave() {
        return severities.containsValue(Severity.ERROR);
    }

    /** With another's trouble of one rule, if that has any. */
    KeyScore sharing(Rule rule, KeyScore other) {
        Severity severity = other.severities.get(rule);
        return severity == null ? this : with(rule, severity);
    }

    /** With a trouble, unless it has a worse one of that rule. */
    KeyScore with(Rule rule, Severity severity) {
        Map<Rule, Severity> more = new HashMap<>(severities);
        more.merge(rule, severity, (known, added) -> known.reaches(added) ? known : added);
        return new KeyScore(split, bytes, comfortable, hottestShare, walks, more);
    }
}
