package keywright.language.diagnostics;

/**
 * A stretch of source text.
 *
 * @param start the offset of its first {@code char} in the whole text
 * @param end the offset just after its last {@code char}
 * @param line the line on which it starts, from 1
 * @param column the column at which it starts, from 1
 */
public record Span(int start, int end, int line, int column) {
    /** The place of something that was never typed, such as a gesture on the canvas. */
    public static final Span NONE = new Span(0, 0, 0, 0);

    /** All of a text. */
    public static Span of(String text) {
        return new Span(0, text.length(), 1, 1);
    }

    /** From the start of this span to the end of a later one. */
    public Span through(Span last) {
        return new Span(start, last.end, line, column);
    }

    public String textIn(String source) {
        return source.substring(start, end);
    }
}
