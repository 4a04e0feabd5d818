package keywright.text.assist;

import java.util.List;
import keywright.text.splice.Splice;

/**
 * What may replace the word that is being typed.
 *
 * @param suggestions the likeliest first
 */
public record Completions(int start, int end, List<Suggestion> suggestions) {
    public static final Completions NONE = new Completions(0, 0, List.of());

    public Completions {
        suggestions = List.copyOf(suggestions);
    }

    public Splice taking(Suggestion suggestion) {
        return new Splice(start, end, suggestion.text());
    }
}
