package keywright.text.assist;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import keywright.language.cql.Cql;
import keywright.language.cql.Lexeme.Kind;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.grammar.CqlParser;
import keywright.language.cql.tree.Batch;
import keywright.language.cql.tree.ShellCommand;

/**
 * Lays statements out alike: keywords in capitals, a column a line in a definition, and a clause a line in a statement
 * too long for one. It leaves alone what is malformed, what holds a comment, and whatever stands between statements.
 */
public final class Formatter {
    private static final int LONGEST_LINE = 80;
    private static final String INDENT = "    ";
    private static final Set<Integer> CLAUSES = Set.of(
            CqlParser.FROM,
            CqlParser.WHERE,
            CqlParser.GROUP,
            CqlParser.PER,
            CqlParser.ALLOW,
            CqlParser.SET,
            CqlParser.VALUES,
            CqlParser.USING);
    private static final Set<Integer> OPENERS =
            Set.of(CqlParser.OPEN_PAREN, CqlParser.OPEN_BRACKET, CqlParser.OPEN_BRACE, CqlParser.DOT);
    private static final Set<Integer> CLOSERS = Set.of(
            CqlParser.CLOSE_PAREN,
            CqlParser.CLOSE_BRACKET,
            CqlParser.CLOSE_BRACE,
            CqlParser.DOT,
            CqlParser.COMMA,
            CqlParser.SEMICOLON);
    private static final Set<Integer> TIGHT_BRACKET_RULES =
            Set.of(CqlParser.RULE_accessor, CqlParser.RULE_target, CqlParser.RULE_indexed, CqlParser.RULE_signature);

    private final String source;
    private final List<ClassifiedToken> words;
    private final boolean batch;

    private Formatter(String source, boolean batch) {
        this.source = source;
        this.words = TokenClassifier.read(source);
        this.batch = batch;
    }

    public static String format(String script) {
        StringBuilder formatted = new StringBuilder();
        int copied = 0;
        for (ParsedStatement parsed : Cql.parse(script)) {
            String between = script.substring(copied, parsed.span().start());
            formatted.append(between.matches(" *; *") && copied > 0 ? ";\n" : between);
            String text = parsed.span().textIn(script);
            formatted.append(
                    parsed instanceof ParsedStatement.Valid valid && !(valid.statement() instanceof ShellCommand)
                            ? new Formatter(text, valid.statement() instanceof Batch).statement()
                            : text);
            copied = parsed.span().end();
        }
        return formatted.append(script, copied, script.length()).toString();
    }

    private String statement() {
        if (words.stream().anyMatch(word -> word.kind() == Kind.COMMENT)) {
            return source;
        }
        String laidOut = layOut(false);
        if (!batch && laidOut.lines().anyMatch(line -> line.length() > LONGEST_LINE)) {
            laidOut = layOut(true);
        }
        // Taking a space away can join two tokens into another, as in "- 1".
        return types(laidOut).equals(types(source)) ? laidOut : source;
    }

    private static List<Integer> types(String text) {
        return TokenClassifier.read(text).stream().map(ClassifiedToken::type).toList();
    }

    private String layOut(boolean clausePerLine) {
        StringBuilder text = new StringBuilder(spelled(words.get(0)));
        for (int i = 1; i < words.size(); i++) {
            ClassifiedToken before = words.get(i - 1);
            ClassifiedToken word = words.get(i);
            if (startsItem(before, word) || (clausePerLine && continuesClause(word))) {
                text.append('\n').append(INDENT);
            } else if (endsItems(word) || (clausePerLine && startsClause(before, word))) {
                text.append('\n');
            } else if (!touch(before, word)) {
                text.append(' ');
            }
            text.append(spelled(word));
        }
        return text.toString();
    }

    private String spelled(ClassifiedToken word) {
        String text = word.textIn(source);
        if (word.kind() == Kind.KEYWORD) {
            boolean value = word.rule() == CqlParser.RULE_constant || word.rule() == CqlParser.RULE_primary;
            return value && word.type() != CqlParser.CAST && word.type() != CqlParser.AS
                    ? text
                    : text.toUpperCase(Locale.ROOT);
        }
        return word.kind() == Kind.TYPE && !text.startsWith("\"") ? text.toLowerCase(Locale.ROOT) : text;
    }

    /** Whether the word begins a column of a table, a field of a type, or a statement of a batch. */
    private boolean startsItem(ClassifiedToken before, ClassifiedToken word) {
        if (batch) {
            return word.type() == CqlParser.INSERT
                    || word.type() == CqlParser.UPDATE
                    || word.type() == CqlParser.DELETE;
        }
        return isDefinitionMark(before) && before.type() != CqlParser.CLOSE_PAREN && !endsItems(word);
    }

    private boolean endsItems(ClassifiedToken word) {
        return word.type() == CqlParser.APPLY || (isDefinitionMark(word) && word.type() == CqlParser.CLOSE_PAREN);
    }

    /** Whether the word is a bracket or a comma of the list in CREATE TABLE or CREATE TYPE. */
    private boolean isDefinitionMark(ClassifiedToken word) {
        if (word.kind() != Kind.SYMBOL || word.rule() != CqlParser.RULE_schemaChange) {
            return false;
        }
        return words.get(1).rule() == CqlParser.RULE_tableWord || words.get(1).type() == CqlParser.TYPE;
    }

    private static boolean continuesClause(ClassifiedToken word) {
        return word.type() == CqlParser.AND && word.rule() != CqlParser.RULE_using;
    }

    private boolean startsClause(ClassifiedToken before, ClassifiedToken word) {
        if (word.kind() != Kind.KEYWORD || before.type() == CqlParser.DELETE) {
            return false;
        }
        return switch (word.type()) {
            case CqlParser.ORDER -> word.rule() == CqlParser.RULE_orderBy;
            case CqlParser.LIMIT -> before.type() != CqlParser.PARTITION;
            case CqlParser.PRIMARY -> words.get(1).type() == CqlParser.MATERIALIZED;
            case CqlParser.IF -> words.get(0).rule() != CqlParser.RULE_schemaChange;
            case CqlParser.WITH -> word.rule() == CqlParser.RULE_schemaChange;
            default -> CLAUSES.contains(word.type()) && word.rule() != CqlParser.RULE_indexed;
        };
    }

    /** Whether no space goes between the two. */
    private static boolean touch(ClassifiedToken before, ClassifiedToken word) {
        if (OPENERS.contains(before.type()) || CLOSERS.contains(word.type())) {
            return true;
        }
        if (before.rule() == CqlParser.RULE_type && before.type() == CqlParser.LT) {
            return true;
        }
        return switch (word.type()) {
            case CqlParser.LT, CqlParser.GT -> word.rule() == CqlParser.RULE_type;
            case CqlParser.COLON -> word.kind() != Kind.MARKER;
            case CqlParser.OPEN_BRACKET ->
                TIGHT_BRACKET_RULES.contains(word.rule()) || word.rule() == CqlParser.RULE_relation;
            case CqlParser.OPEN_PAREN ->
                TIGHT_BRACKET_RULES.contains(word.rule())
                        || before.rule() == CqlParser.RULE_functionName
                        || before.type() == CqlParser.TOKEN
                        || before.type() == CqlParser.CAST;
            default ->
                (before.type() == CqlParser.COLON && before.kind() == Kind.MARKER)
                        || (before.rule() == CqlParser.RULE_operand && word.kind() == Kind.NAME);
        };
    }
}
