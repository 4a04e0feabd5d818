package keywright.language.cql;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import keywright.language.cql.grammar.CqlParser;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.diagnostics.SpellingSuggestions;
import keywright.language.diagnostics.WordLists;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.IntervalSet;

/** Says what is wrong with tokens that break the grammar, and what may have been meant. */
final class SyntaxErrors {
    private static final int MOST_CHOICES = 9;
    /** The tokens that may follow any term. Listing them as expected would not help the reader. */
    private static final Set<Integer> CONTINUE_TERM = Set.of(
            CqlParser.PLUS,
            CqlParser.MINUS,
            CqlParser.STAR,
            CqlParser.SLASH,
            CqlParser.PERCENT,
            CqlParser.DOT,
            CqlParser.OPEN_BRACKET);

    private static final int LONGEST_QUOTATION = 40;
    /** A misspelled keyword passes for a name, so the parser may fail only this many tokens later. */
    private static final int LOOK_BACK = 2;

    private SyntaxErrors() {}

    /** Explains the failure that the recognizer has just had with these tokens and this rule. */
    static Diagnostic explain(List<Token> tokens, Function<CqlParser, ?> rule, Recognizer recognizer) {
        SyntaxFailure failure = new SyntaxFailure(tokens, recognizer.furthest());
        IntervalSet expected = recognizer.expected();
        return nearPassword(failure, expected)
                .or(() -> unreadable(failure))
                .or(() -> SqlHabits.explain(failure))
                .or(() -> misspelling(failure, rule, recognizer))
                .orElseGet(() -> unexpected(failure, expected));
    }

    static Diagnostic missingSemicolon(Token last) {
        return new Diagnostic(
                ErrorCode.SYNTAX_ERROR,
                TerminalReader.span(last),
                "A statement ends with a semicolon, and this one has none.",
                "Add one after " + quoted(last) + ".");
    }

    static Diagnostic tooLong(List<Token> tokens) {
        return unreadable(new SyntaxFailure(tokens, tokens.size() - 1))
                .orElseGet(() -> new Diagnostic(
                        ErrorCode.LIMIT_EXCEEDED,
                        TerminalReader.span(tokens.get(0)),
                        String.format(
                                Locale.ROOT,
                                "A statement can have at most %,d characters, and %,d words, values and signs.",
                                Cql.LONGEST_STATEMENT,
                                Cql.MOST_TOKENS),
                        "Split it, or look for a missing semicolon."));
    }

    static Refusal tooDeep(Span span) {
        return new Refusal(
                ErrorCode.SYNTAX_ERROR,
                span,
                "A term or a type can nest at most " + Cql.DEEPEST_NESTING + " levels deep.",
                "Simplify it.");
    }

    /** Whatever follows PASSWORD in a statement about a role may be a misquoted part of it, so none of it is repeated. */
    private static Optional<Diagnostic> nearPassword(SyntaxFailure failure, IntervalSet expected) {
        int subject = new SyntaxFailure(failure.tokens(), 1).type(0);
        if ((subject != CqlParser.ROLE && subject != CqlParser.USER) || !failure.follows(CqlParser.PASSWORD)) {
            return Optional.empty();
        }
        String choices = choices(expected);
        return failure.because(
                "There is a mistake here, after PASSWORD" + (choices.isEmpty() ? "." : ": expected " + choices + "."),
                "A password stands in single quotes, and a quote within it is written twice.");
    }

    private static Optional<Diagnostic> unreadable(SyntaxFailure failure) {
        return switch (failure.type(0)) {
            case CqlParser.UNCLOSED_STRING ->
                failure.because("This string is never closed.", "A quote within a string is written twice: 'it''s'.");
            case CqlParser.UNCLOSED_NAME ->
                failure.because("This quoted name is never closed.", "End it with a double quote.");
            case CqlParser.UNCLOSED_COMMENT -> failure.because("This comment is never closed.", "End it with */.");
            case CqlParser.EMPTY_NAME ->
                failure.because("Double quotes hold a name, which cannot be empty.", "An empty string is ''.");
            case CqlParser.STRAY -> stray(failure);
            default -> Optional.empty();
        };
    }

    private static Optional<Diagnostic> stray(SyntaxFailure failure) {
        char character = failure.token().getText().charAt(0);
        if (character == '-') {
            return failure.because(
                    "Cassandra takes a minus sign right before an I or an N for the start of -Infinity or -NaN.",
                    "Put a space after it.");
        }
        if (character >= '0' && character <= '9') {
            return failure.because(
                    "Cassandra takes a number right before a letter from A to F for the start of a uuid, and this is none.",
                    "A uuid has 8-4-4-4-12 digits. Put a space after a number, and a name like this in double quotes.");
        }
        String advice = switch (character) {
            case '`' -> "Put a name in double quotes.";
            case '#' -> "A comment starts with -- or //.";
            case '|' -> "CQL has no OR, and joins text with +.";
            case '&' -> "Join relations with AND.";
            case '$', '@' -> "Fill in the placeholder; a bind marker is ? or :name.";
            case '‘', '’', '“', '”' -> "Use straight quotes: ' for a string, \" for a name.";
            default ->
                Character.isSpaceChar(character)
                        ? "Use a plain space."
                        : "Unless it is in double quotes, a name is an ASCII letter, then letters, digits and underscores.";
        };
        boolean visible = character > ' ' && !Character.isSpaceChar(character) && !Character.isSurrogate(character);
        String shown = visible ? String.valueOf(character) : String.format(Locale.ROOT, "U+%04X", (int) character);
        return failure.because("The character " + shown + " has no meaning here.", advice);
    }

