package keywright.conformance.script;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import keywright.conformance.database.Answer;
import keywright.conformance.database.Database;

/**
 * Statements, each followed by Cassandra's answer in comments that begin with {@code -->}. It is still plain CQL.
 *
 * @param ending the lines after the last answer
 */
public record Script(List<ScriptStep> steps, List<String> ending) {
    public static Script read(Path file) throws IOException {
        try {
            return ScriptReader.read(Files.readAllLines(file));
        } catch (IllegalArgumentException mistake) {
            throw new IOException(file + ": " + mistake.getMessage(), mistake);
        }
    }

    /** A script's file, or the scripts anywhere under a folder. */
    public static List<Path> find(Path fileOrFolder) throws IOException {
        try (Stream<Path> files = Files.walk(fileOrFolder)) {
            return files.filter(file -> file.toString().endsWith(".cql"))
                    .sorted()
                    .toList();
        }
    }

    public void write(Path file) throws IOException {
        Files.writeString(file, text());
    }

    public String text() {
        List<String> lines = new ArrayList<>();
        for (ScriptStep step : steps) {
            lines.addAll(step.text());
            step.recorded().forEach(line -> lines.add(ScriptStep.ANSWER + line));
        }
        lines.addAll(ending);
        return String.join("\n", lines) + "\n";
    }

    /** This script with a database's answers in place of those that it has. */
    public Script record(Database database, BiConsumer<ScriptStep, Answer> observer) {
        List<ScriptStep> recorded = new ArrayList<>();
        for (ScriptStep step : steps) {
            Answer answer = step.runOn(database);
            observer.accept(step, answer);
            recorded.add(step.withRecorded(answer));
        }
        return new Script(recorded, ending);
    }

    /** Runs every statement, and gives those whose answers are not as recorded. */
    public List<Disagreement> replay(Database database) {
        List<Disagreement> disagreements = new ArrayList<>();
        for (ScriptStep step : steps) {
            Answer answer = step.runOn(database);
            if (!step.accepts(answer)) {
                disagreements.add(new Disagreement(step, answer));
            }
        }
        return disagreements;
    }
}
