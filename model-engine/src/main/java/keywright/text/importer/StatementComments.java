package keywright.text.importer;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import keywright.language.cql.Cql;
import keywright.language.cql.Lexeme;
import keywright.language.diagnostics.Span;
import keywright.language.types.Identifier;
import keywright.text.waiver.WaiverComment;

/**
 * The comments that describe one statement and, if it has a list of definitions, each of those. A comment belongs to the
 * code before it on its line, or else to the code right below it.
 */
final class StatementComments {
    /** How far after a statement its line's end is looked for, in characters. */
    private static final int LONGEST_REMARK = 2_000;

    private static final Pattern MARKS =
            Pattern.compile("(?m)^\\h*(/\\*+|\\*+(?!/)|--+|//+(--+)?)|\\*+/\\z|[-=*#~_]{4,}");
    /** A licence, a statement or a definition that is commented out, or an instruction to a tool. */
    private static final Pattern NO_DESCRIPTION = Pattern.compile(
            "(?im)copyright|\\blicen[sc]ed\\b|SPDX-|keywright:|^\\h*\\+|^\\h*(create|alter|drop|insert|select|update|delete|use)\\b.*[;(]\\h*$");

    private final String text;
    private final int start;
    private final int end;
    private final List<String> ofStatement = new ArrayList<>();
    private final Map<Identifier, List<String>> ofDefinitions = new HashMap<>();

    /** Own-line comments that wait for the code below them. */
    private final List<String> above = new ArrayList<>();

    private List<String> latest = ofStatement;
    private int depth;
    private boolean expectsDefinition;

    /** @param previousEnd where the statement before it ends in the script, or 0 */
    StatementComments(String script, int previousEnd, Span statement) {
        String after = script.substring(statement.end(), Math.min(script.length(), statement.end() + LONGEST_REMARK));
        int from = Math.min(previousEnd, statement.start());
        text = script.substring(from, statement.end())
                + after.lines().findFirst().orElse("");
        start = statement.start() - from;
        end = statement.end() - from;
        if (text.contains("--") || text.contains("//") || text.contains("/*")) {
            read(from > 0);
        }
    }

    String ofStatement() {
        return prose(ofStatement);
    }

    String of(Identifier definition) {
        return prose(ofDefinitions.getOrDefault(definition, List.of()));
    }

    private void read(boolean followsCode) {
        int last = 0;
        boolean lineHasCode = followsCode;
        int remarkColumn = 0;
        for (Lexeme lexeme : Cql.lexemes(text)) {
            Span span = lexeme.span();
            long breaks = text.substring(last, span.start())
                    .chars()
                    .filter(c -> c == '\n')
                    .count();
            String word = span.textIn(text).stripTrailing();
            last = span.start() + word.length();
            lineHasCode &= breaks == 0;
            if (breaks > 1) {
                above.clear();
            }
            if (lexeme.kind() != Lexeme.Kind.COMMENT) {
                if (span.start() >= end && !word.equals(";")) {
                    return;
                }
                lineHasCode = true;
                remarkColumn = 0;
                take(lexeme, word);
            } else if (lineHasCode || (breaks == 1 && span.column() == remarkColumn)) {
                remarkColumn = span.column();
                if (span.start() > start) {
                    (span.start() >= end ? ofStatement : latest).add(word);
                }
            } else {
                remarkColumn = 0;
                above.add(word);
            }
        }
    }

    private void take(Lexeme lexeme, String word) {
        if (lexeme.span().start() == start) {
            ofStatement.add(prose(above));
        } else if (expectsDefinition) {
            boolean quoted = lexeme.kind() == Lexeme.Kind.QUOTED_NAME && word.length() > 1;
            Identifier name = new Identifier(
                    quoted
                            ? word.substring(1, word.length() - 1).replace("\"\"", "\"")
                            : word.toLowerCase(Locale.ROOT));
            latest = new ArrayList<>(List.of(prose(above)));
            ofDefinitions.putIfAbsent(name, latest);
        }
        above.clear();
        depth += word.equals("(") || word.equals("<") ? 1 : word.equals(")") || word.equals(">") ? -1 : 0;
        expectsDefinition = depth == 1 && (word.equals("(") || word.equals(","));
        if (depth == 0 && word.equalsIgnoreCase("with")) {
            latest = new ArrayList<>();
        }
    }

    private static String prose(List<String> comments) {
        if (comments.isEmpty()) {
            return "";
        }
        String lines = MARKS.matcher(comments.stream()
                        .filter(comment -> WaiverComment.parse(comment, 0).isEmpty())
                        .map(comment -> MARKS.matcher(comment).replaceAll(""))
                        .collect(joining("\n")))
                .replaceAll("");
        return NO_DESCRIPTION.matcher(lines).find() ? "" : lines.strip().replaceAll("\\s+", " ");
    }
}
