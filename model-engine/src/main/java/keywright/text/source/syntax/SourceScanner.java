package keywright.text.source.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.text.source.syntax.Quote.Extent;
import keywright.text.source.syntax.Quote.Interpolation;
import keywright.text.source.syntax.SourceToken.Kind;

/** Cuts source code into a tree of tokens, without its comments. */
final class SourceScanner {
    /** Brackets within more than these are passed over, so that nothing which walks the tree runs out of stack. */
    private static final int DEEPEST = 60;

    private static final String OPENING = "([{";
    private static final String CLOSING = ")]}";
    private static final Map<String, String> COMMENT_ENDS = Map.of("/*", "*/", "{-", "-}", "(*", "*)");
    private static final Set<String> PAIRS =
            Set.of("== != <= >= => -> :: := += .= ++ <> <- && || ?? ?. ?: << .. |>".split(" "));
    private static final Pattern VARIABLE = Pattern.compile("\\$(?:this->)?([A-Za-z_]\\w*+)");

    private final String text;
    private final SourceLanguage language;
    private final List<Matcher> openings;
    private int at;
    private int depth;
    private int lineStart;
    private boolean lineIsEmpty = true;

    private SourceScanner(String text, SourceLanguage language) {
        this.text = text;
        this.language = language;
        openings = language.quotes.stream()
                .map(quote -> quote.opening().matcher(text))
                .toList();
    }

    static List<SourceToken> scan(String text, SourceLanguage language) {
        return new SourceScanner(text, language).tokensUntil('\0');
    }

    private List<SourceToken> tokensUntil(char closing) {
        List<SourceToken> tokens = new ArrayList<>();
        depth++;
        while (skipBlanks()) {
            char next = text.charAt(at);
            if (CLOSING.indexOf(next) < 0) {
                tokens.add(token());
            } else if (text.charAt(at++) == closing) {
                break;
            }
        }
        depth--;
        lineIsEmpty = false;
        return tokens;
    }

    /** Moves to the next token, and says whether there is one. */
    private boolean skipBlanks() {
        while (at < text.length()) {
            char next = text.charAt(at);
            if (next == '\n') {
                lineStart = ++at;
                lineIsEmpty = true;
            } else if (next == '\\') {
                // It continues a line, or escapes a character in a pattern or in Clojure.
                at += text.startsWith("\r\n", at + 1) ? 3 : 2;
            } else if (Character.isWhitespace(next) || language.onlyMarksName(next)) {
                at++;
            } else if (!skipComment()) {
                return true;
            }
        }
        at = text.length();
        return false;
    }

    private boolean skipComment() {
        for (String opening : language.comments) {
            if (text.startsWith(opening, at)) {
                String closing = COMMENT_ENDS.getOrDefault(opening, "");
                at = indexOrEnd(closing.isEmpty() ? "\n" : closing, at + opening.length()) + closing.length();
                return true;
            }
        }
        return false;
    }

    private SourceToken token() {
        int start = at;
        int indent = lineIsEmpty ? start - lineStart : SourceToken.WITHIN_LINE;
        lineIsEmpty = false;
        for (int i = 0; i < openings.size() && depth < DEEPEST; i++) {
            if (openings.get(i).region(start, text.length()).lookingAt()) {
                List<SourceToken> parts = string(language.quotes.get(i), openings.get(i));
                return new SourceToken(Kind.STRING, "\"", parts, start, at, indent);
            }
        }
        char first = text.charAt(at++);
        int bracket = OPENING.indexOf(first);
        if (bracket >= 0 && depth < DEEPEST) {
            List<SourceToken> inner = tokensUntil(CLOSING.charAt(bracket));
            return new SourceToken(Kind.GROUP, String.valueOf(first), inner, start, at, indent);
        }
        if (first == '$' || isInName(first)) {
            return word(start, indent);
        }
        if (at < text.length() && PAIRS.contains(text.substring(start, at + 1))) {
            at++;
        }
        return new SourceToken(Kind.SYMBOL, text.substring(start, at), List.of(), start, at, indent);
    }

    private SourceToken word(int start, int indent) {
        boolean isNumber = Character.isDigit(text.charAt(start));
        while (at < text.length() && (isInName(text.charAt(at)) || (isNumber && text.charAt(at) == '.'))) {
            at++;
        }
        String word = text.substring(text.charAt(start) == '$' ? start + 1 : start, at);
        if (text.startsWith("!(", at) || text.startsWith("![", at)) {
            at++;
        }
        return new SourceToken(isNumber ? Kind.NUMBER : Kind.NAME, word, List.of(), start, at, indent);
    }

