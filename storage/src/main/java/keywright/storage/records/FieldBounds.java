package keywright.storage.records;

import java.util.Arrays;
import keywright.storage.columns.ValueBatch;

/** Where the values of a few consecutive lines start and end in a text. */
final class FieldBounds {
    private final byte[] text;
    private final int width;
    /** Line after line, the start and the end of each field. */
    private final int[] bounds;

    /** For each field, whether any of its values may have an escape. */
    private final boolean[] escaped;

    private final Unescaper unescaper;

    private int lines;
    /** Where the bounds of the current line begin. */
    private int current;

    FieldBounds(byte[] text, int width, int mostLines, Unescaper unescaper) {
        this.unescaper = unescaper;
        escaped = new boolean[width];
        this.text = text;
        this.width = width;
        bounds = new int[2 * width * mostLines];
    }

    int width() {
        return width;
    }

    /** How many lines have been ended. */
    int lines() {
        return lines;
    }

    boolean isFull() {
        return current == bounds.length;
    }

    void clear() {
        lines = 0;
        current = 0;
        Arrays.fill(escaped, false);
    }

    /** Here and below, a field of the current line. */
    void set(int field, int from, int to) {
        bounds[current + 2 * field] = from;
        bounds[current + 2 * field + 1] = to;
    }

    void markEscaped(int field) {
        escaped[field] = true;
    }

    int start(int field) {
        return bounds[current + 2 * field];
    }

    int end(int field) {
        return bounds[current + 2 * field + 1];
    }

    void endLine() {
        lines++;
        current += 2 * width;
    }

    /** Adds one field of every line that has been ended, as consecutive rows. Each field can be copied once. */
    void copy(int field, ValueBatch target, int firstRow) {
        byte[] values = escaped[field] ? unescaper.unescape(text, bounds, 2 * field, 2 * width, lines) : text;
        target.addAll(firstRow, lines, values, bounds, 2 * field, 2 * width);
    }
}
