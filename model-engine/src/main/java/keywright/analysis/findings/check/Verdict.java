package keywright.analysis.findings.check;

import java.util.Optional;
import java.util.Set;
import keywright.analysis.forecast.Question;

/**
 * What a check has to say: a finding, but for its rule and its subject.
 *
 * @param title a few words, for a card or a list
 * @param message what will happen, with the figures and the key value behind it
 * @param advice what to do about it; empty when there is nothing to do
 * @param figure the measure of the harm, in a unit of the rule's choosing: more is worse
 * @param suitableFixes the rule's fixes are tried only if they are among these
 * @param sharing which verdicts on other subjects have the same cause, and are reported with it
 * @param question the assumption on which it hangs the most, if it hangs on any
 */
public record Verdict(
        Severity severity,
        String title,
        String message,
        String advice,
        double figure,
        Set<FixKind> suitableFixes,
        Sharing sharing,
        Optional<Question> question) {
    private static final Set<FixKind> ANY_FIX = Set.of(FixKind.values());

    /** Which other verdicts of its rule have the same cause. */
    public enum Sharing {
        NONE,
        /** Those that say the same. */
        EQUAL,
        /** Those that say the same and, where a project has many of this kind, all of them: it decides on them once. */
        HABIT
    }

    public Verdict(Severity severity, String title, String message, String advice, double figure) {
        this(severity, title, message, advice, figure, ANY_FIX, Sharing.NONE, Optional.empty());
    }

    /** One whose harm has no measure. */
    public Verdict(Severity severity, String title, String message, String advice) {
        this(severity, title, message, advice, 1);
    }

    public Verdict fixedOnlyBy(FixKind... fixes) {
        return new Verdict(severity, title, message, advice, figure, Set.of(fixes), sharing, question);
    }

    public Verdict withoutFix() {
        return fixedOnlyBy();
    }

    public Verdict asShared() {
        return new Verdict(severity, title, message, advice, figure, suitableFixes, Sharing.EQUAL, question);
    }

    public Verdict asHabit() {
        return new Verdict(severity, title, message, advice, figure, suitableFixes, Sharing.HABIT, question);
    }

    /** With its question, and as loud as its mildest answer allows. */
    public Verdict hangingOn(Optional<Question> open, Severity mildest) {
        return new Verdict(mildest, title, message, advice, figure, suitableFixes, sharing, open);
    }

    /** As a note, with the reason in place of the advice. */
    public Verdict waived(String reason) {
        return new Verdict(
                Severity.INFO,
                "Waived: " + title,
                message,
                "Waived: " + reason,
                figure,
                suitableFixes,
                sharing == Sharing.HABIT ? Sharing.EQUAL : sharing,
                question);
    }

    /** With another sentence at the end of its message. */
    public Verdict adding(String sentence) {
        return new Verdict(severity, title, message + " " + sentence, advice, figure, suitableFixes, sharing, question);
    }
}
