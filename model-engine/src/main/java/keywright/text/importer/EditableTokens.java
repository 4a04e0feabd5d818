package keywright.text.importer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import keywright.language.cql.Cql;
import keywright.language.cql.Lexeme;

/** A statement as a list of tokens that can be edited, for what the grammar of Cassandra 5.0 cannot read. */
final class EditableTokens {
    private final List<String> words = new ArrayList<>();
    private boolean changed;

    /** The words from one index up to another. */
    record Range(int from, int to) {
        int size() {
            return to - from;
        }
    }

    EditableTokens(String statement) {
        for (Lexeme lexeme : Cql.lexemes(statement)) {
            if (lexeme.kind() != Lexeme.Kind.COMMENT) {
                words.add(lexeme.span().textIn(statement));
            }
        }
    }

    int size() {
        return words.size();
    }

    boolean isChanged() {
        return changed;
    }

    /** The word as written; empty outside the statement. */
    String get(int index) {
        return index >= 0 && index < words.size() ? words.get(index) : "";
    }

    String capitals(int index) {
        return get(index).toUpperCase(Locale.ROOT);
    }

    /** Whether these words, in any letter case, start at the index. */
    boolean has(int index, String... phrase) {
        for (int i = 0; i < phrase.length; i++) {
            if (!get(index + i).equalsIgnoreCase(phrase[i])) {
                return false;
            }
        }
        return true;
    }

    /** Where the phrase first stands in the range, outside any brackets that open there; -1 if nowhere. */
    int find(Range range, String... phrase) {
        for (int i = range.from; i < range.to; i = after(i)) {
            if (has(i, phrase)) {
                return i;
            }
        }
        return -1;
    }

    int find(String... phrase) {
        return find(from(0), phrase);
    }

    Range from(int index) {
        return new Range(index, words.size());
    }

    /** The words between the bracket at the index and the one that closes it, or else the end. */
    Range inside(int open) {
        int from = Math.min(open + 1, words.size());
        int end = Math.min(after(open), words.size());
        boolean closed = IntStream.range(open, end).map(this::nesting).sum() == 0;
        return new Range(from, Math.max(from, closed ? end - 1 : end));
    }

    /** The index after this word or, if it opens a bracket, after the one that closes it. */
    int after(int index) {
        int depth = 0;
        int at = index;
        do {
            depth += nesting(at++);
        } while (depth > 0 && at < words.size());
        return at;
    }

    private int nesting(int index) {
        return switch (get(index)) {
            case "(", "{", "[" -> 1;
            case ")", "}", "]" -> -1;
            default -> 0;
        };
    }

    /** Whether this is the angle bracket that follows the name of a type with parameters. */
    boolean opensType(int index) {
        return has(index, "<")
                && Set.of("MAP", "TUPLE", "VECTOR", "LIST", "SET", "FROZEN").contains(capitals(index - 1));
    }

    /** The parts between separators, the last part first, so that editing one leaves the rest where they are. */
    List<Range> splitBackwards(Range range, String separator) {
        Deque<Range> parts = new ArrayDeque<>();
        int start = range.from;
        int openTypes = 0;
        for (int i = range.from; i < range.to; i = after(i)) {
            if (opensType(i)) {
                openTypes++;
            } else if (has(i, ">") && openTypes > 0) {
                openTypes--;
            } else if (openTypes == 0 && has(i, separator)) {
                parts.push(new Range(start, i));
                start = i + 1;
            }
        }
        parts.push(new Range(start, range.to));
        return List.copyOf(parts);
    }

    void replace(Range range, String... replacement) {
        List<String> part = words.subList(range.from, Math.min(range.to, words.size()));
        part.clear();
        part.addAll(List.of(replacement));
        changed = true;
    }

    void set(int index, String word) {
        replace(new Range(index, index + 1), word);
    }

    String text(Range range) {
        return String.join(" ", words.subList(range.from, range.to));
    }

    @Override
    public String toString() {
        return text(from(0));
    }
}
