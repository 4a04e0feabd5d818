package keywright.text.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import keywright.language.cql.Cql;
import keywright.language.cql.grammar.CqlParser;
import keywright.language.types.Identifier;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.jspecify.annotations.Nullable;

/**
 * The context of the caret in an unfinished script: the word there, the statement around it, and the last USE before.
 */
final class Caret {
    private static final Set<Integer> BEFORE_TABLE =
            Set.of(CqlParser.FROM, CqlParser.INTO, CqlParser.UPDATE, CqlParser.ON, CqlParser.TABLE, CqlParser.COPY);
    private static final Set<Integer> TEXTS = Set.of(
            CqlParser.STRING,
            CqlParser.INTEGER,
            CqlParser.FLOAT,
            CqlParser.DURATION,
            CqlParser.BLOB,
            CqlParser.UUID,
            CqlParser.COMMENT,
            CqlParser.UNCLOSED_COMMENT,
            CqlParser.UNCLOSED_STRING);

    /** A table's name as the statement writes it. */
    record TableName(@Nullable Identifier keyspace, Identifier name) {}

    private final String script;
    private final int offset;
    private final List<Token> statement = new ArrayList<>();
    private int wordStart;
    private int wordEnd;
    private boolean inText;
    private @Nullable Identifier used;

    Caret(String script, int offset) {
        this.script = script;
        this.offset = offset;
        wordStart = offset;
        wordEnd = offset;
        TokenSource tokens = Cql.tokens(script);
        for (Token token = tokens.nextToken(); token.getType() != Token.EOF; token = tokens.nextToken()) {
            if (token.getType() == CqlParser.SEMICOLON && token.getStartIndex() >= offset) {
                break;
            }
            take(token);
        }
    }

    private void take(Token token) {
        int end = token.getStopIndex() + 1;
        if (token.getStartIndex() < offset && offset <= end) {
            if (isWord(token)) {
                wordStart = token.getStartIndex();
                wordEnd = token.getType() == CqlParser.UNCLOSED_NAME ? offset : end;
            } else {
                inText = offset < end || TEXTS.contains(token.getType());
            }
        }
        if (token.getType() == CqlParser.SEMICOLON) {
            if (statement.size() == 2 && statement.get(0).getType() == CqlParser.USE && isWord(statement.get(1))) {
                used = identifier(statement.get(1));
            }
            statement.clear();
        } else if (token.getChannel() == Token.DEFAULT_CHANNEL) {
            statement.add(token);
        }
    }

    /** Whether it is within a string, a number or a comment, where no word belongs. */
    boolean isInText() {
        return inText;
    }

    int wordStart() {
        return wordStart;
    }

    int wordEnd() {
        return wordEnd;
    }

    /** The part of the word that stands before the caret. */
    String typed() {
        return script.substring(wordStart, offset);
    }

    Optional<Identifier> usedKeyspace() {
        return Optional.ofNullable(used);
    }

    /** The name before the dot, if the word follows one. */
    Optional<Identifier> qualifier() {
        List<Token> before = beforeWord();
        int count = before.size();
        boolean dotted =
                count >= 2 && before.get(count - 1).getType() == CqlParser.DOT && isWord(before.get(count - 2));
        return dotted ? Optional.of(identifier(before.get(count - 2))) : Optional.empty();
    }

    /** The statement's tokens up to the word and its qualifier. */
    List<Token> beginning() {
        List<Token> before = beforeWord();
        return before.subList(0, before.size() - (qualifier().isPresent() ? 2 : 0));
    }

    /** The table that the statement names, before the caret or after it. */
    Optional<TableName> table() {
        for (int i = 1; i < statement.size(); i++) {
            boolean announced = BEFORE_TABLE.contains(statement.get(i - 1).getType())
                    || statement.get(i - 1).getType() == CqlParser.EXISTS;
            if (announced && isWord(statement.get(i)) && statement.get(i).getType() != CqlParser.IF) {
                Identifier first = identifier(statement.get(i));
                boolean qualified = i + 2 < statement.size()
                        && statement.get(i + 1).getType() == CqlParser.DOT
                        && isWord(statement.get(i + 2));
                return Optional.of(
                        qualified
                                ? new TableName(first, identifier(statement.get(i + 2)))
                                : new TableName(null, first));
            }
        }
        return Optional.empty();
    }

    /** The columns that the statement has defined so far, if it creates a table. */
    List<Identifier> definedColumns() {
        List<Token> before = beforeWord();
        String written = before.isEmpty() ? "" : script.substring(before.get(0).getStartIndex(), wordStart);
        return TokenClassifier.read(written).stream()
                .filter(word -> word.rule() == CqlParser.RULE_columnDefinition && word.type() != CqlParser.STATIC)
                .map(word -> identifier(word.textIn(written)))
                .toList();
    }

    private List<Token> beforeWord() {
        return statement.stream()
                .takeWhile(token -> token.getStartIndex() < wordStart)
                .toList();
    }

    private static boolean isWord(Token token) {
        int type = token.getType();
        return type == CqlParser.WORD
                || type == CqlParser.QUOTED_NAME
                || type == CqlParser.UNCLOSED_NAME
                || ExpectedTokens.isKeyword(type);
    }

    private static Identifier identifier(Token word) {
        return identifier(word.getText());
    }

    private static Identifier identifier(String word) {
        return word.startsWith("\"")
                ? new Identifier(word.replaceAll("^\"|\"$", "").replace("\"\"", "\""))
                : Identifier.unquoted(word);
    }
}
