package keywright.text.assist;

import java.util.ArrayList;
import java.util.List;
import keywright.concurrent.Cancellation;
import keywright.language.cql.Cql;
import keywright.language.cql.Lexeme;
import keywright.language.cql.Lexeme.Kind;
import keywright.language.cql.grammar.CqlParser;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** Splits any text into {@link ClassifiedToken}s, by parsing each statement as far as it follows the grammar. */
public final class TokenClassifier {
    private static final int DEEPEST_RULES = 200;

    private final List<ClassifiedToken> words = new ArrayList<>();
    private final Listener parser = new Listener();

    /** The index among the words of the first token of the statement that is being parsed. */
    private int statementStart;

    private TokenClassifier() {}

    /** Every token but white space, in order. */
    public static List<ClassifiedToken> read(String text) {
        TokenClassifier reader = new TokenClassifier();
        TokenSource tokens = Cql.tokens(text);
        List<Token> statement = new ArrayList<>();
        for (Lexeme lexeme : Cql.lexemes(text)) {
            Token token = tokens.nextToken();
            reader.words.add(new ClassifiedToken(
                    lexeme.span().start(), lexeme.span().end(), lexeme.kind(), token.getType(), -1));
            statement.add(token);
            if (token.getType() == CqlParser.SEMICOLON) {
                reader.parse(statement);
                statement = new ArrayList<>();
            }
        }
        reader.parse(statement);
        return reader.words;
    }

    private void parse(List<Token> statement) {
        Cancellation.check();
        parser.readAsFarAsLegal(statement);
        statementStart = words.size();
    }

    private static Kind kindWithin(int rule, boolean asName, Kind looks) {
        if (rule == CqlParser.RULE_marker) {
            return Kind.MARKER;
        }
        if (rule == CqlParser.RULE_typeName || (rule == CqlParser.RULE_type && looks == Kind.KEYWORD)) {
            return Kind.TYPE;
        }
        if (asName || rule == CqlParser.RULE_functionName) {
            return looks == Kind.KEYWORD || looks == Kind.TYPE ? Kind.NAME : looks;
        }
        return looks == Kind.TYPE && rule != CqlParser.RULE_type ? Kind.KEYWORD : looks;
    }

    /** The generated parser, noting which rule takes each token. */
    private final class Listener extends CqlParser {
        Listener() {
            super(null);
            removeErrorListeners();
            setBuildParseTree(false);
            setErrorHandler(new BailErrorStrategy());
            getInterpreter().setPredictionMode(PredictionMode.SLL);
        }

        void readAsFarAsLegal(List<Token> statement) {
            setTokenStream(new CommonTokenStream(new ListTokenSource(statement)));
            setState(-1);
            try {
                statement();
            } catch (ParseCancellationException mistake) {
                // After a syntax error, the remaining tokens keep the kinds that the lexer gave them.
            }
        }

        @Override
        public void enterRule(ParserRuleContext context, int state, int rule) {
            if (context.depth() > DEEPEST_RULES) {
                throw new ParseCancellationException();
            }
            super.enterRule(context, state, rule);
        }

        @Override
        public Token consume() {
            RuleContext taker = getContext();
            boolean asName = false;
            while (taker.getRuleIndex() == RULE_name || taker.getRuleIndex() == RULE_unreserved) {
                asName = true;
                taker = taker.getParent();
            }
            int rule = taker.getRuleIndex();
            int index = statementStart + getCurrentToken().getTokenIndex();
            ClassifiedToken word = words.get(index);
            Kind kind = word.kind() == Kind.SYMBOL && rule != RULE_marker
                    ? Kind.SYMBOL
                    : kindWithin(rule, asName, word.kind());
            words.set(index, new ClassifiedToken(word.start(), word.end(), kind, word.type(), rule));
            return super.consume();
        }
    }
}
