package keywright.data.parsing;

/** A value can be read in two ways, and nothing in its file tells which. */
final class Ambiguity extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String text;
    private final String doubt;
    private final String advice;

    /** @param doubt a clause that follows the value, such as {@code could be ...} */
    Ambiguity(String text, String doubt, String advice) {
        super(doubt, null, false, false);
        this.doubt = doubt;
        this.text = text;
        this.advice = advice;
    }

    String text() {
        return text;
    }

    String doubt() {
        return doubt;
    }

    String advice() {
        return advice;
    }
}
