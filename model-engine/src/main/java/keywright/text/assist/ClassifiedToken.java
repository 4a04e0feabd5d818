package keywright.text.assist;

import keywright.language.cql.Lexeme.Kind;

/**
 * A token and its role in the statement: {@code user} is a keyword in one place and a column in another.
 *
 * @param type its token type in the grammar
 * @param rule the grammar rule that took it, past those that only say "a name"; -1 after a mistake
 */
public record ClassifiedToken(int start, int end, Kind kind, int type, int rule) {
    String textIn(String source) {
        return source.substring(start, end);
    }
}
