package keywright.app.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.forecast.KeyMetrics;
import keywright.analysis.forecast.SampleReading;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.PartitionSizes;
import keywright.analysis.partition.PartitionSpread;
import keywright.analysis.partition.TableAnalysis;
import keywright.data.model.Sample;
import keywright.language.diagnostics.Amounts;
import keywright.storage.ByteSize;

/** {@code analyze}, for people to read. */
final class AnalysisText {
    private static final String MARGIN = "  ";
    private static final int NAMED_PARTITIONS = 5;

    private final PrintWriter out;
    private final boolean withNotes;

    AnalysisText(PrintWriter out, boolean withNotes) {
        this.out = out;
        this.withNotes = withNotes;
    }

    void print(AnalysisReport report) {
        report.entries().forEach(this::print);
        for (AnalysisReport.Named other : report.others()) {
            if (isShown(other.finding())) {
                out.println(
                        FindingText.of(other.table().map(table -> table + ": ").orElse(""), other.finding()));
                out.println();
            }
        }
        printFolded(
                "", report.others().stream().map(AnalysisReport.Named::finding).toList());
        if (report.entries().size() > 1) {
            compare(report.entries());
        }
    }

    private void print(AnalysisReport.Entry entry) {
        out.println(AlignedTable.printable(entry.table().qualifiedName() + "  " + entry.key()));
        entry.report().analysis().ifPresent(this::print);
        entry.report().forecast().ifPresent(this::print);
        out.println();
        entry.report().spread().ifPresent(this::printLargest);
        out.println();
        if (entry.findings().isEmpty()) {
            out.println(MARGIN + "No findings.");
        }
        entry.findings().stream()
                .filter(this::isShown)
                .forEach(finding -> out.println(FindingText.of(MARGIN, finding)));
        printFolded(MARGIN, entry.findings());
        out.println();
    }

    private void print(TableAnalysis analysis) {
        fact(
                "Rows",
                Amounts.count(analysis.rows()) + " from " + Amounts.count(analysis.sourceRows(), "record") + ", "
                        + Amounts.count(analysis.overwrites().rows()) + " overwritten");
        print(analysis.spread());
        if (analysis.heat().basis() == Basis.ESTIMATED) {
            fact(
                    "Estimated",
                    "the peak of writes, from "
                            + Amounts.count(analysis.sampledRecords().orElseThrow(), "record")
                            + " in memory; rows, partitions and sizes are exact");
        }
    }

    private void print(PartitionSpread spread) {
        PartitionSizes sizes = spread.sizes();
        fact(
                "Partitions",
                Amounts.count(spread.partitions()) + ": median " + sizes.p50() + ", 99th percentile " + sizes.p99()
                        + ", largest " + sizes.max() + ", in all " + sizes.total());
        fact(
                "Nodes",
                spread.nodes().size() + ": the busiest takes " + Amounts.multiple(spread.peakNodeLoad())
                        + " the mean of writes at its peak");
    }

    private void print(TableForecast forecast) {
        Estimate largest = forecast.largest().bytes();
        if (!forecast.sampled()) {
            fact(
                    "Rows",
                    Amounts.count(forecast.rows().rounded()) + " in production, with "
                            + Amounts.percent(forecast.collidingShare().value()) + " of writes overwritten");
            print(forecast.spread());
        }
        fact(
                "Production",
                "after " + Amounts.duration(forecast.horizon()) + ", largest partition " + Phrases.bytes(largest) + " ("
                        + largest.basis() + "), in all " + forecast.sizes().total() + " ("
                        + forecast.totalBytes().basis() + ")");
        if (largest.isRange()) {
            fact("Likeliest", "largest partition " + new ByteSize(largest.rounded()));
        }
        forecast.reading().ifPresent(this::print);
    }

    private void print(SampleReading reading) {
        fact("Reading", AlignedTable.printable(reading.sentence()));
        reading.open()
                .map(values -> values.question().text() + " Say --count "
                        + values.key().part() + "=N"
                        + (reading.coverage() == Sample.Coverage.RANDOM ? "." : ", or --sampled for the same ones."))
                .ifPresent(question -> fact("Question", AlignedTable.printable(question)));
    }

    private boolean isShown(Finding finding) {
        return withNotes || !finding.isNote();
    }

    private void printFolded(String margin, List<Finding> findings) {
        long folded = findings.stream().filter(finding -> !isShown(finding)).count();
        if (folded > 0) {
            out.println(margin + FindingText.folded(folded));
        }
    }

    private void fact(String name, String text) {
        out.printf("%s%-12s%s%n", MARGIN, name, text);
    }

    private void printLargest(PartitionSpread analysis) {
        AlignedTable table = new AlignedTable(List.of("largest partitions", "rows", "size", "share", "token"));
        double total = (double) Math.max(1, analysis.sizes().total().bytes());
        analysis.largest().stream()
                .limit(NAMED_PARTITIONS)
                .forEach(partition -> table.add(List.of(
                        partition.key().toString(),
                        Amounts.count(partition.rows()),
                        partition.bytes().toString(),
                        Amounts.percent(partition.bytes().bytes() / total),
                        partition.key().isForeseen()
                                ? ""
                                : Long.toString(partition.key().token()))));
        out.print(table.render(MARGIN));
    }

    private void compare(List<AnalysisReport.Entry> entries) {
        AlignedTable table =
                new AlignedTable(List.of("key", "partitions", "largest", "overwritten", "busiest node", "problems"));
        for (AnalysisReport.Entry entry : entries) {
            Optional<KeyMetrics> metrics = entry.report().metrics();
            long problems = entry.findings().stream()
                    .map(Finding::severity)
                    .filter(severity -> severity.reaches(Severity.WARNING))
                    .count();
            table.add(List.of(
                    entry.key().toString(),
                    Amounts.count(entry.report()
                            .forecast()
                            .map(TableForecast::spread)
                            .or(entry.report()::spread)
                            .map(PartitionSpread::partitions)
                            .orElse(0L)),
                    metrics.map(known -> known.largest().toString()).orElse(""),
                    metrics.map(KeyMetrics::loss).orElse(""),
                    metrics.map(known -> Amounts.multiple(known.peakNodeLoad())).orElse(""),
                    Amounts.count(problems)));
        }
        out.print(table.render(""));
    }
}
