package keywright.conformance.node;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A small program of ours that calls Cassandra's classes. It is kept as text, since it compiles only on their class path.
 *
 * @param neighbour a class in whose package the text lies
 */
public record CassandraProgram(Class<?> neighbour, String name, List<String> javaOptions) {
    public CassandraProgram(Class<?> neighbour, String name) {
        this(neighbour, name, List.of());
    }

    /** The lines of its output that start with a word, without that word. */
    public List<String> run(String word, List<String> arguments) throws IOException, InterruptedException {
        try (ScratchFolder folder = new ScratchFolder();
                InputStream source = requireNonNull(neighbour.getResourceAsStream(name + ".java.txt"))) {
            Path program = folder.path().resolve(name + ".java");
            Files.copy(source, program);
            return CassandraNode.tool(Stream.of(javaOptions, List.of(program.toString()), arguments)
                            .flatMap(List::stream)
                            .toList())
                    .lines()
                    .filter(line -> line.startsWith(word + " "))
                    .map(line -> line.substring(word.length() + 1))
                    .toList();
        }
    }
}
