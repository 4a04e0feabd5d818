package keywright.analysis.findings;

import java.util.List;
import java.util.Optional;
import keywright.analysis.findings.check.Verdict;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.TableId;
import keywright.text.waiver.WaiverComment;
import org.jspecify.annotations.Nullable;

/**
 * A finding that the user has accepted. It lapses when the finding gets half as bad again as it was.
 *
 * @param rule a {@linkplain Rule#id rule's id}; as text, so that a project opens whatever rule it names
 * @param table the finding's table, if it has one
 * @param query the name of the finding's saved query, if it has one
 * @param figure the {@link Finding#figure} that was accepted; null to accept any
 */
public record Waiver(
        String rule,
        @Nullable TableId table,
        @Nullable String query,
        String reason,
        @Nullable Double figure) {
    private static final double MATERIALLY_WORSE = 1.5;

    public Waiver {
        if (rule == null || reason == null || reason.isBlank()) {
            throw new Refusal(
                    ErrorCode.MISSING_INPUT,
                    "A waiver needs a rule and a reason.",
                    "Say why the finding is acceptable.");
        }
    }

    public static Waiver of(Finding finding, String reason) {
        Subject subject = finding.subject();
        return new Waiver(
                finding.rule().id(),
                subject.table().orElse(null),
                subject.query().orElse(null),
                reason,
                finding.figure());
    }

    /** The findings, worst first, with those that are waived lowered to notes, and lapsed waivers pointed out. */
    public static List<Finding> apply(List<Waiver> waivers, List<Finding> findings) {
        return apply(waivers, List.of(), findings);
    }

    /** The same for the findings on one statement, which the comments beside it may waive too. */
    public static List<Finding> apply(List<Waiver> waivers, List<WaiverComment> comments, List<Finding> findings) {
        return findings.stream()
                .map(finding -> byComment(comments, finding)
                        .or(() -> byWaiver(waivers, finding))
                        .map(finding::with)
                        .orElse(finding))
                .sorted(Finding.WORST_FIRST)
                .toList();
    }

    private static Optional<Verdict> byComment(List<WaiverComment> comments, Finding finding) {
        return comments.stream()
                .filter(comment -> comment.rules().contains(finding.rule().id()))
                .findFirst()
                .map(comment -> comment.reason().isEmpty()
                        ? finding.verdict().adding("The comment that waives it needs a reason, after a colon.")
                        : finding.verdict().waived(comment.reason()));
    }

    private static Optional<Verdict> byWaiver(List<Waiver> waivers, Finding finding) {
        return waivers.stream()
                .filter(waiver -> waiver.concerns(finding))
                .reduce((earlier, later) -> later)
                .map(waiver -> waiver.appliedTo(finding.verdict()));
    }

    /** Whether this waiver was made for the finding, lapsed or not. One that names no subject is for all. */
    public boolean concerns(Finding finding) {
        Subject subject = finding.subject();
        boolean everywhere = table == null && query == null;
        return rule.equals(finding.rule().id())
                && (everywhere || subject.query().equals(Optional.ofNullable(query)))
                && (table == null || subject.table().equals(Optional.of(table)));
    }

    private Verdict appliedTo(Verdict verdict) {
        boolean lapsed = figure != null && verdict.figure() > figure * MATERIALLY_WORSE;
        return lapsed ? verdict.adding("Its waiver has lapsed: it has got much worse.") : verdict.waived(reason);
    }
}
