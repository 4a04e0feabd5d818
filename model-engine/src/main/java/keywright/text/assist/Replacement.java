package keywright.text.assist;

/** New text for the characters from {@code start} up to {@code end}. */
public record Replacement(int start, int end, String text) {
    public static Replacement insertion(int offset, String text) {
        return new Replacement(offset, offset, text);
    }

    /** The shortest single replacement that turns one text into the other. It never splits a surrogate pair. */
    public static Replacement between(String before, String after) {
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
        return new Replacement(head, before.length() - tail, after.substring(head, after.length() - tail));
    }

    public Replacement movedBy(int distance) {
        return new Replacement(start + distance, end + distance, text);
    }

    public String applyTo(String source) {
        return source.substring(0, start) + text + source.substring(end);
    }
}
