package keywright.language.cql;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import keywright.language.cql.grammar.CqlParser;
import keywright.language.cql.tree.KeyDesign;
import keywright.language.cql.tree.Relation;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Keyspace;
import keywright.language.types.CqlType;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.jspecify.annotations.Nullable;

/** Parses CQL. The methods that give one tree throw a {@link Refusal} when the text is malformed. */
public final class Cql {
    /** The most characters in a statement. Cassandra's default limit on a request is as many bytes. */
    static final int LONGEST_STATEMENT = 16 * 1024 * 1024;

    /** The most words, values and signs in a statement, each of which takes far more memory than its text. */
    static final int MOST_TOKENS = 1_000_000;
    /** The most levels of a term or a type. Each pair of brackets and each operator of a chain is one. */
    static final int DEEPEST_NESTING = 200;

    private Cql() {}

    /** The statements of a script, each parsed only when it is reached. A malformed one does not stop the rest. */
    public static Iterable<ParsedStatement> parse(String script) {
        return parse(script, Span.of(script));
    }

    /** The statements of a part of a script, with their places in the whole. */
    public static Iterable<ParsedStatement> parse(String script, Span part) {
        return () -> new ScriptParser(script, part);
    }

    /** The one statement of a text. */
    public static ParsedStatement.Valid parseOne(String text) {
        Iterator<ParsedStatement> statements = parse(text).iterator();
        if (!statements.hasNext()) {
            throw new Refusal(ErrorCode.SYNTAX_ERROR, Span.NONE, "There is no statement.", "");
        }
        ParsedStatement first = statements.next();
        if (first instanceof ParsedStatement.Malformed malformed) {
            throw new Refusal(malformed.diagnostic());
        }
        if (statements.hasNext()) {
            throw new Refusal(
                    ErrorCode.SYNTAX_ERROR, statements.next().span(), "Only one statement can stand here.", "");
        }
        return (ParsedStatement.Valid) first;
    }

    /** A type, such as {@code map<text, frozen<address>>}, with user types looked up in the keyspace. */
    public static CqlType parseType(String text, @Nullable Keyspace keyspace) {
        return TypeResolver.resolve(
                TypeBuilder.type(fragment(text, CqlParser::wholeType).type()), keyspace);
    }

    /** A key with directions and derived parts, such as {@code ((tenant, day(at)), at DESC)}. */
    public static KeyDesign parseKey(String text) {
        return new TermBuilder().keyDesign(fragment(text, CqlParser::wholeKey).keyDesign());
    }

    /** What follows WHERE. */
    public static List<Relation> parseWhere(String text) {
        return new RelationBuilder(new TermBuilder())
                .relations(fragment(text, CqlParser::wholeRelations).relations());
    }

    /** Every token of any text, comments included. */
    public static List<Lexeme> lexemes(String text) {
        List<Lexeme> lexemes = new ArrayList<>();
        Scanner scanner = new Scanner(text);
        for (Token token = scanner.nextToken(); token.getType() != Token.EOF; token = scanner.nextToken()) {
            lexemes.add(Lexeme.of(token));
        }
        return lexemes;
    }

    /** The tokens that the generated {@link CqlParser} expects, for tools that walk the grammar themselves. */
    public static TokenSource tokens(String text) {
        return new Scanner(text);
    }

    private static <T> T fragment(String text, Function<CqlParser, T> rule) {
        List<Token> tokens = new ArrayList<>();
        Scanner scanner = new Scanner(text);
        for (Token token = scanner.nextCode(); token.getType() != Token.EOF; token = scanner.nextCode()) {
            tokens.add(token);
        }
        if (tokens.isEmpty()) {
            throw new Refusal(ErrorCode.SYNTAX_ERROR, Span.NONE, "The text is empty.", "");
        }
        Recognizer recognizer = new Recognizer();
        return recognizer
                .parse(tokens, rule)
                .orElseThrow(() -> new Refusal(SyntaxErrors.explain(tokens, rule, recognizer)));
    }
}
