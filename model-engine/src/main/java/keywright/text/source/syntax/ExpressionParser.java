package keywright.text.source.syntax;

import static keywright.text.source.syntax.SourceExpression.NOTHING;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import keywright.text.source.syntax.SourceExpression.Kind;

/** Parses one expression of any language that writes its operators between their operands. */
final class ExpressionParser {
    private static final Set<String> ARITHMETIC = Set.of("*", "/", "-", "+");
    private static final Set<String> COMPARISONS = Set.of("==", "!=", "<=", ">=", "&&");
    private static final Set<String> FALLBACKS = Set.of("||", "??", "?:", "or");
    private static final Set<String> ACCESSORS = Set.of(".", "?.", "::");
    private static final Set<String> PREFIXES = Set.of("new", "await", "&", "!");
    /** The most calls in a chain and conditions in a row, so that nothing which walks the tree runs out of stack. */
    private static final int LONGEST_CHAIN = 200;

    private final SourceLanguage language;
    private final Outline outline;
    private final StatementParser statements;
    private int depth;

    ExpressionParser(SourceLanguage language, Outline outline, StatementParser statements) {
        this.language = language;
        this.outline = outline;
        this.statements = statements;
    }

    static boolean canStart(TokenCursor tokens) {
        return tokens.peek(0).kind() != SourceToken.Kind.SYMBOL;
    }

    /** Takes {@code inBlock} as true where the end of a line may end a statement. Gives NOTHING if none starts here. */
    SourceExpression parse(TokenCursor tokens, boolean inBlock) {
        if (++depth > LONGEST_CHAIN) {
            depth--;
            tokens.take();
            return NOTHING;
        }
        SourceExpression parsed = conditional(tokens, inBlock);
        depth--;
        return parsed;
    }

    private SourceExpression conditional(TokenCursor tokens, boolean inBlock) {
        if (tokens.peek(0).is("if")
                && tokens.peek(1).is("(")
                && (language == SourceLanguage.SCALA || language == SourceLanguage.KOTLIN)) {
            int start = tokens.take().start();
            tokens.take();
            return choice(start, parse(tokens, inBlock), tokens.takeIf("else") ? parse(tokens, inBlock) : NOTHING);
        }
        SourceExpression first = joined(tokens, inBlock);
        if (first == NOTHING) {
            return first;
        }
        while (COMPARISONS.contains(tokens.peek(0).text())) {
            tokens.take();
            first = other(first, joined(tokens, inBlock));
        }
        if (tokens.peek(0).is("?") && tokens.peek(0).start() > first.end()) {
            tokens.take();
            SourceExpression chosen = parse(tokens, inBlock);
            return tokens.takeIf(":") ? choice(first.start(), chosen, parse(tokens, inBlock)) : other(first, chosen);
        }
        if (language == SourceLanguage.PYTHON && tokens.continuesWith("if")) {
            while (tokens.has(0)
                    && !tokens.peek(0).startsLine()
                    && !tokens.peek(0).is("else")) {
                tokens.take();
            }
            return tokens.takeIf("else") ? choice(first.start(), first, parse(tokens, inBlock)) : first;
        }
        if (FALLBACKS.contains(tokens.peek(0).text())) {
            tokens.take();
            return call(
                    "orElse",
                    first,
                    List.of(parse(tokens, inBlock)),
                    first.start(),
                    tokens.peek(-1).end());
        }
        return first;
    }

    private static SourceExpression choice(int start, SourceExpression one, SourceExpression another) {
        List<SourceExpression> parts = another == NOTHING ? List.of(one) : List.of(one, another);
        return new SourceExpression(Kind.CHOICE, "", parts, start, Math.max(start, Math.max(one.end(), another.end())));
    }

    private static SourceExpression other(SourceExpression first, SourceExpression second) {
        List<SourceExpression> parts = new ArrayList<>(first.kind() == Kind.OTHER ? first.parts() : List.of(first));
        parts.add(second);
        return new SourceExpression(Kind.OTHER, "", parts, first.start(), Math.max(first.end(), second.end()));
    }

