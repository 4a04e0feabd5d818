package keywright.text.assist;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import keywright.text.splice.Splice;

/** Turns lines into comments, and back. */
public final class LineComments {
    private static final Pattern COMMENT_START = Pattern.compile("^(\\s*)(--|//) ?");

    private LineComments() {}

    /** Comments out every line that the selection touches or, if all are comments already, brings them back. */
    public static Splice toggle(String text, int selectionStart, int selectionEnd) {
        int start = text.lastIndexOf('\n', selectionStart - 1) + 1;
        int lineBreak = text.indexOf('\n', selectionEnd > selectionStart ? selectionEnd - 1 : selectionEnd);
        int end = lineBreak < 0 ? text.length() : lineBreak;
        List<String> lines = text.substring(start, end).lines().toList();
        boolean commented = lines.stream()
                .allMatch(line -> line.isBlank() || COMMENT_START.matcher(line).find());
        String toggled = lines.stream()
                .map(line -> commented ? uncommented(line) : commented(line))
                .collect(Collectors.joining("\n", "", text.startsWith("\n", end - 1) && end > start ? "\n" : ""));
        return new Splice(start, end, toggled);
    }

    private static String commented(String line) {
        return line.isBlank() ? line : "-- " + line;
    }

    private static String uncommented(String line) {
        return COMMENT_START.matcher(line).replaceFirst("$1");
    }
}
