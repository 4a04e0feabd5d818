package keywright.text.waiver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import keywright.language.cql.Cql;
import keywright.language.cql.Lexeme;
import keywright.language.diagnostics.Span;

/**
 * The waiver comments of one text.
 *
 * @param byOffset each under the offset of a character of the statement that it stands beside
 */
public record WaiverComments(NavigableMap<Integer, List<WaiverComment>> byOffset) {
    public static final WaiverComments NONE = new WaiverComments(Collections.emptyNavigableMap());

    private static final Pattern MENTION = Pattern.compile("keywright:", Pattern.CASE_INSENSITIVE);

    /** In CQL, a comment belongs to the code before it on its line, or else to the code that follows. */
    public static WaiverComments in(String script) {
        if (!MENTION.matcher(script).find()) {
            return NONE;
        }
        NavigableMap<Integer, List<WaiverComment>> byOffset = new TreeMap<>();
        List<WaiverComment> waiting = new ArrayList<>();
        int lastWord = -1;
        int lastLine = 0;
        for (Lexeme lexeme : Cql.lexemes(script)) {
            Span span = lexeme.span();
            boolean isComment = lexeme.kind() == Lexeme.Kind.COMMENT;
            if (isComment) {
                WaiverComment.parse(span.textIn(script), span.line()).ifPresent(waiting::add);
            } else {
                lastLine = span.line();
                lastWord = script.charAt(span.start()) == ';' ? lastWord : span.start();
            }
            if (!waiting.isEmpty() && span.line() == lastLine) {
                byOffset.computeIfAbsent(lastWord, offset -> new ArrayList<>()).addAll(waiting);
                waiting.clear();
            }
        }
        return new WaiverComments(byOffset);
    }

    public List<WaiverComment> beside(Span statement) {
        return byOffset.subMap(statement.start(), statement.end()).values().stream()
                .flatMap(List::stream)
                .toList();
    }

    public List<WaiverComment> all() {
        return byOffset.values().stream().flatMap(List::stream).toList();
    }
}
