package keywright.text.shape;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import keywright.language.cql.Cql;
import keywright.language.cql.Lexeme;
import keywright.language.diagnostics.Span;
import keywright.text.shape.Substitutions.Substitution;

/** Copies a statement word by word, with its substitutions made, into the two texts of a {@link StatementShape}. */
final class ShapeWriter {
    private final StringBuilder cql = new StringBuilder();
    private final StringBuilder key = new StringBuilder();
    private int copiedUpTo;

    private ShapeWriter(int start) {
        copiedUpTo = start;
    }

    /** The substitutions are in the order of the text, and do not overlap. */
    static StatementShape write(Span statement, String source, List<Substitution> substitutions) {
        ShapeWriter writer = new ShapeWriter(statement.start());
        Deque<Substitution> pending = new ArrayDeque<>(substitutions);
        String text = statement.textIn(source);
        for (Lexeme lexeme : Cql.lexemes(text)) {
            int start = statement.start() + lexeme.span().start();
            int end = statement.start() + lexeme.span().end();
            if (lexeme.kind() == Lexeme.Kind.COMMENT || end <= writer.copiedUpTo) {
                continue;
            }
            if (!pending.isEmpty() && pending.getFirst().span().start() < end) {
                Substitution next = pending.removeFirst();
                writer.append(start, next.span().end(), next.inCql(), next.inKey());
            } else {
                String word = lexeme.span().textIn(text);
                boolean quoted = lexeme.kind() == Lexeme.Kind.QUOTED_NAME;
                writer.append(start, end, word, quoted ? word : word.toLowerCase(Locale.ROOT));
            }
        }
        return new StatementShape(writer.cql.toString(), writer.key.toString());
    }

    private void append(int start, int end, String inCql, String inKey) {
        if (start > copiedUpTo) {
            cql.append(' ');
        }
        cql.append(inCql);
        key.append(inKey).append(' ');
        copiedUpTo = end;
    }
}
