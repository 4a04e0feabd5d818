package keywright.conformance.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import keywright.conformance.node.ScratchFolder;
import keywright.conformance.speed.Launcher;
import keywright.design.project.Project;
import keywright.design.project.file.ProjectFile;

/** The wall time of the whole {@code run} command, from the start of its process, for a script of INSERTs. */
public final class ScriptTimes {
    private ScriptTimes() {}

    public static List<String> measure(Launcher launcher, int rows) throws IOException, InterruptedException {
        try (ScratchFolder folder = new ScratchFolder()) {
            String script = Files.write(folder.path().resolve("inserts.cql"), script(rows))
                    .toString();
            Path project = folder.path().resolve("speed.keywright.json");
            ProjectFile.write(project, Project.EMPTY);

            double inMemory = launcher.seconds(List.of("run", script));
            double durable = launcher.seconds(List.of("run", script, "--project", project.toString()));
            return List.of(
                    String.format(Locale.ROOT, "run, %,d INSERTs: %.1f s", rows, inMemory),
                    String.format(Locale.ROOT, "run --project, %,d INSERTs: %.1f s", rows, durable));
        }
    }

    private static List<String> script(int rows) {
        List<String> lines = new ArrayList<>();
        TimedTable.SCHEMA.forEach(statement -> lines.add(statement + ";"));
        for (int row = 0; row < rows; row++) {
            lines.add(TimedTable.INSERT + "(" + TimedTable.sensor(row, rows) + ", " + row + ", '" + TimedTable.note(row)
                    + "');");
        }
        return lines;
    }
}
