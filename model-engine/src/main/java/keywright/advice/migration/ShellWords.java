package keywright.advice.migration;

import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a command so that a POSIX shell takes each of its words as it is. */
final class ShellWords {
    private static final Pattern PLAIN = Pattern.compile("[\\w./:=,-]+");

    private ShellWords() {}

    static String join(String... words) {
        return Stream.of(words)
                .map(word -> PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(joining(" "));
    }
}
