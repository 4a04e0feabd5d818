package keywright.storage.records;

import it.unimi.dsi.fastutil.bytes.ByteArrays;

/** Takes the escapes out of the values of {@link PlainLines}. It leaves their block as it is, which may be parsed again. */
final class Unescaper {
    private final byte escape;
    private byte[] values = {};

    /** @param backslashes whether a backslash escapes quotes and backslashes; if not, a quote in quotes is written twice */
    Unescaper(boolean backslashes) {
        escape = (byte) (backslashes ? '\\' : '"');
    }

    /**
     * Gives an array that holds some values without their escapes until the next call, and moves their bounds into it.
     *
     * @param bounds where a value starts and then where it ends: at {@code first}, and again after each {@code step}
     */
    byte[] unescape(byte[] text, int[] bounds, int first, int step, int count) {
        int length = bounds[first + (count - 1) * step + 1] - bounds[first];
        values = ByteArrays.grow(values, length + Long.BYTES, 0);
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
        byte[] target = values;
        boolean hasEscapes = escape != '"' || (from > 0 && text[from - 1] == '"');
        int end = start;
        for (int at = from; at < to; at++) {
            if (text[at] == escape && hasEscapes && (text[at + 1] == escape || text[at + 1] == '"')) {
                at++;
            }
            target[end++] = text[at];
        }
        return end;
    }
}
