package keywright.conformance.speed;

import static java.util.stream.Collectors.joining;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * A kind of data, and the keys to try on it. Its column {@value #TIME} tells when each record was written.
 *
 * @param keys the first has no derived part
 */
record DataShape(String name, Exporter exporter, List<Field> fields, List<TimedKey> keys, Source source) {
    static final String TIME = "at";

    /** A column, with its type in CQL. */
    record Field(String name, String type) {

        /** From definitions such as {@code tenant text, at timestamp}. */
        static List<Field> all(String definitions) {
            return Stream.of(definitions.split(", ")).map(Field::of).toList();
        }

        static Field of(String definition) {
            String[] parts = definition.split(" ", 2);
            return new Field(parts[0], parts[1]);
        }
    }

    /** Starts a seeded run of records. They must be asked for in order. */
    interface Source {
        IntFunction<String> lines(int records, long seed);
    }

    /** The columns as {@code CREATE TABLE} lists them. */
    String definitions() {
        return fields.stream().map(field -> field.name() + " " + field.type()).collect(joining(", "));
    }

    Path write(Path folder, int records, long seed) throws IOException {
        Path file = folder.resolve(name + ".csv");
        IntFunction<String> lines = source.lines(records, seed);
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            out.write(fields.stream()
                    .map(field -> exporter.field(field.name()))
                    .collect(joining(",", exporter.byteOrderMark(), exporter.lineEnd())));
            for (int record = 0; record < records; record++) {
                out.write(lines.apply(record) + exporter.lineEnd());
            }
        }
        return file;
    }
}
