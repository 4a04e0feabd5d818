package keywright.text.source.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import keywright.text.source.syntax.SourceExpression.Kind;

/** Finds the expressions in a list of tokens, and notes the definitions among them. It passes over all else. */
final class StatementParser {
    /** Calls that change the string or the builder which they are made on. */
    private static final Set<String> MUTATORS = Set.of(
            "append",
            "Append",
            "AppendLine",
            "AppendFormat",
            "WriteString",
            "push_str",
            "push",
            "add",
            "Add",
            "where",
            "and",
            "value",
            "with",
            "using",
            "limit",
            "orderBy",
            "allowFiltering",
            "ifNotExists",
            "onlyIf",
            "Where",
            "Set",
            "Limit",
            "OrderBy",
            "AllowFiltering");
    /** How many tokens a declared type may have. */
    private static final int LONGEST_TYPE = 16;

    private final SourceLanguage language;
    private final Outline outline;
    private final ExpressionParser expressions;

    StatementParser(SourceLanguage language, Outline outline) {
        this.language = language;
        this.outline = outline;
        expressions = new ExpressionParser(language, outline, this);
    }

    /** Takes {@code inBlock} as false for an argument or an element, where an assignment declares no variable. */
    List<SourceExpression> parse(List<SourceToken> list, boolean inBlock) {
        List<SourceExpression> found = new ArrayList<>();
        TokenCursor tokens = new TokenCursor(list);
        while (tokens.has(0)) {
            Optional<SourceScope> scope = ScopeHeaders.at(tokens, language);
            if (scope.isPresent()) {
                declare(scope.get(), tokens, found);
            } else if (tokens.takeIf("return")) {
                SourceExpression value = expressions.parse(tokens, inBlock);
                outline.functionAt(value.start()).ifPresent(function -> returns(function, value));
                found.add(value);
            } else if (declaresMacro(tokens)) {
                SourceToken name = tokens.take();
                found.add(define(
                        SourceExpression.name(name.text(), name.start()),
                        Definition.Kind.FIELD,
                        expressions.parse(tokens, true)));
            } else if (ExpressionParser.canStart(tokens)) {
                found.add(statement(tokens, inBlock));
            } else {
                tokens.take();
            }
        }
        found.removeIf(expression -> expression == SourceExpression.NOTHING);
        return found;
    }

    private void declare(SourceScope scope, TokenCursor tokens, List<SourceExpression> found) {
        outline.add(scope);
        tokens.take();
        if (tokens.continuesWith("(")) {
            found.addAll(expressions.items(tokens.take()));
        }
        if (!scope.isFunction()) {
            return;
        }
        if (language == SourceLanguage.ERLANG && tokens.takeIf("->")) {
            SourceExpression first = statement(tokens, true);
            if (tokens.peek(0).is(".") || tokens.peek(0).is(";")) {
                returns(scope, first);
            }
            found.add(first);
            return;
        }
        for (int ahead = 0; ahead < LONGEST_TYPE && tokens.has(ahead); ahead++) {
            SourceToken token = tokens.peek(ahead);
            if (token.is("{") || token.is("=") || token.is("=>")) {
                tokens.skip(token.is("{") ? ahead : ahead + 1);
                SourceExpression body = tokens.peek(0).is("{") ? block(tokens.take()) : expressions.parse(tokens, true);
                boolean endsInValue = !token.is("{") || language == SourceLanguage.RUST;
                if (endsInValue) {
                    returns(scope, body.kind() == Kind.BLOCK ? body.last() : body);
                }
                found.add(body);
                return;
            }
            if (token.startsLine()) {
                return;
            }
        }
    }

    SourceExpression block(SourceToken braces) {
        return new SourceExpression(Kind.BLOCK, "", parse(braces.children(), true), braces.start(), braces.end());
    }

    private void returns(SourceScope function, SourceExpression value) {
        if (value != SourceExpression.NOTHING) {
            outline.define(function.name(), Definition.Kind.RESULT, value);
        }
    }

    /** Elixir's {@code @name value} and C's {@code #define NAME value}. */
    private boolean declaresMacro(TokenCursor tokens) {
        boolean isMarked = language == SourceLanguage.ELIXIR
                ? tokens.peek(-1).is("@") && tokens.peek(-1).startsLine()
                : tokens.peek(-1).is("define") && tokens.peek(-2).is("#");
        return isMarked && tokens.peek(0).isName();
    }

