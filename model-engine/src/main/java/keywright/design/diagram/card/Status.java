package keywright.design.diagram.card;

import java.util.Locale;
import keywright.design.diagram.figure.Figure;

/**
 * The verdict on a table or a query, with the words that its card shows.
 *
 * @param summary a few words
 * @param detail whole sentences; empty when the summary says it all
 */
public record Status(Verdict verdict, String summary, String detail) {
    public static final Status UNKNOWN = new Status(Verdict.UNKNOWN, "Not checked yet", "");

    /** Each has a sign of its own, so that colour is not the only signal. */
    public enum Verdict {
        UNKNOWN("m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0 -7 0"),
        GOOD("m-4 0.5l2.75 2.75l5.25 -6.25"),
        WARNING("m0 -5l5.5 9.5h-11zm0 4v1.5"),
        ERROR("m-3.5 -3.5l7 7m0 -7l-7 7");

        private final String sign;

        Verdict(String sign) {
            this.sign = sign;
        }

        /** The style class that gives a figure this verdict's colour. */
        public String style() {
            return "is-" + name().toLowerCase(Locale.ROOT);
        }

        public Figure signAt(int x, int y) {
            return new Figure.Path("M" + x + " " + y + sign, "verdict-line " + style());
        }
    }

    /** The detail, or the summary if there is none. */
    public String inFull() {
        return detail.isEmpty() ? summary : detail;
    }
}