    private SourceExpression joined(TokenCursor tokens, boolean inBlock) {
        List<SourceExpression> parts = new ArrayList<>(List.of(term(tokens, inBlock)));
        String operator = "";
        while (parts.get(0) != NOTHING
                && tokens.has(0)
                && language.joiners.contains(tokens.peek(0).text())) {
            operator = tokens.take().text();
            parts.add(term(tokens, inBlock));
        }
        return parts.size() == 1
                ? parts.get(0)
                : new SourceExpression(
                        Kind.JOIN,
                        operator,
                        parts,
                        parts.get(0).start(),
                        tokens.peek(-1).end());
    }

    private SourceExpression term(TokenCursor tokens, boolean inBlock) {
        SourceExpression term = chain(tokens, inBlock);
        if (term != NOTHING && tokens.takeIf("%")) {
            term = call(
                    "%",
                    term,
                    List.of(chain(tokens, inBlock)),
                    term.start(),
                    tokens.peek(-1).end());
        }
        while (term != NOTHING
                && ARITHMETIC.contains(tokens.peek(0).text())
                && !language.joiners.contains(tokens.peek(0).text())
                && !tokens.peek(0).startsLine()) {
            tokens.take();
            term = other(term, chain(tokens, inBlock));
        }
        return term;
    }

    private SourceExpression chain(TokenCursor tokens, boolean inBlock) {
        while (PREFIXES.contains(tokens.peek(0).text())
                || (tokens.peek(0).is("@") && language != SourceLanguage.JAVA)
                || (tokens.peek(0).is("<<") && language == SourceLanguage.ERLANG)) {
            tokens.take();
        }
        if (!canStart(tokens)) {
            return NOTHING;
        }
        SourceExpression chain = primary(tokens, inBlock);
        for (int links = 0; links < LONGEST_CHAIN; links++) {
            if (isAccessor(tokens.peek(0)) && tokens.peek(1).isName()) {
                tokens.take();
                chain = reference(chain, tokens);
            } else if (tokens.continuesWith("[") && chain.isReference()) {
                chain = indexed(chain, tokens.take());
            } else if (chain.isReference() && opensComposite(tokens, 0)) {
                outline.forget(chain);
                chain = statements.block(tokens.take());
            } else {
                break;
            }
        }
        return chain;
    }

    /** In Go, braces that touch a type's name hold a value of that type. Those of a block follow a blank. */
    private boolean opensComposite(TokenCursor tokens, int ahead) {
        return language == SourceLanguage.GO
                && tokens.peek(ahead).is("{")
                && tokens.peek(ahead - 1).isName()
                && tokens.peek(ahead).start() == tokens.peek(ahead - 1).end();
    }

    /** In Erlang, a dot ends a function. */
    private boolean isAccessor(SourceToken token) {
        return language != SourceLanguage.ERLANG
                && !language.joiners.contains(token.text())
                && (ACCESSORS.contains(token.text())
                        || (token.is("->") && (language.joiners.contains(".") || language == SourceLanguage.C)));
    }

    /** A key in quotes is a member, and {@code String[] {...}} of Java is left to its braces. */
    private SourceExpression indexed(SourceExpression receiver, SourceToken brackets) {
        List<SourceExpression> keys = items(brackets);
        if (keys.size() == 1 && keys.get(0).kind() == Kind.TEXT) {
            return outline.refer(new SourceExpression(
                    Kind.MEMBER, keys.get(0).text(), List.of(receiver), receiver.start(), brackets.end()));
        }
        return call("[]", receiver, keys, receiver.start(), brackets.end());
    }

