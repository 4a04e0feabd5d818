package keywright.text.source.syntax;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Recognizes where a function or a class is declared, and finds its parameters and its end. */
final class ScopeHeaders {
    private static final Set<String> FUNCTIONS = Set.of("def", "defp", "fn", "fun", "func", "function", "sub");
    private static final Set<String> TYPES = Set.of(
            "class", "interface", "object", "enum", "record", "trait", "struct", "impl", "mod", "module", "defmodule");
    private static final Set<String> CONTROL = Set.of(
            "if",
            "for",
            "foreach",
            "while",
            "switch",
            "when",
            "catch",
            "try",
            "using",
            "lock",
            "synchronized",
            "func",
            "function");
    /** How many tokens a header may have after its name. */
    private static final int LONGEST = 40;

    private ScopeHeaders() {}

    /** The scope whose name is the next token. */
    static Optional<SourceScope> at(TokenCursor tokens, SourceLanguage language) {
        SourceToken name = tokens.peek(0);
        SourceToken before = tokens.peek(-1);
        if (!name.isName() || CONTROL.contains(name.text())) {
            return Optional.empty();
        }
        boolean isType = (TYPES.contains(before.text())
                        && !name.startsLine()
                        && !tokens.peek(-2).is("."))
                || (language == SourceLanguage.HOCON && tokens.peek(1).is("{"));
        boolean hasParameters = tokens.peek(1).is("(");
        boolean isFunction = FUNCTIONS.contains(before.text())
                || (hasParameters && before.is("(") && tokens.peek(-2).is("func"))
                || (hasParameters && followsSignature(tokens, language));
        if (!isType && !isFunction) {
            return Optional.empty();
        }
        List<String> parameters = hasParameters ? parameters(tokens.peek(1), language) : List.of();
        return Optional.of(new SourceScope(name.text(), !isType, parameters, name.start(), end(tokens, language)));
    }

    /** In the languages that declare a method without a keyword. */
    private static boolean followsSignature(TokenCursor tokens, SourceLanguage language) {
        SourceToken after = tokens.peek(2);
        return switch (language) {
            case JAVA, GROOVY, C -> !tokens.peek(-1).is("new") && (after.is("{") || after.is("throws"));
            case DOT_NET -> !tokens.peek(-1).is("new") && (after.is("{") || after.is("=>"));
            case ERLANG -> tokens.peek(0).indent() == 0 && after.is("->");
            case JAVASCRIPT ->
                after.is("{")
                        || (after.is(":")
                                && tokens.peek(3).isName()
                                && !tokens.peek(-1).is("?")
                                && bodyAhead(tokens) > 0);
            default -> false;
        };
    }

    private static List<String> parameters(SourceToken group, SourceLanguage language) {
        return group.items().stream()
                .map(tokens -> parameter(tokens, language))
                .filter(name -> !name.equals("self") && !name.equals("cls"))
                .toList();
    }

    private static String parameter(List<SourceToken> tokens, SourceLanguage language) {
        String name = "";
        for (SourceToken token : tokens) {
            if (token.is(":") || token.is("=") || (language == SourceLanguage.GO && !name.isEmpty())) {
                break;
            }
            name = token.isName() ? token.text() : name;
        }
        return name;
    }

    /** The end of its body in braces, or else of the lines that are indented under it. */
    private static int end(TokenCursor tokens, SourceLanguage language) {
        int body = language == SourceLanguage.ERLANG ? 0 : bodyAhead(tokens);
        if (body > 0) {
            return tokens.peek(body).end();
        }
        int back = 0;
        while (!tokens.peek(back).startsLine()) {
            back--;
        }
        int indent = tokens.peek(back).indent();
        int ahead = 1;
        while (tokens.has(ahead) && tokens.peek(ahead).indent() > indent) {
            ahead++;
        }
        return tokens.peek(ahead - 1).end();
    }

    /** How far ahead the braces that end the header are; 0 if it has none. */
    private static int bodyAhead(TokenCursor tokens) {
        for (int ahead = 1; ahead < LONGEST && tokens.has(ahead); ahead++) {
            SourceToken token = tokens.peek(ahead);
            if (token.is("{")) {
                return ahead;
            }
            boolean continues =
                    !token.startsLine() || token.is("throws") || token.is("extends") || token.is("implements");
            if (!continues || token.is("=") || token.is(";")) {
                break;
            }
        }
        return 0;
    }
}
