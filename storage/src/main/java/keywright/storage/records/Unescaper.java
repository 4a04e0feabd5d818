package keywright.storage.records;

import keywright.storage.columns.ByteRuns;

/** Takes the escapes out of the values of {@link PlainLines}. It leaves their block as it is, which may be parsed again. */
final class Unescaper {
    private final boolean backslashes;
    private byte[] values = {};

    /** @param backslashes whether a backslash escapes quotes and backslashes; if not, a quote in quotes is written twice */
    Unescaper(boolean backslashes) {
        this.backslashes = backslashes;
    }

    /**
     * Gives an array that holds some values without their escapes until the next call, and moves their bounds into it.
     *
     * @param bounds where a value starts and then where it ends: at {@code first}, and again after each {@code step}
     */
    byte[] unescape(byte[] text, int[] bounds, int first, int step, int count) {
        int length = bounds[first + (count - 1) * step + 1] - bounds[first];
        values = values.length < length + Long.BYTES ? new byte[2 * length + Long.BYTES] : values;
        int end = 0;
        for (int at = first; at < first + count * step; at += step) {
            int from = bounds[at];
            bounds[at] = end;
            end = copy(text, from, bounds[at + 1], end);
            bounds[at + 1] = end;
        }
        return values;
    }

    private int copy(byte[] text, int from, int to, int start) {
        boolean mayHaveEscapes = backslashes || (from > 0 && text[from - 1] == '"');
        int end = start;
        int at = from;
        while (at < to) {
            int escape = mayHaveEscapes ? ByteRuns.indexOf(text, at, to, backslashes ? '\\' : '"') : to;
            ByteRuns.copy(text, at, values, end, escape - at);
            end += escape - at;
            at = escape;
            if (at < to) {
                at += !backslashes || BackslashEscapes.canEscape(text[at + 1]) ? 1 : 0;
                values[end++] = text[at++];
            }
        }
        return end;
    }
}