    /** Finds a word near the failure that a similar keyword would let the parser get past. */
    private static Optional<Diagnostic> misspelling(
            SyntaxFailure failure, Function<CqlParser, ?> rule, Recognizer recognizer) {
        List<Token> tokens = failure.tokens();
        // Only tokens near the failure are parsed again: the rest may be a long script.
        int end = Math.min(tokens.size(), failure.index() + LOOK_BACK + 1);
        for (int at = Math.min(failure.index(), end - 1); at >= Math.max(0, failure.index() - LOOK_BACK); at--) {
            Token word = tokens.get(at);
            if (word.getType() != CqlParser.WORD && !Keywords.isKeyword(word.getType())) {
                continue;
            }
            Set<String> candidates = new LinkedHashSet<>(Keywords.all());
            for (Optional<String> near = SpellingSuggestions.nearest(word.getText(), candidates);
                    near.isPresent();
                    near = SpellingSuggestions.nearest(word.getText(), candidates)) {
                candidates.remove(near.get());
                List<Token> repaired = new ArrayList<>(tokens.subList(0, end));
                CommonToken keyword = new CommonToken(word);
                keyword.setType(Keywords.typeOf(near.get()));
                repaired.set(at, keyword);
                boolean mended = recognizer.parse(repaired, rule).isPresent()
                        || recognizer.furthest() >= Math.max(end, failure.index() + 1);
                if (mended && !Keywords.isReserved(word.getType())) {
                    return new SyntaxFailure(tokens, at)
                            .because(quoted(word) + " has no meaning here.", "Did you mean " + near.get() + "?");
                }
            }
        }
        return Optional.empty();
    }

    private static Diagnostic unexpected(SyntaxFailure failure, IntervalSet expected) {
        Token token = failure.token();
        String choices = choices(expected);
        String advice = choices.isEmpty() ? "" : "Expected " + choices + ".";
        if (failure.type(0) == Token.EOF) {
            return failure.diagnostic("The statement ends too soon, after " + quoted(token) + ".", advice);
        }
        if (failure.index() == 0 && expected.contains(CqlParser.SELECT)) {
            return failure.diagnostic(
                    "No statement starts with " + quoted(token) + ".",
                    SpellingSuggestions.advice(token.getText(), ShellCommands.words(), ""));
        }
        if (token.getText().matches("-[0-9].*") && expected.contains(CqlParser.MINUS)) {
            return failure.diagnostic(
                    "A minus sign right before a number belongs to that number.", "To subtract, put a space after it.");
        }
        if (Keywords.isReserved(token.getType()) && expected.contains(CqlParser.WORD)) {
            return failure.diagnostic(
                    TerminalReader.capitals(token) + " is a reserved word, and " + choices + " belongs here.",
                    "To use it as a name, write \"" + token.getText().toLowerCase(Locale.ROOT) + "\".");
        }
        return failure.diagnostic(quoted(token) + " cannot stand here.", advice);
    }

    /** The expected tokens in words; empty if there are too many to be of help. */
    private static String choices(IntervalSet expected) {
        boolean takesName = expected.contains(CqlParser.WORD);
        boolean continuesTerm = expected.contains(CqlParser.PERCENT);
        if (expected.contains(CqlParser.UUID)) {
            return expected.contains(CqlParser.STAR) ? "a column or a value" : "a value";
        }
        if (takesName && expected.contains(CqlParser.STRING) && expected.contains(CqlParser.SET)) {
            return "a type";
        }
        List<String> choices = expected.toList().stream()
                .filter(type -> type != Token.EPSILON && !(continuesTerm && CONTINUE_TERM.contains(type)))
                .filter(type -> !(takesName && type != CqlParser.WORD && Keywords.isName(type)))
                .sorted(Comparator.comparing(type -> type == Token.EOF))
                .map(SyntaxErrors::describe)
                .toList();
        return choices.size() > MOST_CHOICES ? "" : WordLists.any(choices);
    }

    private static String describe(int type) {
        return switch (type) {
            case Token.EOF -> "the end";
            case CqlParser.WORD -> "a name";
            case CqlParser.STRING -> "a string in single quotes";
            case CqlParser.INTEGER -> "a whole number";
            default -> CqlParser.VOCABULARY.getDisplayName(type);
        };
    }

    /** A string is never quoted back, since it may be a password. */
    private static String quoted(Token token) {
        if (token.getType() == CqlParser.STRING) {
            return "'...'";
        }
        String text = token.getText();
        return "'" + (text.length() > LONGEST_QUOTATION ? text.substring(0, LONGEST_QUOTATION) + "..." : text) + "'";
    }
}
