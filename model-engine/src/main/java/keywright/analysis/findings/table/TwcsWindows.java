package keywright.analysis.findings.table;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.findings.check.FixKind;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.language.diagnostics.Amounts;

/** Time-window compaction keeps at least one file for each window, and drops a file only when all in it has expired and the grace has passed. */
public final class TwcsWindows implements TableCheck {
    private static final int ADVISED_WINDOWS = 30;

    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        return facts.table().options().compaction().window().flatMap(window -> judge(window, facts, limits)).stream()
                .toList();
    }

    private static Optional<Verdict> judge(Duration window, TableFacts facts, Thresholds limits) {

        Optional<Duration> ttl = Stream.concat(
                        facts.writes().retention().stream(), facts.writes().longestTtl().stream())
                .max(Comparator.naturalOrder());
        if (ttl.isEmpty()) {
            // Deletes in place of a TTL are the finding of TwcsMixedWrites.
            return facts.writes().allExpire()
                            || facts.table().isView()
                            || !facts.writes().deletions().isEmpty()
                    ? Optional.empty()
                    : Optional.of(withoutTtl(window));
        }
        Duration grace = Duration.ofSeconds(facts.table().options().gcGraceSeconds());
        Duration kept = ttl.get().plus(grace);
        long windows = (kept.toSeconds() + window.toSeconds() - 1) / window.toSeconds();
        if (windows <= limits.get(Threshold.COMPACTION_WINDOWS)) {
            return Optional.empty();
        }
        return Optional.of(new Verdict(
                        Severity.WARNING,
                        Amounts.count(windows) + " compaction windows",
                        "A TTL of " + Amounts.duration(ttl.get()) + " and a grace of " + Amounts.duration(grace)
                                + ", over windows of " + Amounts.duration(window) + ", keep "
                                + Amounts.count(windows)
                                + " windows, each with a file of its own that a read may have to open.",
                        "Widen the window to about " + Amounts.duration(kept.dividedBy(ADVISED_WINDOWS))
                                + (grace.compareTo(ttl.get()) > 0
                                        ? ", or shorten the grace, but not below the hint window."
                                        : "."),
                        (double) windows)
                .fixedOnlyBy(FixKind.WIDER_WINDOWS)
                .asShared());
    }

    private static Verdict withoutTtl(Duration window) {
        return new Verdict(
                        Severity.WARNING,
                        "Time windows without a TTL",
                        "The table is compacted in windows of " + Amounts.duration(window)
                                + " and has no TTL, so its windows are never merged or dropped, and their files pile up.",
                        "Set default_time_to_live, or use another compaction strategy.",
                        0)
                .fixedOnlyBy(FixKind.UNIFIED_COMPACTION)
                .asShared();
    }
}
