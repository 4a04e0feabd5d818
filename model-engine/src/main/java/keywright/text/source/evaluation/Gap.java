package keywright.text.source.evaluation;

/** Marks a place in a text whose content only a run could tell. The marks are characters of Unicode's private use area. */
public final class Gap {
    /** A regular expression for one gap. */
    public static final String PATTERN = "\uE000\\w*+\uE001";

    private Gap() {}

    /** A gap that keeps the name of what fills it. */
    public static String named(String name) {
        return "\uE000" + name.replaceAll("\\W", "_") + "\uE001";
    }

    public static boolean isIn(String text) {
        return text.indexOf('\uE000') >= 0;
    }
}
