package keywright.analysis.findings.check;

import java.util.Set;

/**
 * What a check has to say: a finding, but for its rule and its subject.
 *
 * @param suitableFixes the rule's fixes are tried only if they are among these
 */
public record Verdict(
        Severity severity, String title, String message, String advice, double figure, Set<FixKind> suitableFixes) {
    /** One that any of its rule's fixes may suit. */
    public Verdict(Severity severity, String title, String message, String advice, double figure) {
        this(severity, title, message, advice, figure, Set.of(FixKind.values()));
    }

    public Verdict fixedOnlyBy(FixKind... fixes) {
        return new Verdict(severity, title, message, advice, figure, Set.of(fixes));
    }

    public Verdict withoutFix() {
        return fixedOnlyBy();
    }
}
