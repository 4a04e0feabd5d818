package keywright.conformance.analysis;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import keywright.analysis.partition.Estimate;
import keywright.language.diagnostics.Amounts;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Each check prints its figures as Markdown, and ends with status 1 if it misses its mark. */
@Command(name = "accuracy", description = "Hold the analysis against what it models.")
public final class AccuracyCommand {
    private static final double SIZE_TOLERANCE = 0.01;

    @Command(description = "Compare partition sizes with sstablepartitions, on a node of its own.")
    int sizes(@Option(names = "--records", defaultValue = "3000", description = "For each table.") int records)
            throws IOException, InterruptedException {
        List<SizeComparison> comparisons = SizeComparison.run(records);
        System.out.println(
                "| Shape | Partitions | Bytes | Error in the total | Worst error in a partition | Textbook formula |");
        System.out.println("| --- | ---: | ---: | ---: | ---: | ---: |");
        for (SizeComparison each : comparisons) {
            printRow(
                    each.shape().replace('_', ' '),
                    Amounts.count(each.partitions()),
                    Amounts.count(each.bytes()),
                    signed(each.totalError(), 2),
                    signed(each.worstError(), 2),
                    signed(each.textbookError(), 0));
        }
        return comparisons.stream()
                        .allMatch(each -> Math.abs(each.totalError()) <= SIZE_TOLERANCE
                                && Math.abs(each.worstError()) <= SIZE_TOLERANCE)
                ? 0
                : 1;
    }

    @Command(description = "Compare bytes on disk with the files of a node of its own.")
    int disk(
            @Option(names = "--records", defaultValue = "10000", description = "The first so many of each log.")
                    int records,
            @Parameters(
                            arity = "1..*",
                            paramLabel = "LOG",
                            description = "Data files whose columns are a time, an id, a key, and others.")
                    List<Path> logs)
            throws IOException, InterruptedException {
        List<DiskComparison> comparisons = DiskComparison.run(logs, records);
        System.out.println("| Log | Partitions | Files | Bytes | Error |");
        System.out.println("| --- | --- | --- | ---: | ---: |");
        comparisons.forEach(each ->
                printRow(each.log(), each.shape(), each.files(), Amounts.count(each.real()), signed(each.error(), 1)));
        return comparisons.stream().allMatch(DiskComparison::holds) ? 0 : 1;
    }

    @Command(description = "Compare replica operations with the counters of three nodes of its own.")
    int operations() throws IOException, InterruptedException {
        List<OperationComparison> comparisons = OperationComparison.run();
        System.out.println("| Statement | Level | Reads | Counted | Writes | Counted |");
        System.out.println("| --- | --- | ---: | ---: | ---: | ---: |");
        for (OperationComparison each : comparisons) {
            printRow(
                    each.kind(),
                    each.level().name(),
                    Amounts.brief(each.predicted().reads()),
                    Amounts.brief(each.counted().reads()),
                    Amounts.brief(each.predicted().writes()),
                    Amounts.brief(each.counted().writes()));
        }
        return comparisons.stream().allMatch(OperationComparison::holds) ? 0 : 1;
    }

    @Command(description = "Compare replicas with Cassandra's placement classes.")
    int replicas(@Option(names = "--rings", defaultValue = "500") int rings) throws IOException, InterruptedException {
        ReplicaComparison comparison = ReplicaComparison.run(rings, 1);
        comparison.differences().forEach(System.out::println);
        System.out.println(
                Amounts.count(comparison.tokens(), "token") + " on " + Amounts.count(comparison.rings(), "ring") + ": "
                        + Amounts.count(comparison.differences().size(), "difference"));
        return comparison.differences().isEmpty() ? 0 : 1;
    }

    @Command(description = "Forecast each CSV log in a folder from parts of it, and compare with the whole.")
    int backtest(
            @Parameters(paramLabel = "FOLDER") Path folder,
            @Option(names = "--seed", defaultValue = "1", description = "Chooses the random parts.") long seed,
            @Option(names = "--each", description = "Also print every forecast.") boolean each)
            throws IOException {
        List<Backtest.Trial> trials = new ArrayList<>();
        for (Path log : logsIn(folder)) {
            trials.addAll(Backtest.run(log, seed));
        }
        BacktestScore all = new BacktestScore(trials);
        System.out.println(BacktestScore.HEADER);
        for (EventLog.Part part : EventLog.Part.values()) {
            if (part == EventLog.Part.TENTH_OF_USERS) {
                System.out.println(all.ofRecords().row("Those three together"));
            }
            if (part != EventLog.Part.WHOLE) {
                System.out.println(all.from(part).row(part.label));
            }
        }
        System.out.println("\nA whole log forecasts itself within " + Amounts.percent(all.worstOnItself()) + ".\n");
        System.out.println(BacktestScore.HEADER);
        trials.stream()
                .map(Backtest.Trial::log)
                .distinct()
                .forEach(log -> System.out.println(
                        all.ofRecords().only(trial -> trial.log().equals(log)).row(log)));
        if (each) {
            print(trials);
        }
        return all.meetsTargets() ? 0 : 1;
    }

    private static List<Path> logsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> logs = files.filter(file -> file.toString().endsWith(".csv"))
                    .sorted()
                    .toList();
            if (logs.isEmpty()) {
                throw new IOException(folder + " holds no .csv file.");
            }
            return logs;
        }
    }

    private static void print(List<Backtest.Trial> trials) {
        System.out.println("\n| Log | Key | Forecast from | Bytes | Forecast | Low | High |");
        System.out.println("| --- | --- | --- | ---: | ---: | ---: | ---: |");
        for (Backtest.Trial trial : trials) {
            Estimate forecast = trial.forecast();
            printRow(
                    trial.log(),
                    trial.key(),
                    trial.part().label,
                    Amounts.count(Math.round(trial.truth())),
                    Amounts.count(forecast.rounded()),
                    Amounts.count(Math.round(forecast.low())),
                    Amounts.count(Math.round(forecast.high())));
        }
    }

    private static void printRow(String... cells) {
        System.out.println("| " + String.join(" | ", cells) + " |");
    }

    private static String signed(double share, int decimals) {
        return String.format(Locale.ROOT, "%+." + decimals + "f%%", 100 * share);
    }
}
