package keywright.language.cql;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import keywright.language.cql.grammar.CqlParser;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.NoViableAltException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.ATNConfig;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** The generated parser, made to stop at the first mistake and to say how far it came. One thread may reuse it. */
final class Recognizer extends CqlParser {
    /** A level of nesting takes at most four rules: terms, term, operand and primary. */
    private static final int DEEPEST_RULES = 4 * Cql.DEEPEST_NESTING + 20;

    private IntervalSet expected = new IntervalSet();
    private int furthest;
    private int depth;

    Recognizer() {
        super(null);
        removeErrorListeners();
    }

    /** The parse tree, or nothing if the tokens break the grammar. Tries the quick prediction mode first. */
    <T> Optional<T> parse(List<Token> tokens, Function<CqlParser, T> rule) {
        setErrorHandler(new BailErrorStrategy());
        Optional<T> quick = attempt(tokens, rule, PredictionMode.SLL);
        if (quick.isPresent()) {
            return quick;
        }
        expected = new IntervalSet();
        setErrorHandler(new ExpectationRecorder(furthest));
        return attempt(tokens, rule, PredictionMode.LL);
    }

    /**
     * After a failure, the index of the first token that no rule accepts; the number of tokens if the statement ended
     * too soon.
     */
    int furthest() {
        return furthest;
    }

    /** After a failure, token types that could have stood in that place. Optional clauses may be missing. */
    IntervalSet expected() {
        return new IntervalSet(expected);
    }

    private <T> Optional<T> attempt(List<Token> tokens, Function<CqlParser, T> rule, PredictionMode mode) {
        CommonTokenStream stream = new CommonTokenStream(new ListTokenSource(tokens));
        setTokenStream(stream);
        setState(-1);
        getInterpreter().setPredictionMode(mode);
        depth = 0;
        try {
            return Optional.of(rule.apply(this));
        } catch (ParseCancellationException e) {
            // The stream fetches a token only when the one before it has been accepted.
            furthest = stream.size() - 1;
            if (e.getCause() instanceof NoViableAltException deadEnd && deadEnd.getDeadEndConfigs() != null) {
                for (ATNConfig config : deadEnd.getDeadEndConfigs()) {
                    expected.addAll(getATN().nextTokens(config.state));
                }
            } else if (e.getCause() instanceof RecognitionException mismatch
                    && mismatch.getOffendingToken().getTokenIndex() == furthest) {
                expected.addAll(mismatch.getExpectedTokens());
            }
            return Optional.empty();
        }
    }

    @Override
    public void enterRule(ParserRuleContext context, int state, int rule) {
        if (++depth > DEEPEST_RULES) {
            throw SyntaxErrors.tooDeep(TerminalReader.span(getCurrentToken()));
        }
        super.enterRule(context, state, rule);
    }

    @Override
    public void exitRule() {
        depth--;
        super.exitRule();
    }

    /** Notes what each decision would have accepted at the place where the quick attempt failed. */
    private final class ExpectationRecorder extends BailErrorStrategy {
        private final int place;

        ExpectationRecorder(int place) {
            this.place = place;
        }

        @Override
        public void sync(Parser parser) {
            if (parser.getInputStream().index() == place) {
                expected.addAll(parser.getExpectedTokens());
            }
        }
    }
}
