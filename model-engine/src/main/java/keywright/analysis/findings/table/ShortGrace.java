package keywright.analysis.findings.table;

import java.time.Duration;
import java.util.Optional;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Table;

/** What a short {@code gc_grace_seconds} does: deleted data may come back, and hints are dropped. */
final class ShortGrace {
    private ShortGrace() {}

    /** A replica that misses a delete has lost the row by itself, if that expires within the grace. */
    static Optional<Verdict> judge(TableFacts facts, Thresholds limits) {
        Duration grace = Duration.ofSeconds(facts.table().options().gcGraceSeconds());
        Duration repair = Duration.ofSeconds(Math.round(
                limits.get(Threshold.REPAIR_INTERVAL_DAYS) * Duration.ofDays(1).toSeconds()));
        boolean deletes = !facts.writes().deletions().isEmpty();
        boolean expiresOnly = !deletes
                && (facts.writes().retention().isPresent() || facts.writes().allExpire());
        if (grace.compareTo(repair) >= 0 || expiresOnly || expiresWithin(grace, facts)) {
            return Optional.empty();
        }
        return Optional.of(new Verdict(
                        deletes ? Severity.WARNING : Severity.INFO,
                        "Deleted data may come back",
                        "Tombstones are kept for " + Amounts.duration(grace) + ", but repair comes only every "
                                + Amounts.duration(repair) + ". " + (deletes ? "A" : "If anything is ever deleted, a")
                                + " replica that misses the delete will bring the data back."
                                + lostHints(facts.table(), limits)
                                        .filter(harm -> deletes)
                                        .map(harm -> " " + harm)
                                        .orElse(""),
                        "Raise gc_grace_seconds above the repair interval, or repair more often and say so in the limits.",
                        (double) repair.toSeconds() / Math.max(1, grace.toSeconds()))
                .asShared());
    }

    private static boolean expiresWithin(Duration grace, TableFacts facts) {
        return facts.writes().allExpire()
                && facts.writes()
                        .longestTtl()
                        .filter(ttl -> ttl.compareTo(grace) <= 0)
                        .isPresent();
    }

    /** A sentence on the hints that the table's grace drops, if it drops any. */
    static Optional<String> lostHints(Table table, Thresholds limits) {
        Duration grace = Duration.ofSeconds(table.options().gcGraceSeconds());
        String lost = grace.isZero()
                ? "With gc_grace_seconds = 0 no hint is delivered, so a node that restarts"
                : "Hints are dropped after the grace of " + Amounts.duration(grace) + ", and not after "
                        + Amounts.duration(hintWindow(limits)) + ", so a node that is down for longer";
        return Optional.of(lost + " lacks the writes that it missed until a repair.")
                .filter(harm -> grace.compareTo(hintWindow(limits)) < 0);
    }

    static Duration hintWindow(Thresholds limits) {
        return Duration.ofSeconds(Math.round(
                limits.get(Threshold.HINT_WINDOW_HOURS) * Duration.ofHours(1).toSeconds()));
    }
}
