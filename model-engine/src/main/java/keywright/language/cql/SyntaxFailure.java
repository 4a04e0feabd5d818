package keywright.language.cql;

import java.util.List;
import java.util.Optional;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import org.antlr.v4.runtime.Token;

/**
 * The place at which tokens broke the grammar.
 *
 * @param index of the first token that could not be taken; the list's size if it ended too soon
 */
record SyntaxFailure(List<Token> tokens, int index) {
    /** The failing token, or the last one if the tokens ended too soon. */
    Token token() {
        return tokens.get(Math.min(index, tokens.size() - 1));
    }

    /** The type of the token so many places after the failing one; EOF outside the statement. */
    int type(int offset) {
        int at = index + offset;
        return at >= 0 && at < tokens.size() ? tokens.get(at).getType() : Token.EOF;
    }

    /** The text, in capitals, of the token so many places after the failing one; empty outside the statement. */
    String word(int offset) {
        return type(offset) == Token.EOF ? "" : TerminalReader.capitals(tokens.get(index + offset));
    }

    /** The type of the statement's first token. */
    int verb() {
        return tokens.get(0).getType();
    }

    /** Whether a token of this type comes anywhere before the failure. */
    boolean follows(int type) {
        return tokens.subList(0, index).stream().anyMatch(token -> token.getType() == type);
    }

    Diagnostic diagnostic(String problem, String advice) {
        return new Diagnostic(ErrorCode.SYNTAX_ERROR, TerminalReader.span(token()), problem, advice);
    }

    Optional<Diagnostic> because(String problem, String advice) {
        return Optional.of(diagnostic(problem, advice));
    }
}
