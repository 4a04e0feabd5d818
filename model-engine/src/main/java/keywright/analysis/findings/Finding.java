package keywright.analysis.findings;

import java.util.Comparator;
import java.util.List;
import keywright.analysis.findings.check.FixKind;
import keywright.analysis.findings.check.Severity;

/**
 * Something that will go wrong with a design, or that its author should know.
 *
 * @param title a few words, for a card or a list
 * @param message what will happen, with the figures and the key value behind it
 * @param advice what to do about it; empty when there is nothing to do
 * @param figure the measure of the harm, in a unit of the rule's choosing: more is worse
 * @param fixes the kinds of fix that are worth trying, best first
 */
public record Finding(
        Rule rule,
        Severity severity,
        Subject subject,
        String title,
        String message,
        String advice,
        double figure,
        List<FixKind> fixes) {
    /** Errors, then warnings, then the rest. */
    public static final Comparator<Finding> WORST_FIRST =
            Comparator.comparing(Finding::severity).reversed();

    /** The message and the advice, as one text. */
    public String fullMessage() {
        return advice.isEmpty() ? message : message + " " + advice;
    }
}
