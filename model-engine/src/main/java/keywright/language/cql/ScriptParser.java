package keywright.language.cql;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import keywright.language.cql.grammar.CqlParser;
import keywright.language.cql.grammar.CqlParser.WholeStatementContext;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import org.antlr.v4.runtime.Token;

/**
 * Cuts a script into statements as cqlsh does, and parses them one at a time. A statement ends at a semicolon, a batch at
 * APPLY BATCH, and a command of cqlsh at the end of its line.
 */
final class ScriptParser implements Iterator<ParsedStatement> {
    private final Scanner scanner;
    private final Recognizer recognizer = new Recognizer();
    private Token ahead;
    /**
     * The tokens of a second statement that were read with the first, because the semicolon between them is missing.
     */
    private List<Token> leftOver = List.of();

    ScriptParser(String script, Span part) {
        scanner = new Scanner(script, part);
        ahead = scanner.nextCode();
    }

    @Override
    public boolean hasNext() {
        while (ahead.getType() == CqlParser.SEMICOLON) {
            take();
        }
        return !leftOver.isEmpty() || ahead.getType() != Token.EOF;
    }

    @Override
    public ParsedStatement next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        if (!leftOver.isEmpty()) {
            return parse(leftOver);
        }
        if (ShellCommands.startsAt(ahead)) {
            return ShellCommands.parse(takeLine());
        }
        List<Token> tokens = takeStatement();
        Span span = TerminalReader.span(tokens);
        if (span.end() - span.start() > Cql.LONGEST_STATEMENT || tokens.size() > Cql.MOST_TOKENS) {
            return new ParsedStatement.Malformed(span, SyntaxErrors.tooLong(tokens));
        }
        return parse(tokens);
    }

    private ParsedStatement parse(List<Token> tokens) {
        leftOver = List.of();
        try {
            Optional<WholeStatementContext> tree = recognizer.parse(tokens, CqlParser::wholeStatement);
            return tree.isPresent() ? StatementBuilder.build(tree.get().statement()) : recover(tokens);
        } catch (Refusal refusal) {
            Span span = TerminalReader.span(tokens.subList(0, tokens.size() - leftOver.size()));
            return new ParsedStatement.Malformed(span, refusal.diagnostic());
        }
    }

    /** Explains the mistake. If a new statement seems to start at or just before it, the script goes on from there. */
    private ParsedStatement recover(List<Token> tokens) {
        int start = tokens.get(0).getType() == CqlParser.BEGIN ? 0 : nextStart(tokens, recognizer.furthest());
        if (start > 0) {
            List<Token> before = tokens.subList(0, start);
            Optional<WholeStatementContext> complete = recognizer.parse(before, CqlParser::wholeStatement);
            if (complete.isPresent()
                    || tokens.get(start).getLine() > tokens.get(start - 1).getLine() + 1) {
                leftOver = tokens.subList(start, tokens.size());
                if (complete.isPresent() && complete.get().statement().describe() != null) {
                    return StatementBuilder.build(complete.get().statement());
                }
                throw new Refusal(
                        complete.isPresent()
                                ? SyntaxErrors.missingSemicolon(before.get(start - 1))
                                : SyntaxErrors.explain(before, CqlParser::wholeStatement, recognizer));
            }
            recognizer.parse(tokens, CqlParser::wholeStatement);
        }
        throw new Refusal(SyntaxErrors.explain(tokens, CqlParser::wholeStatement, recognizer));
    }

    /**
     * The index at which a new statement seems to start: the failing token or the one before it, if that token starts a
     * line and can start a statement. Otherwise 0.
     */
    private static int nextStart(List<Token> tokens, int failure) {
        for (int i = Math.min(failure, tokens.size() - 1); i > 0 && i >= failure - 1; i--) {
            if (tokens.get(i).getLine() > tokens.get(i - 1).getLine() && startsStatement(tokens.get(i))) {
                return i;
            }
        }
        return 0;
    }

    private static boolean startsStatement(Token token) {
        return switch (token.getType()) {
            case CqlParser.SELECT,
                    CqlParser.INSERT,
                    CqlParser.UPDATE,
                    CqlParser.DELETE,
                    CqlParser.TRUNCATE,
                    CqlParser.USE,
                    CqlParser.CREATE,
                    CqlParser.ALTER,
                    CqlParser.DROP,
                    CqlParser.DESCRIBE,
                    CqlParser.DESC,
                    CqlParser.GRANT,
                    CqlParser.REVOKE -> true;
            default -> false;
        };
    }

    private List<Token> takeLine() {
        List<Token> tokens = new ArrayList<>();
        int line = ahead.getLine();
        while (ahead.getLine() == line && ahead.getType() != CqlParser.SEMICOLON && ahead.getType() != Token.EOF) {
            tokens.add(take());
        }
        return tokens;
    }

    /** Past a limit of size it keeps only the latest token, which is enough to say where the statement ends. */
    private List<Token> takeStatement() {
        Token first = take();
        List<Token> tokens = new ArrayList<>();
        tokens.add(first);
        boolean inBatch = first.getType() == CqlParser.BEGIN && opensBatch(ahead);
        Token last = first;
        while (ahead.getType() != Token.EOF && (inBatch || ahead.getType() != CqlParser.SEMICOLON)) {
            if (ahead.getType() == CqlParser.BEGIN && last.getType() == CqlParser.SEMICOLON) {
                break;
            }
            inBatch &= ahead.getType() != CqlParser.APPLY;
            if (last.getStartIndex() - first.getStartIndex() > Cql.LONGEST_STATEMENT
                    || tokens.size() > Cql.MOST_TOKENS) {
                tokens.remove(tokens.size() - 1);
            }
            last = take();
            tokens.add(last);
        }
        return tokens;
    }

    /** SQL's BEGIN and BEGIN TRANSACTION have no APPLY to wait for. */
    private static boolean opensBatch(Token afterBegin) {
        return afterBegin.getType() != CqlParser.SEMICOLON
                && !afterBegin.getText().equalsIgnoreCase("transaction");
    }

    private Token take() {
        Token token = ahead;
        ahead = scanner.nextCode();
        return token;
    }
}
