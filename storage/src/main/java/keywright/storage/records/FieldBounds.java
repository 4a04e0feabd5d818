package keywright.storage.records;

import keywright.storage.columns.ValueBatch;

/** Where the values of a few consecutive lines start and end in a text. */
final class FieldBounds {
    private final byte[] text;
    private final int width;
    /** Line after line, the start and the end of each field. */
    private final int[] bounds;

    private int lines;
    /** Where the bounds of the current line begin. */
    private int current;

    FieldBounds(byte[] text, int width, int mostLines) {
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
    }

    /** Here and below, a field of the current line. */
    void set(int field, int from, int to) {
        bounds[current + 2 * field] = from;
        bounds[current + 2 * field + 1] = to;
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

    /** Adds one field of every line that has been ended, as consecutive rows. */
    void copy(int field, ValueBatch target, int firstRow) {
        target.addAll(firstRow, lines, text, bounds, 2 * field, 2 * width);
    }
}
