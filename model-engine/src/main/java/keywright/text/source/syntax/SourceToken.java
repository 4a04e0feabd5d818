package keywright.text.source.syntax;

import java.util.ArrayList;
import java.util.List;

/**
 * A word, a sign, a literal, or a pair of brackets with all that is between them.
 *
 * @param text for a group, its opening bracket
 * @param children of a group; or of a string, whose embedded code is a group
 * @param indent its column, if it is the first on its line, and otherwise {@link #WITHIN_LINE}
 */
public record SourceToken(Kind kind, String text, List<SourceToken> children, int start, int end, int indent) {
    static final int WITHIN_LINE = Integer.MAX_VALUE;

    /** What lies beyond either end of a list of tokens. */
    static final SourceToken NONE = new SourceToken(Kind.SYMBOL, "", List.of(), 0, 0, 0);

    /** What a token is. */
    public enum Kind {
        NAME,
        NUMBER,
        SYMBOL,
        STRING,
        /** A stretch of a string's own characters. */
        CHARACTERS,
        GROUP
    }

    /** Whether it is this word or sign, or a group that opens with this bracket. */
    public boolean is(String word) {
        return text.equals(word);
    }

    public boolean isName() {
        return kind == Kind.NAME;
    }

    boolean startsLine() {
        return indent != WITHIN_LINE;
    }

    /** A group's tokens, cut at its commas. */
    public List<List<SourceToken>> items() {
        List<List<SourceToken>> items = new ArrayList<>();
        int from = 0;
        for (int i = 0; i <= children.size(); i++) {
            if (i == children.size() || children.get(i).is(",")) {
                if (i > from) {
                    items.add(children.subList(from, i));
                }
                from = i + 1;
            }
        }
        return items;
    }
}
