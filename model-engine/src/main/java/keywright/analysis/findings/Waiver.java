package keywright.analysis.findings;

import java.util.List;
import java.util.Optional;
import keywright.analysis.findings.check.Severity;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.TableId;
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

    /** The findings, worst first, with those that are waived lowered to {@link Severity#INFO}, and lapsed waivers pointed out. */
    public static List<Finding> apply(List<Waiver> waivers, List<Finding> findings) {
        return findings.stream()
                .map(finding -> waivers.stream()
                        .filter(waiver -> waiver.concerns(finding))
                        .reduce((earlier, later) -> later)
                        .map(waiver -> waiver.appliedTo(finding))
                        .orElse(finding))
                .sorted(Finding.WORST_FIRST)
                .toList();
    }

    /** Whether this waiver was made for the finding, lapsed or not. */
    public boolean concerns(Finding finding) {
        Subject subject = finding.subject();
        return rule.equals(finding.rule().id())
                && subject.query().equals(Optional.ofNullable(query))
                && (table == null ? query != null : subject.table().equals(Optional.of(table)));
    }

    private Finding appliedTo(Finding finding) {
        boolean lapsed = figure != null && finding.figure() > figure * MATERIALLY_WORSE;
        return new Finding(
                finding.rule(),
                lapsed ? finding.severity() : Severity.INFO,
                finding.subject(),
                lapsed ? finding.title() : "Waived: " + finding.title(),
                lapsed ? finding.message() + " Its waiver has lapsed: it has got much worse." : finding.message(),
                lapsed ? finding.advice() : "Waived: " + reason,
                finding.figure(),
                finding.fixes());
    }
}
