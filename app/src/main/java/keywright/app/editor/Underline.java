package keywright.app.editor;

import java.util.List;
import keywright.analysis.findings.Finding;
import keywright.app.ui.Tone;
import keywright.language.diagnostics.Span;
import keywright.text.assist.QuickFix;
import org.jspecify.annotations.Nullable;

/**
 * A message about the characters from {@code start} up to {@code end}, which are underlined.
 *
 * @param finding the one that the message tells of; null if it tells of a mistake that no rule reports
 */
record Underline(
        int start,
        int end,
        Tone tone,
        String message,
        List<QuickFix> fixes,
        @Nullable Finding finding) {
    /** An error of zero length, such as a missing word, is marked on the character before it. */
    static Underline at(Span place, Tone tone, String message, List<QuickFix> fixes) {
        return new Underline(
                Math.max(0, Math.min(place.start(), place.end() - 1)), place.end(), tone, message, fixes, null);
    }

    static Underline of(Finding finding, Span place, List<QuickFix> fixes) {
        Underline plain = at(place, Tone.of(finding.severity()), finding.fullMessage(), fixes);
        return new Underline(plain.start, plain.end, plain.tone, plain.message, fixes, finding);
    }

    boolean touches(int from, int to) {
        return start <= to && from <= end;
    }

    /** This mark after the text before it has grown or shrunk. Its fixes are for the old text, so they go. */
    Underline movedBy(int distance) {
        return new Underline(start + distance, end + distance, tone, message, List.of(), finding);
    }
}
