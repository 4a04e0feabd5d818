package keywright.app.cli;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import keywright.analysis.capacity.Capacity;
import keywright.analysis.capacity.CapacitySummary;
import keywright.analysis.capacity.DatacenterCapacity;
import keywright.analysis.capacity.TableCapacity;
import keywright.language.diagnostics.Amounts;
import keywright.workspace.CapacityComparison;

/** {@code capacity}, for people. */
final class CapacityText {
    private static final String MARGIN = "  ";

    private CapacityText() {}

    static String of(CapacityComparison comparison) {
        Capacity capacity = comparison.shown();
        CapacitySummary summary = new CapacitySummary(capacity);
        StringJoiner text = new StringJoiner("\n");
        text.add(comparison
                        .baseline()
                        .map(today -> "Today: " + new CapacitySummary(today).headline() + "\nTried: "
                                + summary.headlineOfTrial())
                        .orElse(summary.headline())
                + "\n");
        if (!capacity.tables().isEmpty()) {
            text.add(figures(summary, comparison.baseline().map(CapacitySummary::new)))
                    .add(datacenters(capacity))
                    .add(tables(capacity));
        }
        section(
                "What breaks first",
                capacity.breakages().stream().map(each -> each.when() + ": " + each.problem() + " " + each.wayOut()),
                text);
        section(
                "What one event costs",
                capacity.events().stream()
                        .map(each -> "One " + each.entity() + ": " + each.writesInWords() + ", and " + each.size()
                                + " on disk over all replicas."),
                text);
        section("Assumptions", summary.assumptions().stream(), text);
        capacity.findings().forEach(finding -> text.add(FindingText.of("", finding) + "\n"));
        return text.toString();
    }

    private static void section(String title, Stream<String> sentences, StringJoiner text) {
        String lines = sentences
                .map(sentence -> Paragraph.wrapped(sentence, MARGIN) + "\n")
                .collect(joining());
        if (!lines.isEmpty()) {
            text.add(title + "\n" + lines);
        }
    }

    private static String figures(CapacitySummary summary, Optional<CapacitySummary> today) {
        AlignedTable table = new AlignedTable(
                today.isPresent()
                        ? List.of("Figure", "Today", "Tried", "Detail")
                        : List.of("Figure", "Value", "Detail"));
        List<CapacitySummary.KeyFigure> figures = summary.figures();
        for (int index = 0; index < figures.size(); index++) {
            CapacitySummary.KeyFigure figure = figures.get(index);
            List<String> row = new ArrayList<>(List.of(figure.caption(), figure.value(), figure.detail()));
            if (today.isPresent()) {
                row.add(1, today.get().figures().get(index).value());
            }
            table.add(row);
        }
        return table.render(MARGIN);
    }

    private static String datacenters(Capacity capacity) {
        AlignedTable table = new AlignedTable(List.of(
                "Datacenter", "Nodes", "Fullest node", "For the disk", "For the peak", "Peak operations a second"));
        for (DatacenterCapacity each : capacity.datacenters()) {
            table.add(List.of(
                    each.name(),
                    Amounts.count(each.nodes()),
                    each.bytesPerNode().toString(),
                    Amounts.count(each.nodesForDisk().rounded()),
                    Amounts.count(each.nodesForPeak()),
                    Amounts.count(Math.round(each.peakOperations()))));
        }
        return table.render(MARGIN);
    }

    private static String tables(Capacity capacity) {
        AlignedTable table = new AlignedTable(Stream.concat(Stream.of("Table"), TableCapacity.HEADINGS.stream())
                .toList());
        capacity.tables()
                .forEach(each ->
                        table.add(Stream.concat(Stream.of(each.table().qualifiedName()), each.figures().stream())
                                .toList()));
        return table.render(MARGIN);
    }
}
