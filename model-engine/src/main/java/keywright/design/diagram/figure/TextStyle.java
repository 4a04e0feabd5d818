package keywright.design.diagram.figure;

import java.util.List;
import java.util.regex.Pattern;

/**
 * A size and kind of type. Widths are estimated, not measured, so that a diagram needs no display and is laid out alike
 * on every machine. The estimates suit DejaVu, which is the widest of the usual desktop fonts.
 */
public enum TextStyle {
    TITLE(13, false, true),
    HEADING(9.5, false, true),
    PROSE(11.5, false, false),
    SMALL(10.5, false, false),
    NAME(12, true, false),
    TYPE(11, true, false),
    MARK(11, false, true);

    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");
    private static final String ELLIPSIS = "…";
    private static final String NARROW = " .,:;'!|()[]fijlrtI";
    private static final String BROAD = "mwMW%@…";
    private static final int FIRST_FULL_WIDTH = 0x2E80;
    private static final double BOLD_WIDENING = 1.13;

    private final double size;
    private final boolean monospaced;
    private final boolean bold;

    TextStyle(double size, boolean monospaced, boolean bold) {
        this.size = size;
        this.monospaced = monospaced;
        this.bold = bold;
    }

    public double size() {
        return size;
    }

    public boolean isMonospaced() {
        return monospaced;
    }

    public boolean isBold() {
        return bold;
    }

    public int widthOf(String text) {
        return (int) Math.ceil(text.codePoints().mapToDouble(this::advance).sum());
    }

    /** The text with a space for each line break, and for each other character that cannot be shown. */
    public static String oneLine(String text) {
        for (int index = 0; index < text.length(); index++) {
            char unit = text.charAt(index);
            if (Character.isISOControl(unit) || unit >= Character.MIN_SURROGATE) {
                return UNPRINTABLE.matcher(text).replaceAll(" ");
            }
        }
        return text;
    }

    /** The text on one line, cut short with an ellipsis if it is wider than the room. */
    public String fit(String text, int room) {
        String line = oneLine(text);
        if (widthOf(line) <= room) {
            return line;
        }
        double used = widthOf(ELLIPSIS);
        int end = 0;
        while (end < line.length() && used + advance(line.codePointAt(end)) <= room) {
            used += advance(line.codePointAt(end));
            end = line.offsetByCodePoints(end, 1);
        }
        return line.substring(0, end).stripTrailing() + ELLIPSIS;
    }

    /** The text on one line if it fits, and else on two, broken between words; the second may be cut short. */
    public List<String> fitOnTwoLines(String text, int room) {
        String whole = oneLine(text);
        String fitted = fit(whole, room);
        int space = whole.lastIndexOf(' ', fitted.length());
        if (fitted.equals(whole) || space <= 0) {
            return List.of(fitted);
        }
        return List.of(fit(whole.substring(0, space), room), fit(whole.substring(space + 1), room));
    }

    private double advance(int codePoint) {
        return size * ems(codePoint) * (bold ? BOLD_WIDENING : 1);
    }

    private double ems(int codePoint) {
        if (codePoint >= FIRST_FULL_WIDTH) {
            return 1.05;
        }
        if (monospaced) {
            return 0.605;
        }
        if (NARROW.indexOf(codePoint) >= 0) {
            return 0.36;
        }
        if (BROAD.indexOf(codePoint) >= 0) {
            return 0.97;
        }
        return Character.isUpperCase(codePoint) ? 0.72 : 0.62;
    }
}
