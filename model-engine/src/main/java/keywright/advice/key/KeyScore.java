package keywright.advice.key;

import java.util.HashMap;
import java.util.Map;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Severity;

/**
 * How a split fares, as measured or as foreseen from another.
 *
 * @param bytes of the largest partition at the end of its life; 0 if there is no data
 * @param comfortable the size at which a partition of such rows draws a warning
 * @param hottestShare of the writes, to one partition
 * @param severities the rules that warn of it, or worse
 */
record KeyScore(
        PartitionSplit split,
        double bytes,
        double comfortable,
        double hottestShare,
        long partitionsRead,
        Map<Rule, Severity> severities) {
    /** What the application pays for it: each derived part counts as much as two more partitions to read. Each further shard counts twice, since no read can stop early among shards as it can among buckets. */
    long effort() {
        return partitionsRead + (split.shards() - 1) + 2L * split.parts().size();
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
        return new KeyScore(split, bytes, comfortable, hottestShare, partitionsRead, more);
    }
}
