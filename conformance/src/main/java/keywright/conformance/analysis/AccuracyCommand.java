package keywright.conformance.analysis;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import keywright.analysis.findings.check.Phrases;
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
        return comparisons.stream().allMatch(each -> each.predicted().equals(each.counted())) ? 0 : 1;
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

    @Command(description = "Compare projections from two samples with the whole of a log.")
    int projection(
            @Option(names = "--records", defaultValue = "10000000") int records,
            @Option(names = "--seed", defaultValue = "1") long seed)
            throws IOException {
        List<ProjectionComparison> comparisons = ProjectionComparison.run(records, seed);
        System.out.println("| Primary key | Largest partition | From a hundredth of the rows | From the first tenth |");
        System.out.println("| --- | ---: | ---: | ---: |");
        for (ProjectionComparison each : comparisons) {
            printRow(
                    "`" + each.key() + "`",
                    each.whole().toString(),
                    outcome(each, each.fromOnePercent()),
                    outcome(each, each.fromFirstTenth()));
        }
        return comparisons.stream()
                        .allMatch(each -> each.holds(each.fromOnePercent()) && each.holds(each.fromFirstTenth()))
                ? 0
                : 1;
    }

    private static String outcome(ProjectionComparison comparison, Estimate estimate) {
        return Phrases.bytes(estimate) + " (" + signed(comparison.error(estimate), 1)
                + (comparison.holds(estimate) ? ")" : ", a miss)");
    }

    private static void printRow(String... cells) {
        System.out.println("| " + String.join(" | ", cells) + " |");
    }

    private static String signed(double share, int decimals) {
        return String.format(Locale.ROOT, "%+." + decimals + "f%%", 100 * share);
    }
}