    private boolean isInName(char character) {
        return Character.isLetterOrDigit(character) || language.nameCharacters().indexOf(character) >= 0;
    }

    private List<SourceToken> string(Quote quote, Matcher opening) {
        String closing =
                opening.groupCount() == 0 ? quote.closing() : quote.closing().replace("$1", opening.group(1));
        // In Ruby's %(...) and its like, brackets nest.
        int bracket = quote.escapes() ? CLOSING.indexOf(closing) : -1;
        int open = 0;
        at = quote.extent() == Extent.HEREDOC ? indexOrEnd("\n", opening.end()) : opening.end();
        List<SourceToken> parts = new ArrayList<>();
        StringBuilder characters = new StringBuilder();
        while (at < text.length() && !(open == 0 && closes(quote, closing))) {
            int before = at;
            List<SourceToken> code = embedded(quote.interpolation());
            if (at > before) {
                parts.add(characters(characters));
                parts.add(new SourceToken(Kind.GROUP, "(", code, before, at, SourceToken.WITHIN_LINE));
                continue;
            }
            char next = text.charAt(at++);
            if (next == '\\' && quote.escapes() && at < text.length()) {
                characters.append(escaped());
                continue;
            }
            if (bracket >= 0) {
                open += next == OPENING.charAt(bracket) ? 1 : next == CLOSING.charAt(bracket) ? -1 : 0;
            }
            characters.append(next);
            boolean isDoubledBrace = quote.interpolation() == Interpolation.BRACE && (next == '{' || next == '}');
            if (isDoubledBrace && text.startsWith(String.valueOf(next), at)) {
                at++;
            }
        }
        parts.add(characters(characters));
        return parts;
    }

    /** Whether the literal ends here. If so, moves past its end. */
    private boolean closes(Quote quote, String closing) {
        int from = at;
        if (quote.extent() == Extent.HEREDOC) {
            if (text.charAt(from++) != '\n') {
                return false;
            }
            while (text.startsWith(" ", from) || text.startsWith("\t", from)) {
                from++;
            }
        }
        if (!text.startsWith(closing, from)) {
            return quote.extent() == Extent.LINE && text.charAt(at) == '\n';
        }
        at = from + closing.length();
        return true;
    }

    /** Reads the code that is embedded here, and stays in place if there is none. */
    private List<SourceToken> embedded(Interpolation style) {
        if (style == Interpolation.NONE || (style == Interpolation.BRACE && text.startsWith("{{", at))) {
            return List.of();
        }
        if (text.startsWith(style.opening, at)) {
            at += style.opening.length();
            return tokensUntil(style == Interpolation.BACKSLASH ? ')' : '}');
        }
        if (language == SourceLanguage.PHP && style == Interpolation.DOLLAR && text.startsWith("{$", at)) {
            at++;
            return tokensUntil('}');
        }
        if (style == Interpolation.DOLLAR && text.charAt(at) == '$') {
            Matcher variable = VARIABLE.matcher(text).region(at, text.length());
            if (variable.lookingAt()) {
                at = variable.end();
                return List.of(new SourceToken(
                        Kind.NAME, variable.group(1), List.of(), variable.start(), at, SourceToken.WITHIN_LINE));
            }
        }
        return List.of();
    }

    private String escaped() {
        char next = text.charAt(at++);
        if (language == SourceLanguage.HASKELL && Character.isWhitespace(next)) {
            at = Math.min(indexOrEnd("\\", at) + 1, text.length());
            return "";
        }
        if (next == '\r' && text.startsWith("\n", at)) {
            next = text.charAt(at++);
        }
        return switch (next) {
            case 'n' -> "\n";
            case 'r', 't', 's' -> " ";
            case '\n' -> "";
            default -> String.valueOf(next);
        };
    }

    private SourceToken characters(StringBuilder collected) {
        SourceToken token =
                new SourceToken(Kind.CHARACTERS, collected.toString(), List.of(), at, at, SourceToken.WITHIN_LINE);
        collected.setLength(0);
        return token;
    }

    private int indexOrEnd(String wanted, int from) {
        int index = text.indexOf(wanted, from);
        return index < 0 ? text.length() : index;
    }
}