    private SourceExpression statement(TokenCursor tokens, boolean inBlock) {
        SourceToken before = tokens.peek(-1);
        boolean standsAlone =
                tokens.peek(0).startsLine() || before.is(";") || before.is("(") || before.is("else") || !tokens.has(-1);
        SourceExpression target = expressions.parse(tokens, inBlock);
        if (target.text().equals("define") && target.arguments().size() == 2 && before.is("-")) {
            // A macro of Erlang.
            outline.forget(target.arguments().get(0));
            return define(target.arguments().get(0), Definition.Kind.FIELD, target.last());
        }
        if (target.text().equals("[]") && target.arguments().isEmpty() && tokens.takeIf("=")) {
            // PHP adds an element with $list[] = value.
            SourceExpression element = expressions.parse(tokens, inBlock);
            return noteMutation(ExpressionParser.call(
                    "push",
                    target.receiver(),
                    List.of(element),
                    target.start(),
                    tokens.peek(-1).end()));
        }
        if (target.kind() != Kind.NAME && target.kind() != Kind.MEMBER && target.kind() != Kind.TEXT) {
            return inBlock && standsAlone ? noteMutation(target) : target;
        }
        if (tokens.takeIf("+=") || tokens.takeIf(".=")) {
            SourceExpression longer =
                    SourceExpression.of(Kind.JOIN, "", List.of(target, expressions.parse(tokens, inBlock)));
            return define(SourceExpression.name(target.text(), target.start()), Definition.Kind.VARIABLE, longer);
        }
        boolean isDeclared = skipType(tokens) || !standsAlone || tokens.peek(0).is(":=");
        boolean isProperty = language == SourceLanguage.DOT_NET && before.is("string") && tokens.takeIf("=>");
        if (isProperty || tokens.takeIf("=") || tokens.takeIf(":=")) {
            outline.forget(target);
            boolean isField =
                    target.kind() == Kind.MEMBER || before.is("@") || (!isDeclared && language.hasImplicitThis());
            Definition.Kind kind = isField ? Definition.Kind.FIELD : Definition.Kind.VARIABLE;
            return define(target, inBlock ? kind : Definition.Kind.KEY, expressions.parse(tokens, inBlock));
        }
        boolean isKey = tokens.peek(0).is(":")
                || (target.kind() == Kind.TEXT && tokens.peek(0).is("=>"));
        if (isKey
                && (standsAlone || before.is(","))
                && !(language == SourceLanguage.PYTHON && tokens.peek(1).startsLine())) {
            tokens.take();
            return define(target, Definition.Kind.KEY, expressions.parse(tokens, inBlock));
        }
        return target;
    }

    /** Moves past the {@code : Type} between a name and the sign that assigns to it. */
    private static boolean skipType(TokenCursor tokens) {
        for (int ahead = 1; tokens.peek(0).is(":") && ahead < LONGEST_TYPE; ahead++) {
            SourceToken token = tokens.peek(ahead);
            if (token.startsLine() || token.is(";") || token.is("{") || token.kind() == SourceToken.Kind.STRING) {
                break;
            }
            if (token.is("=")) {
                tokens.skip(ahead);
                return true;
            }
        }
        return false;
    }

    private SourceExpression define(SourceExpression target, Definition.Kind kind, SourceExpression value) {
        if (value == SourceExpression.NOTHING) {
            return target;
        }
        outline.define(target.text(), kind, value);
        if (value.kind() == Kind.BLOCK || value.kind() == Kind.LIST || value.kind() == Kind.CALL) {
            outline.add(new SourceScope(target.text(), false, List.of(), value.start() + 1, value.end()));
        }
        return SourceExpression.of(Kind.ASSIGNMENT, target.text(), List.of(target, value));
    }

    /** After {@code query.append(x)} or {@code query << x} as a statement, the name stands for that whole expression. */
    private SourceExpression noteMutation(SourceExpression statement) {
        SourceExpression first = statement;
        while (first.receiver().kind() == Kind.CALL) {
            first = first.receiver();
        }
        boolean isShift = first.kind() == Kind.JOIN && first.text().equals("<<");
        SourceExpression changed = isShift ? first.parts().get(0) : first.receiver();
        if (changed.kind() == Kind.NAME && (isShift || MUTATORS.contains(first.text()))) {
            return define(SourceExpression.name(changed.text(), changed.start()), Definition.Kind.VARIABLE, statement);
        }
        return statement;
    }
}
