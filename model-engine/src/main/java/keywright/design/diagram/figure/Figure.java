package keywright.design.diagram.figure;

/** One shape of a drawing. It has no colours: a stylesheet gives them to its style classes. */
public sealed interface Figure {
    /** Style classes, with spaces between them. */
    String style();

    /** A rectangle with round corners. */
    record Plate(Box box, int radius, String style) implements Figure {}

    /** Lines and curves, as SVG path data. */
    record Path(String data, String style) implements Figure {}

    /** A line of text, which starts, is centred or ends at {@code x}. */
    record Caption(String text, int x, int baseline, Anchor anchor, TextStyle textStyle, String style)
            implements Figure {
        public static Caption from(int x, int baseline, String text, TextStyle textStyle, String style) {
            return new Caption(text, x, baseline, Anchor.START, textStyle, style);
        }

        public static Caption upTo(int x, int baseline, String text, TextStyle textStyle, String style) {
            return new Caption(text, x, baseline, Anchor.END, textStyle, style);
        }
    }

    /** The part of a caption that stays put. */
    enum Anchor {
        START,
        MIDDLE,
        END
    }
}
