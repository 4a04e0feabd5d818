package keywright.language.cql;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import keywright.language.cql.grammar.CqlParser;
import keywright.language.cql.grammar.CqlParser.DirectionContext;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.Term;
import keywright.language.cql.tree.Term.Constant.Kind;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Direction;
import keywright.language.types.Identifier;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.Interval;
import org.jspecify.annotations.Nullable;

/** Reads the smallest parts of a parse tree: places, names, strings and constants. */
final class TerminalReader {
    private static final Set<String> KEPT_FROM_FUNCTIONS =
            Set.of("CAST", "DISTINCT", "JSON", "KEY", "MAXWRITETIME", "TTL", "WRITETIME");

    private TerminalReader() {}

    static Span span(Token first, Token last) {
        return new Span(
                first.getStartIndex(), last.getStopIndex() + 1, first.getLine(), first.getCharPositionInLine() + 1);
    }

    static Span span(Token token) {
        return span(token, token);
    }

    static Span span(List<Token> tokens) {
        return span(tokens.get(0), tokens.get(tokens.size() - 1));
    }

    static Span span(ParserRuleContext context) {
        return span(context.start, context.stop);
    }

    /** The source text from one token through another. */
    static String text(Token first, Token last) {
        return first.getInputStream().getText(Interval.of(first.getStartIndex(), last.getStopIndex()));
    }

    static String capitals(Token token) {
        return token.getText().toUpperCase(Locale.ROOT);
    }

    static Name name(Token token) {
        String text = token.getText();
        Identifier identifier =
                token.getType() == CqlParser.QUOTED_NAME ? Identifier.quoted(text) : Identifier.unquoted(text);
        return new Name(identifier, span(token));
    }

    /** The name of any rule that is one name. */
    static Name name(ParserRuleContext context) {
        return name(context.start);
    }

    static List<Name> names(List<? extends ParserRuleContext> contexts) {
        return each(contexts, TerminalReader::name);
    }

    /** The name of any rule that is one name, or two with a dot between. */
    static QualifiedName qualifiedName(ParserRuleContext context) {
        return new QualifiedName(context.getChildCount() == 1 ? null : name(context.start), name(context.stop));
    }

    /** The name of a function or an aggregate. Some keywords that can name a column cannot name a function. */
    static QualifiedName functionName(ParserRuleContext context) {
        if (KEPT_FROM_FUNCTIONS.contains(capitals(context.stop))) {
            throw new Refusal(
                    ErrorCode.RESERVED_WORD,
                    span(context.stop),
                    "CQL keeps the word " + context.stop.getText() + " from naming a function.",
                    "Choose another name.");
        }
        return qualifiedName(context);
    }

    static String string(Token token) {
        String text = token.getText();
        return text.charAt(0) == '$'
                ? text.substring(2, text.length() - 2)
                : text.substring(1, text.length() - 1).replace("''", "'");
    }

    static Term.Constant constant(Token token) {
        Span span = span(token);
        return switch (token.getType()) {
            case CqlParser.STRING -> new Term.Constant(Kind.STRING, string(token), span);
            case CqlParser.INTEGER -> new Term.Constant(Kind.INTEGER, token.getText(), span);
            case CqlParser.UUID -> new Term.Constant(Kind.UUID, token.getText(), span);
            case CqlParser.BLOB -> new Term.Constant(Kind.BLOB, token.getText(), span);
            case CqlParser.DURATION -> new Term.Constant(Kind.DURATION, token.getText(), span);
            case CqlParser.TRUE -> new Term.Constant(Kind.BOOLEAN, "true", span);
            case CqlParser.FALSE -> new Term.Constant(Kind.BOOLEAN, "false", span);
            case CqlParser.NAN -> new Term.Constant(Kind.FLOAT, "NaN", span);
            case CqlParser.INFINITY -> new Term.Constant(Kind.FLOAT, "Infinity", span);
            default -> new Term.Constant(Kind.FLOAT, token.getText(), span);
        };
    }

    static long wholeNumber(Token token) {
        try {
            return Long.parseLong(token.getText());
        } catch (NumberFormatException e) {
            throw new Refusal(
                    ErrorCode.SYNTAX_ERROR, span(token), "The number " + token.getText() + " is too large.", "");
        }
    }

    static Direction direction(@Nullable DirectionContext context) {
        return context != null && context.DESC() != null ? Direction.DESC : Direction.ASC;
    }

    /** What the builder makes of each context, in order. */
    static <C, T> List<T> each(List<? extends C> contexts, Function<C, T> builder) {
        List<T> built = new ArrayList<>(contexts.size());
        for (C context : contexts) {
            built.add(builder.apply(context));
        }
        return Collections.unmodifiableList(built);
    }
}
