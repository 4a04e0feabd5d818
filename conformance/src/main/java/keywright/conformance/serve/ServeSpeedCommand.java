package keywright.conformance.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import keywright.conformance.node.CassandraNode;
import keywright.conformance.speed.Launcher;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times a test suite from a cold start, on {@code keywright serve} and on a real node, in turns. */
@Command(
        name = "serve-speed",
        showDefaultValues = true,
        description = "Time a suite of 30 tables from a cold start, on the server and on a real node.")
public final class ServeSpeedCommand implements Callable<Integer> {
    private static final Duration IDLE = Duration.ofSeconds(2);

    @Option(names = "--runs", description = "How often to run it on each. The medians are printed.")
    private int runs = 5;

    @Option(names = "--launcher", description = "The command that runs Keywright.")
    private Path command = Path.of(".", "keywright");

    /** Seconds until it listened, seconds of the suite, and the megabytes that were resident when it then was idle. */
    private record Run(double start, double suite, double idle) {
        double total() {
            return start + suite;
        }
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Launcher launcher = new Launcher(command);
        // The client's own start is no part of either.
        onKeywright(launcher);
        List<Run> served = new ArrayList<>();
        List<Run> real = new ArrayList<>();
        while (real.size() < runs) {
            served.add(onKeywright(launcher));
            real.add(onCassandra());
        }
        System.out.println("| | Keywright | Cassandra | Ratio |\n| --- | --- | --- | --- |");
        print("Until it listens, s", Run::start, served, real);
        print("The suite, s", Run::suite, served, real);
        print("Both together, s", Run::total, served, real);
        print("Idle afterwards, MB", Run::idle, served, real);
        return 0;
    }

    private static Run onKeywright(Launcher launcher) throws IOException, InterruptedException {
        long began = System.nanoTime();
        Process process = launcher.process(List.of("serve", "--port", "0"))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            String line = process.inputReader().readLine();
            if (line == null) {
                throw new IOException("keywright serve did not start.");
            }
            int port = Integer.parseInt(line.substring(line.lastIndexOf(':') + 1));
            return measure(secondsSince(began), CassandraNode.at(port), process.pid());
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    private static Run onCassandra() throws IOException, InterruptedException {
        long began = System.nanoTime();
        try (CassandraNode node = CassandraNode.startOwn("")) {
            return measure(secondsSince(began), node, node.pid());
        }
    }

    private static Run measure(double start, CassandraNode node, long pid) throws IOException, InterruptedException {
        long began = System.nanoTime();
        TableSuite.runOn(node);
        return new Run(start, secondsSince(began), idleMegabytes(pid));
    }

    private static double idleMegabytes(long pid) throws IOException, InterruptedException {
        Thread.sleep(IDLE.toMillis());
        Process ps = new ProcessBuilder("ps", "-o", "rss=", "-p", String.valueOf(pid)).start();
        return Long.parseLong(new String(ps.getInputStream().readAllBytes(), UTF_8).strip()) * 1024 / 1e6;
    }

    private static double secondsSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }

    private static void print(String name, ToDoubleFunction<Run> figure, List<Run> served, List<Run> real) {
        double ours = median(served, figure);
        double theirs = median(real, figure);
        System.out.printf(Locale.ROOT, "| %s | %.2f | %.2f | %.1f |%n", name, ours, theirs, theirs / ours);
    }

    private static double median(List<Run> all, ToDoubleFunction<Run> figure) {
        return all.stream().mapToDouble(figure).sorted().toArray()[all.size() / 2];
    }
}
