package keywright.text.source.syntax;

import java.util.List;

/** A place in a list of tokens. */
final class TokenCursor {
    private final List<SourceToken> tokens;
    private int at;

    TokenCursor(List<SourceToken> tokens) {
        this.tokens = tokens;
    }

    boolean has(int ahead) {
        return at + ahead >= 0 && at + ahead < tokens.size();
    }

    /** The next token is 0 ahead, and the one just taken is -1. */
    SourceToken peek(int ahead) {
        return has(ahead) ? tokens.get(at + ahead) : SourceToken.NONE;
    }

    SourceToken take() {
        SourceToken next = peek(0);
        at++;
        return next;
    }

    boolean takeIf(String word) {
        boolean matches = has(0) && peek(0).is(word);
        at += matches ? 1 : 0;
        return matches;
    }

    void skip(int count) {
        at += count;
    }

    /** Whether the next token opens with this bracket, and stands on the line of the one before. */
    boolean continuesWith(String bracket) {
        return peek(0).is(bracket) && !peek(0).startsLine();
    }
}
