package keywright.conformance.speed;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import keywright.conformance.node.ScratchFolder;
import keywright.design.examples.Example;
import keywright.design.project.file.ProjectFile;

/** Times real windows from outside, by what they draw. Each run has a screen and settings of its own, as a first one has. */
record Launches(Launcher launcher, Path folder, PrintStream out) {
    private static final int RUNS = 5;
    private static final int MANY_TABLES = 500;

    void print() throws IOException, InterruptedException {
        out.println("\n| Launch | Each new picture, s |");
        out.println("| --- | --- |");
        time("A small JavaFX window", smallWindow());
        time("Keywright, to the start screen", launcher.process(List.of()));
        Path example = folder.resolve("example.keywright.json");
        ProjectFile.write(example, Example.CLOUD_AUDIT.project());
        time("Keywright, with the example", launcher.process(List.of(example.toString())));
        Path schema = Schemas.write(folder, MANY_TABLES);
        time("Keywright, with a script of " + MANY_TABLES + " tables", launcher.process(List.of(schema.toString())));
    }

    private ProcessBuilder smallWindow() throws IOException {
        Path source = folder.resolve("SmallWindow.java");
        try (InputStream text = requireNonNull(Launches.class.getResourceAsStream("SmallWindow.java.txt"))) {
            Files.copy(text, source);
        }
        List<String> path = new ArrayList<>(List.of(folder.toString()));
        try (Stream<Path> jars = Files.list(launcher.libraries())) {
            jars.filter(jar -> jar.getFileName().toString().startsWith("javafx-"))
                    .forEach(jar -> path.add(jar.toString()));
        }
        String classPath = String.join(File.pathSeparator, path);
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, "-cp", classPath, source.toString()) != 0) {
            throw new IOException("The small window does not compile.");
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new ProcessBuilder(java, "-cp", classPath, "SmallWindow").redirectError(ProcessBuilder.Redirect.DISCARD);
    }

    private void time(String name, ProcessBuilder program) throws IOException, InterruptedException {
        List<List<Double>> runs = new ArrayList<>();
        while (runs.size() < RUNS) {
            try (ScratchFolder own = new ScratchFolder();
                    Screen screen = new Screen(own.path())) {
                program.environment().put("XDG_CONFIG_HOME", own.path().toString());
                runs.add(screen.watch(program));
            }
        }
        runs.sort(comparing(Collections::max));
        String median = runs.get(RUNS / 2).stream()
                .map(seconds -> String.format(Locale.ROOT, "%.2f", seconds))
                .collect(joining(", "));
        out.println("| " + name + " | " + median + " |");
    }
}
