package keywright.app.editor;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import keywright.analysis.cost.ReadEstimate;
import keywright.analysis.cost.ReadWork;
import keywright.app.ui.Labels;
import keywright.language.diagnostics.Amounts;
import keywright.network.cluster.Trace;

/** A cluster's trace of a read, beside what Keywright expects of it from the design and its data. */
final class TraceReport extends VBox {
    private static final int MOST_EVENTS = 300;

    private final GridPane figures = new GridPane();

    TraceReport(String cluster, Trace trace, Optional<ReadEstimate> estimate) {
        setId("trace");
        figures.getStyleClass().add("estimate");
        addRow(List.of("", "Nodes", "Rows read", "Live rows", "Tombstones", "Time"), "figure-caption");
        addRow(
                List.of(
                        "Trace of " + cluster,
                        Amounts.count(trace.nodes()),
                        "",
                        Amounts.count(trace.liveRows()),
                        Amounts.count(trace.tombstones()),
                        millis(trace.micros())),
                "strong");
        estimate.flatMap(ReadEstimate::onSample)
                .ifPresent(cases -> addWork("Estimate, on the rows at hand", cases.typical()));
        estimate.flatMap(ReadEstimate::inProduction)
                .ifPresent(cases -> addWork("Estimate, in production", cases.typical()));

        String basis = estimate.flatMap(ReadEstimate::atFullSize).isPresent()
                ? "An estimate is of all pages, on one replica."
                : "For an estimate, the design needs this table and some data: measure it in the Cluster menu.";
        getChildren()
                .addAll(
                        figures,
                        Labels.hint("The trace is of the first page, summed over the replicas that read. " + basis),
                        events(trace));
    }

    private void addWork(String title, ReadWork work) {
        long passed = Math.round(work.rowsRead() * work.hitRate());
        addRow(
                List.of(
                        title,
                        Amounts.count(work.nodes()),
                        Amounts.count(work.rowsRead()),
                        Amounts.count(passed),
                        Amounts.count(work.tombstones())),
                "work");
    }

    private void addRow(List<String> texts, String styleClass) {
        Label[] cells =
                texts.stream().map(text -> Labels.paragraph(text, styleClass)).toArray(Label[]::new);
        // In a narrow pane only the row's title may wrap.
        Stream.of(cells).skip(1).forEach(cell -> cell.setMinWidth(USE_PREF_SIZE));
        figures.addRow(figures.getRowCount(), cells);
    }

    private static Node events(Trace trace) {
        String lines = trace.events().stream()
                .limit(MOST_EVENTS)
                .map(event -> String.format(
                        Locale.ROOT, "%10s  %s  %s", millis(event.micros()), event.node(), event.activity()))
                .collect(joining("\n"));
        int left = trace.events().size() - MOST_EVENTS;
        return Labels.paragraph(left > 0 ? lines + "\nand " + Amounts.count(left, "more step") : lines, "mono", "hint");
    }

    private static String millis(int micros) {
        return String.format(Locale.ROOT, "%.1f ms", micros / 1000.0);
    }
}
