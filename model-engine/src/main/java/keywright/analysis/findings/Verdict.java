package keywright.analysis.findings;

/** What a {@link Rule} has to say: a {@link Finding}, but for the rule's name and the subject. */
public record Verdict(Severity severity, String title, String message, String advice, double figure) {
    Finding on(Subject subject, String rule) {
        return new Finding(rule, severity, subject, title, message, advice, figure);
    }
}
