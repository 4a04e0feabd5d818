package keywright.text.source.syntax;

import java.util.ArrayList;
import java.util.List;
import keywright.text.source.syntax.SourceExpression.Kind;

/** Parses Clojure's forms into the expressions of other languages. */
final class LispParser {
    private final Outline outline;

    LispParser(Outline outline) {
        this.outline = outline;
    }

    /** The forms, without their metadata. */
    List<SourceExpression> parse(List<SourceToken> list) {
        List<SourceExpression> forms = new ArrayList<>();
        TokenCursor tokens = new TokenCursor(list);
        while (tokens.has(0)) {
            SourceToken token = tokens.take();
            if (token.is("^")) {
                tokens.takeIf(":");
                tokens.take();
            } else if (token.kind() != SourceToken.Kind.SYMBOL) {
                forms.add(form(token));
            }
        }
        return forms;
    }

    private SourceExpression form(SourceToken token) {
        return switch (token.kind()) {
            case NAME -> outline.refer(symbol(token));
            case GROUP ->
                token.is("(")
                        ? application(parse(token.children()), token)
                        : at(token, Kind.LIST, "", parse(token.children()));
            case STRING -> at(token, Kind.TEXT, token.children().get(0).text(), List.of());
            default -> at(token, Kind.NUMBER, token.text(), List.of());
        };
    }

    private static SourceExpression symbol(SourceToken token) {
        int slash = token.text().indexOf('/');
        return slash <= 0
                ? at(token, Kind.NAME, token.text(), List.of())
                : at(
                        token,
                        Kind.MEMBER,
                        token.text().substring(slash + 1),
                        List.of(SourceExpression.name(token.text().substring(0, slash), token.start())));
    }

    private SourceExpression application(List<SourceExpression> forms, SourceToken token) {
        if (forms.size() < 2 || !forms.get(0).isReference() || forms.get(0).kind() == Kind.CALL) {
            return at(token, Kind.BLOCK, "", forms);
        }
        SourceExpression head = forms.get(0);
        outline.forget(head);
        List<SourceExpression> rest = forms.subList(1, forms.size());
        SourceExpression first = rest.get(0);
        SourceExpression last = rest.get(rest.size() - 1);
        return switch (head.text()) {
            case "str" -> at(token, Kind.JOIN, "", rest);
            case "if", "if-not" -> at(token, Kind.CHOICE, "", rest.subList(1, rest.size()));
            case "def", "defonce" -> at(token, Kind.BLOCK, "", List.of(bind(first, last)));
            case "let" -> {
                List<SourceExpression> steps = new ArrayList<>();
                for (int i = 0; i + 1 < first.parts().size(); i += 2) {
                    steps.add(bind(first.parts().get(i), first.parts().get(i + 1)));
                }
                steps.addAll(rest.subList(1, rest.size()));
                yield at(token, Kind.BLOCK, "", steps);
            }
            case "defn", "defn-" -> {
                List<String> parameters = rest.stream()
                        .filter(form -> form.kind() == Kind.LIST)
                        .limit(1)
                        .flatMap(vector -> vector.parts().stream())
                        .map(SourceExpression::text)
                        .toList();
                outline.forget(first);
                outline.add(new SourceScope(first.text(), true, parameters, token.start(), token.end()));
                outline.define(first.text(), Definition.Kind.RESULT, last);
                yield at(token, Kind.BLOCK, "", rest);
            }
            default ->
                outline.refer(ExpressionParser.call(head.text(), head.receiver(), rest, token.start(), token.end()));
        };
    }

    private SourceExpression bind(SourceExpression name, SourceExpression value) {
        outline.forget(name);
        outline.define(name.text(), Definition.Kind.VARIABLE, value);
        return SourceExpression.of(Kind.ASSIGNMENT, name.text(), List.of(name, value));
    }

    private static SourceExpression at(SourceToken token, Kind kind, String text, List<SourceExpression> parts) {
        return new SourceExpression(kind, text, parts, token.start(), token.end());
    }
}
