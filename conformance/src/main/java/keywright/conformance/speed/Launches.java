package keywright.conformance.speed;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import keywright.conformance.node.ScratchFolder;
import keywright.design.examples.Example;
import keywright.design.project.file.ProjectFile;

/** Times real windows from outside, by what they draw. Each run has a screen and settings of its own, as a first one has. */
record Launches(Launcher launcher, Path folder, PrintStream out) {
    private static final int RUNS = 5;
    private static final int MANY_TABLES = 500;

    /** The medians of some runs, in seconds. */
    private record Timing(double usable, OptionalDouble charts) {}

    void print() throws IOException, InterruptedException {
        out.println("\n| Launch | Usable, s | Times the small window | Charts, s |");
        out.println("| --- | ---: | ---: | ---: |");
        Timing small = timeWindow(smallWindow());
        print("A small JavaFX window", small, small);
        print("Keywright, to the start screen", timeWindow(launcher.process(List.of())), small);
        Path example = folder.resolve("example.keywright.json");
        ProjectFile.write(example, Example.CLOUD_AUDIT.project());
        print("Keywright, with the example", timeProject(example), small);
        Path schema = Schemas.write(folder, MANY_TABLES);
        print("Keywright, with a script of " + MANY_TABLES + " tables", timeProject(schema), small);
    }

    private void print(String name, Timing timing, Timing small) {
        String charts = timing.charts().isPresent()
                ? String.format(Locale.ROOT, "%.2f", timing.charts().getAsDouble())
                : "";
        out.printf(
                Locale.ROOT,
                "| %s | %.2f | %.1f | %s |%n",
                name,
                timing.usable(),
                timing.usable() / small.usable(),
                charts);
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

    private static Timing timeWindow(ProcessBuilder program) throws IOException, InterruptedException {
        return new Timing(median(runs(program), ScreenArea.WHOLE), OptionalDouble.empty());
    }

    private Timing timeProject(Path file) throws IOException, InterruptedException {
        List<Map<ScreenArea, Double>> runs = runs(launcher.process(List.of(file.toString())));
        return new Timing(median(runs, ScreenArea.PALETTE), OptionalDouble.of(median(runs, ScreenArea.CHARTS)));
    }

    private static List<Map<ScreenArea, Double>> runs(ProcessBuilder program) throws IOException, InterruptedException {
        List<Map<ScreenArea, Double>> runs = new ArrayList<>();
        while (runs.size() < RUNS) {
            try (ScratchFolder own = new ScratchFolder();
                    Screen screen = new Screen(own.path())) {
                program.environment().put("XDG_CONFIG_HOME", own.path().toString());
                runs.add(screen.watch(program));
            }
        }
        return runs;
    }

    private static double median(List<Map<ScreenArea, Double>> runs, ScreenArea area) {
        return runs.stream()
                .map(drawn -> requireNonNull(drawn.get(area), () -> "Nothing was drawn in " + area))
                .sorted()
                .toList()
                .get(runs.size() / 2);
    }
}
