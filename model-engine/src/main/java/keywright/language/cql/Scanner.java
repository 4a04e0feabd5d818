package keywright.language.cql;

import java.util.HexFormat;
import java.util.Locale;
import keywright.language.cql.grammar.CqlLexer;
import keywright.language.diagnostics.Span;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.Interval;

/** The generated lexer, taught the keywords. It has a token for any text, so it never fails. */
final class Scanner extends CqlLexer {
    private static final int FIRST_GROUP_OF_UUID = 8;

    Scanner(String text) {
        this(text, Span.of(text));
    }

    Scanner(String text, Span part) {
        super(new TextStream(text, part.start(), part.end()));
        setLine(part.line());
        setCharPositionInLine(part.column() - 1);
    }

    @Override
    public Token emit() {
        if (_type == WORD) {
            _type = Keywords.typeOf(getText());
        } else if (_type == FLOAT && _input.LA(-1) == '.' && _input.LA(1) == '.') {
            // In m[1..2], the first dot belongs to the range.
            _input.seek(_input.index() - 1);
            setCharPositionInLine(getCharPositionInLine() - 1);
            _type = INTEGER;
        } else if (_type == MINUS && "iInN".indexOf(_input.LA(1)) >= 0 && !isBeforeNumberWord()) {
            _type = STRAY;
        } else if ((_type == INTEGER || _type == FLOAT) && startsLikeUuid()) {
            _type = STRAY;
        }
        return super.emit();
    }

    /** Cassandra's lexer does not turn back once a number and the letter after it could begin a uuid, as in 1AND. */
    private boolean startsLikeUuid() {
        return HexFormat.isHexDigit(_input.LA(1))
                && getText().length() < FIRST_GROUP_OF_UUID
                && getText().chars().allMatch(HexFormat::isHexDigit);
    }

    private boolean isBeforeNumberWord() {
        String ahead = _input.getText(Interval.of(_input.index(), _input.index() + "infinity".length()))
                .toLowerCase(Locale.ROOT);
        return ahead.startsWith("nan") || ahead.startsWith("infinity");
    }

    /** The next token that is no comment. */
    Token nextCode() {
        Token token = nextToken();
        while (token.getType() == COMMENT) {
            token = nextToken();
        }
        return token;
    }
}
