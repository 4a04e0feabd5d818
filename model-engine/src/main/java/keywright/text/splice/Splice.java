package keywright.text.splice;

import java.util.List;

/** New text for the characters from {@code start} up to {@code end}. */
public record Splice(int start, int end, String text) {
    public static Splice insertion(int offset, String text) {
        return new Splice(offset, offset, text);
    }

    /** The shortest single splice that turns one text into the other. It never splits a surrogate pair. */
    public static Splice between(String before, String after) {
        int shorter = Math.min(before.length(), after.length());
        int head = 0;
        while (head < shorter && before.charAt(head) == after.charAt(head)) {
            head++;
        }
        if (head > 0 && Character.isHighSurrogate(before.charAt(head - 1))) {
            head--;
        }
        int tail = 0;
        while (tail < shorter - head
                && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
            tail++;
        }
        if (tail > 0 && Character.isLowSurrogate(before.charAt(before.length() - tail))) {
            tail--;
        }
        return new Splice(head, before.length() - tail, after.substring(head, after.length() - tail));
    }

    public Splice movedBy(int distance) {
        return new Splice(start + distance, end + distance, text);
    }

    public String applyTo(String source) {
        return applyAll(source, List.of(this));
    }

    /** Takes splices in the order of their places. */
    static String applyAll(String source, List<Splice> splices) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Splice splice : splices) {
            result.append(source, copied, splice.start).append(splice.text);
            copied = splice.end;
        }
        return result.append(source, copied, source.length()).toString();
    }
}
