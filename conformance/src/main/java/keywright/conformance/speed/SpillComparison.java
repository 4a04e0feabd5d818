package keywright.conformance.speed;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Analyzes a file in a heap that it does not fit, and compares the figures with those from a heap that it does. */
record SpillComparison(Launcher launcher, PrintStream out) {
    /** A file of 1.3 GB gets 512 MB. */
    private static final double HEAP_MEGABYTES_PER_BYTE = 512 / 1.34e9;

    private static final long SMALLEST_HEAP_MEGABYTES = 96;
    private static final double TOLERANCE = 0.02;
    private static final List<String> COUNTED = List.of(
            "/rows", "/overwrittenRows", "/partitions", "/bytes/total", "/bytes/max", "/bytes/p50", "/bytes/p99");

    private record Run(JsonNode tables, double seconds) {}

    void printHead() {
        out.println("\n| Data | File, MB | Heap, MB | Spilled | Keys | Seconds | In memory | Worst error of counts and"
                + " sizes | Of the size on disk | Of the forecast's largest |");
        out.println("| --- | ---: | ---: | --- |" + " ---: |".repeat(6));
    }

    /** Prints a line of the table, and fails if a count or a size is off. */
    void compare(DataShape shape, Path file) throws IOException, InterruptedException {
        long heap = Math.max(SMALLEST_HEAP_MEGABYTES, Math.round((double) Files.size(file) * HEAP_MEGABYTES_PER_BYTE));
        Run exact = analyze(shape, file, "");
        Run spilled = analyze(shape, file, "-Xmx" + heap + "m");
        if (exact.tables().get(0).has("estimates")) {
            throw new IOException(
                    file + " does not fit in this machine's memory, so there is nothing to compare with.");
        }
        Stream<String> largest = IntStream.range(0, 10).mapToObj(place -> "/largest/" + place + "/bytes");
        double error = worstError(
                exact, spilled, Stream.concat(COUNTED.stream(), largest).toList());
        out.printf(
                Locale.ROOT,
                "| %s | %,d | %,d | %s | %d | %.1f | %.1f | %.2f%% | %.1f%% | %.1f%% |%n",
                shape.name(),
                Files.size(file) / 1_000_000,
                heap,
                spilled.tables().get(0).has("estimates") ? "yes" : "no",
                shape.keys().size(),
                spilled.seconds(),
                exact.seconds(),
                100 * error,
                100 * worstError(exact, spilled, List.of("/bytes/onDisk")),
                100 * worstError(exact, spilled, List.of("/projected/maxBytes")));
        if (error > TOLERANCE) {
            throw new IOException("The figures of " + shape.name() + " differ from those in memory.");
        }
    }

    private Run analyze(DataShape shape, Path file, String javaOptions) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(
                List.of("analyze", file.toString(), "--time", DataShape.TIME, "--rate", "100", "--format", "json"));
        shape.keys().forEach(key -> arguments.addAll(List.of("--key", key.toString())));
        ProcessBuilder command = launcher.process(arguments);
        command.environment().put("KEYWRIGHT_OPTS", javaOptions);
        Stopwatch watch = new Stopwatch();
        Process process = command.start();
        byte[] printed = process.getInputStream().readAllBytes();
        if (process.waitFor() != 0) {
            throw new IOException("Analyzing " + file + " ended with status " + process.exitValue() + ".");
        }
        return new Run(new ObjectMapper().readTree(printed).required("tables"), watch.seconds());
    }

    /** A figure that the exact run lacks, as the tenth of three partitions is, counts as 0. */
    private static double worstError(Run exact, Run spilled, List<String> figures) {
        double worst = 0;
        for (int key = 0; key < exact.tables().size(); key++) {
            for (String figure : figures) {
                double truth = exact.tables().get(key).at(figure).asDouble();
                double found = spilled.tables().get(key).at(figure).asDouble();
                worst = Math.max(worst, Math.abs(found - truth) / Math.max(1, truth));
            }
        }
        return worst;
    }
}
