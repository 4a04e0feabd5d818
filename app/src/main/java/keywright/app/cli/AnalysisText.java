package keywright.app.cli;

import java.io.PrintWriter;
import java.util.List;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.PartitionSizes;
import keywright.analysis.partition.Projection;
import keywright.analysis.partition.TableAnalysis;
import keywright.language.diagnostics.Amounts;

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
        TableAnalysis analysis = entry.analysis();
        PartitionSizes sizes = analysis.sizes();
        out.println(AlignedTable.printable(entry.table().qualifiedName() + "  " + entry.key()));
        fact(
                "Rows",
                Amounts.count(analysis.rows()) + " from " + Amounts.count(analysis.sourceRows(), "record") + ", "
                        + Amounts.count(analysis.overwrites().rows()) + " overwritten");
        fact(
                "Partitions",
                Amounts.count(analysis.partitions()) + ": median " + sizes.p50() + ", 99th percentile " + sizes.p99()
                        + ", largest " + sizes.max() + ", in all " + sizes.total());
        fact(
                "Nodes",
                analysis.nodes().size() + ": the busiest takes " + Amounts.multiple(analysis.peakNodeLoad())
                        + " the mean of writes at its peak");
        analysis.projection().ifPresent(this::print);
        out.println();
        printLargest(analysis);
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

    private void print(Projection projection) {
        Estimate largest = projection.largest().bytes();
        fact(
                "Production",
                "after " + Amounts.duration(projection.horizon()) + ", largest partition " + Phrases.bytes(largest)
                        + " (" + largest.basis() + "), in all "
                        + projection.sizes().total() + " (" + projection.rows().basis() + ")");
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

    private void printLargest(TableAnalysis analysis) {
        AlignedTable table = new AlignedTable(List.of("largest partitions", "rows", "size", "share", "token"));
        double total = (double) Math.max(1, analysis.sizes().total().bytes());
        analysis.largest().stream()
                .limit(NAMED_PARTITIONS)
                .forEach(partition -> table.add(List.of(
                        partition.key().toString(),
                        Amounts.count(partition.rows()),
                        partition.bytes().toString(),
                        Amounts.percent(partition.bytes().bytes() / total),
                        Long.toString(partition.key().token()))));
        out.print(table.render(MARGIN));
    }

    private void compare(List<AnalysisReport.Entry> entries) {
        AlignedTable table =
                new AlignedTable(List.of("key", "partitions", "largest", "overwritten", "busiest node", "problems"));
        for (AnalysisReport.Entry entry : entries) {
            TableAnalysis analysis = entry.analysis();
            long problems = entry.findings().stream()
                    .map(Finding::severity)
                    .filter(severity -> severity.reaches(Severity.WARNING))
                    .count();
            table.add(List.of(
                    entry.key().toString(),
                    Amounts.count(analysis.partitions()),
                    analysis.sizes().max().toString(),
                    Amounts.count(analysis.overwrites().rows()),
                    Amounts.multiple(analysis.peakNodeLoad()),
                    Amounts.count(problems)));
        }
        out.print(table.render(""));
    }
}
