package keywright.app.ui.sentence;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Words with blanks between them.
 *
 * @param words the text before each blank, and after the last
 */
public record Sentence(Role role, List<String> words, List<Blank> blanks) {
    /** What a sentence is for, which decides how it looks. */
    public enum Role {
        STATEMENT,
        DETAIL,
        HEADING,
        NOTE,
        PROBLEM
    }

    public Sentence {
        words = List.copyOf(words);
        blanks = List.copyOf(blanks);
    }

    /**
     * A statement such as {@code of("Each {} is kept {}", name, blank)}. An argument that is a {@link Blank} can be
     * edited; any other is plain text.
     */
    public static Sentence of(String template, Object... arguments) {
        String[] pieces = template.split("\\{}", -1);
        if (pieces.length != arguments.length + 1) {
            throw new IllegalArgumentException(arguments.length + " arguments for " + template);
        }
        List<String> words = new ArrayList<>();
        List<Blank> blanks = new ArrayList<>();
        StringBuilder run = new StringBuilder(pieces[0]);
        for (int index = 0; index < arguments.length; index++) {
            if (arguments[index] instanceof Blank blank) {
                blanks.add(blank);
                words.add(run.toString());
                run.setLength(0);
            } else {
                run.append(arguments[index]);
            }
            run.append(pieces[index + 1]);
        }
        words.add(run.toString());
        return new Sentence(Role.STATEMENT, words, blanks);
    }

    public static Sentence heading(String text) {
        return new Sentence(Role.HEADING, List.of(text.toUpperCase(Locale.ROOT)), List.of());
    }

    public static Sentence note(String text) {
        return new Sentence(Role.NOTE, List.of(text), List.of());
    }

    public static Sentence problem(String text) {
        return new Sentence(Role.PROBLEM, List.of(text), List.of());
    }

    /** The same, set in under the sentence before it. */
    public Sentence asDetail() {
        return new Sentence(Role.DETAIL, words, blanks);
    }

    /** As it reads, with each blank in square brackets. */
    @Override
    public String toString() {
        return IntStream.range(0, blanks.size())
                .mapToObj(index -> "[" + blanks.get(index).shown() + "]" + words.get(index + 1))
                .collect(joining("", words.get(0), ""));
    }
}
