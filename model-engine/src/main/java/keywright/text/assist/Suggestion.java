package keywright.text.assist;

/**
 * A word that may stand at the caret.
 *
 * @param detail what it is, such as {@code partition key, text}
 */
public record Suggestion(String text, String detail) {
    static Suggestion keyword(String words) {
        return new Suggestion(words, "");
    }

    boolean isKeyword() {
        return detail.isEmpty();
    }
}
