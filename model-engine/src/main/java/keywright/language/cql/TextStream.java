package keywright.language.cql;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.misc.Interval;

/** A string as the lexer's input, without a copy, and indexed by {@code char} as spans are. */
final class TextStream implements CharStream {
    private final String text;
    private final int end;
    private int index;

    TextStream(String text, int start, int end) {
        this.text = text;
        this.end = end;
        index = start;
    }

    @Override
    public String getText(Interval interval) {
        return text.substring(interval.a, Math.min(interval.b + 1, end));
    }

    @Override
    public void consume() {
        index++;
    }

    @Override
    public int LA(int offset) {
        int at = index + (offset > 0 ? offset - 1 : offset);
        return at >= 0 && at < end ? text.charAt(at) : EOF;
    }

    @Override
    public int mark() {
        return -1;
    }

    @Override
    public void release(int marker) {
        // The whole text is in memory, so marking a position needs no buffering.
    }

    @Override
    public int index() {
        return index;
    }

    @Override
    public void seek(int newIndex) {
        index = newIndex;
    }

    @Override
    public int size() {
        return end;
    }

    @Override
    public String getSourceName() {
        return UNKNOWN_SOURCE_NAME;
    }
}
