package keywright.language.cql;

import keywright.language.cql.grammar.CqlParser;
import keywright.language.diagnostics.Span;
import org.antlr.v4.runtime.Token;

/** A token of a script: anything but white space. */
public record Lexeme(Kind kind, Span span) {
    /** What a token looks like. It takes a parse to know whether an unreserved keyword is used as a name. */
    public enum Kind {
        KEYWORD,
        TYPE,
        NAME,
        QUOTED_NAME,
        STRING,
        /** A number, a UUID, a blob or a duration. */
        NUMBER,
        /** {@code ?}. A named marker is a symbol and a name. */
        MARKER,
        COMMENT,
        SYMBOL,
        /** A character that has no place in CQL. */
        STRAY
    }

    static Lexeme of(Token token) {
        return new Lexeme(kindOf(token), TerminalReader.span(token));
    }

    private static Kind kindOf(Token token) {
        int type = token.getType();
        return switch (type) {
            case CqlParser.STRING, CqlParser.UNCLOSED_STRING -> Kind.STRING;
            case CqlParser.QUOTED_NAME, CqlParser.UNCLOSED_NAME, CqlParser.EMPTY_NAME -> Kind.QUOTED_NAME;
            case CqlParser.INTEGER, CqlParser.FLOAT, CqlParser.UUID, CqlParser.BLOB, CqlParser.DURATION -> Kind.NUMBER;
            case CqlParser.COMMENT, CqlParser.UNCLOSED_COMMENT -> Kind.COMMENT;
            case CqlParser.QUESTION_MARK -> Kind.MARKER;
            case CqlParser.STRAY -> Kind.STRAY;
            case CqlParser.WORD -> Keywords.nativeType(token.getText()).isPresent() ? Kind.TYPE : Kind.NAME;
            case CqlParser.TIMESTAMP,
                    CqlParser.COUNTER,
                    CqlParser.FROZEN,
                    CqlParser.LIST,
                    CqlParser.MAP,
                    CqlParser.TUPLE,
                    CqlParser.VECTOR -> Kind.TYPE;
            default -> Keywords.isKeyword(type) ? Kind.KEYWORD : Kind.SYMBOL;
        };
    }
}