    private SourceExpression primary(TokenCursor tokens, boolean inBlock) {
        SourceToken token = tokens.peek(0);
        if (token.isName()) {
            return reference(NOTHING, tokens);
        }
        if (token.kind() == SourceToken.Kind.STRING) {
            return strings(tokens, inBlock);
        }
        tokens.take();
        if (token.kind() == SourceToken.Kind.NUMBER) {
            return new SourceExpression(
                    Kind.NUMBER, token.text().replaceAll("_|[lL]$", ""), List.of(), token.start(), token.end());
        }
        if (token.is("[")) {
            // The type of a slice's elements, in Go, may be one of another package.
            int type = tokens.peek(1).is(".") ? 3 : 1;
            if (opensComposite(tokens, type)) {
                tokens.skip(type);
                return bracketed(tokens.take());
            }
        }
        return token.is("{") ? statements.block(token) : bracketed(token);
    }

    private SourceExpression bracketed(SourceToken group) {
        List<SourceExpression> items = items(group);
        return items.size() == 1 && group.is("(")
                ? items.get(0)
                : new SourceExpression(Kind.LIST, "", items, group.start(), group.end());
    }

    private SourceExpression reference(SourceExpression receiver, TokenCursor tokens) {
        SourceToken name = tokens.take();
        int start = receiver == NOTHING ? name.start() : receiver.start();
        if (language == SourceLanguage.GO
                && (name.is("const") || name.is("var"))
                && tokens.peek(0).is("(")) {
            return statements.block(tokens.take());
        }
        if (tokens.continuesWith("(")) {
            SourceToken arguments = tokens.take();
            return outline.refer(call(name.text(), receiver, items(arguments), start, arguments.end()));
        }
        return outline.refer(
                receiver == NOTHING
                        ? new SourceExpression(Kind.NAME, name.text(), List.of(), start, name.end())
                        : new SourceExpression(Kind.MEMBER, name.text(), List.of(receiver), start, name.end()));
    }

    static SourceExpression call(
            String name, SourceExpression receiver, List<SourceExpression> arguments, int start, int end) {
        List<SourceExpression> parts = new ArrayList<>(List.of(receiver));
        parts.addAll(arguments);
        return new SourceExpression(Kind.CALL, name, parts, start, end);
    }

    /** One expression for each stretch between a group's commas. */
    List<SourceExpression> items(SourceToken group) {
        List<SourceExpression> items = new ArrayList<>();
        for (List<SourceToken> item : group.items()) {
            List<SourceExpression> found = statements.parse(item, false);
            boolean isWhole = found.size() == 1 && !item.get(0).is("-");
            items.add(
                    isWhole
                            ? found.get(0)
                            : new SourceExpression(
                                    Kind.OTHER,
                                    "",
                                    found,
                                    item.get(0).start(),
                                    item.get(item.size() - 1).end()));
        }
        return items;
    }

    /** A literal with its embedded code, and the literals beside it where the language joins those. */
    private SourceExpression strings(TokenCursor tokens, boolean inBlock) {
        int start = tokens.peek(0).start();
        List<SourceExpression> parts = new ArrayList<>();
        do {
            SourceToken token = tokens.peek(0);
            if (token.isName()) {
                parts.add(reference(NOTHING, tokens));
                continue;
            }
            for (SourceToken part : tokens.take().children()) {
                parts.add(
                        part.kind() == SourceToken.Kind.GROUP
                                ? bracketed(part)
                                : new SourceExpression(Kind.TEXT, part.text(), List.of(), token.start(), token.end()));
            }
        } while (isAdjacent(tokens.peek(0), inBlock));
        return parts.size() == 1
                ? parts.get(0)
                : new SourceExpression(
                        Kind.JOIN, "", parts, start, tokens.peek(-1).end());
    }

    private boolean isAdjacent(SourceToken next, boolean inBlock) {
        if (language == SourceLanguage.C && next.isName()) {
            return !next.startsLine();
        }
        if (language == SourceLanguage.ERLANG && next.isName()) {
            return next.text().matches("[A-Z][A-Z0-9_]*+");
        }
        boolean endsAtLine = inBlock && (language == SourceLanguage.PYTHON || language == SourceLanguage.RUBY);
        return language.joinsAdjacentStrings()
                && next.kind() == SourceToken.Kind.STRING
                && !(endsAtLine && next.startsLine());
    }
}
