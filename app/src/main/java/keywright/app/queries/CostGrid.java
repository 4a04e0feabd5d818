package keywright.app.queries;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import keywright.analysis.cost.ReadEstimate;
import keywright.analysis.cost.ReadWork;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.partition.Basis;
import keywright.app.ui.Labels;
import keywright.app.ui.Tone;
import keywright.language.diagnostics.Amounts;
import keywright.workspace.QueryCost;

/** What one run of a read touches, for a typical key and for the largest. */
final class CostGrid extends GridPane {
    private static final List<String> HEADINGS = List.of("Partitions", "Rows read", "Returned", "Tombstones", "Bytes");

    CostGrid() {
        setId("query-costs");
        ColumnConstraints first = new ColumnConstraints();
        first.setHgrow(Priority.ALWAYS);
        getColumnConstraints().add(first);
    }

    void show(QueryRow row) {
        getChildren().clear();
        row.cases()
                .ifPresentOrElse(
                        cases -> showCases(row, cases),
                        () -> row.read()
                                .ifPresent(read -> add(
                                        Labels.hint(
                                                "The rows that it reads are unknown until the Model view has facts about its table's entity."),
                                        0,
                                        0)));
    }

    private void showCases(QueryRow row, ReadEstimate.Cases cases) {
        boolean inProduction = row.cost()
                .flatMap(QueryCost::estimate)
                .flatMap(ReadEstimate::inProduction)
                .isPresent();
        boolean isCounted = !inProduction && cases.basis() != Basis.ESTIMATED;
        addLine(isCounted ? "One run on the sample" : "One run, " + cases.basis(), HEADINGS, "figure-caption");
        if (cases.worst().equals(cases.typical())) {
            addWork("Any run", cases.worst(), row.knownFindings());
        } else {
            addWork(
                    "A typical " + row.cost().flatMap(QueryCost::partitionOwner).orElse("key"),
                    cases.typical(),
                    List.of());
            addWork("The largest", cases.worst(), row.knownFindings());
        }
    }

    /** A figure takes the colour of the worst warning that rests on it. */
    private void addWork(String title, ReadWork work, List<Finding> findings) {
        List<Label> cells = addLine(
                title,
                List.of(
                        Amounts.brief((double) work.partitions()),
                        Amounts.brief((double) work.rowsRead()),
                        Amounts.brief((double) work.rowsReturned()),
                        Amounts.brief((double) work.tombstones()),
                        work.bytes().toString()),
                "toned");
        List<Optional<Tone>> tones = List.of(
                Tone.ofWorst(findings, Rule.LARGE_IN, Rule.FULL_SCAN, Rule.INDEX_FAN_OUT),
                Tone.ofWorst(findings, Rule.ALLOW_FILTERING, Rule.FULL_SCAN),
                Tone.ofWorst(findings, Rule.LARGE_RESULT),
                Tone.ofWorst(findings, Rule.TOMBSTONES),
                Tone.ofWorst(findings, Rule.LARGE_RESULT, Rule.ALLOW_FILTERING));
        for (int column = 0; column < cells.size(); column++) {
            tones.get(column).orElse(Tone.NEUTRAL).applyTo(cells.get(column));
        }
    }

    private List<Label> addLine(String title, List<String> texts, String styleClass) {
        int line = getRowCount();
        Label heading = Labels.styled(title, styleClass, "line");
        heading.setMaxWidth(Double.MAX_VALUE);
        add(heading, 0, line);
        List<Label> cells = texts.stream()
                .map(text -> Labels.styled(text, styleClass, "line", "amount"))
                .toList();
        cells.forEach(cell -> cell.setMaxWidth(Double.MAX_VALUE));
        addRow(line, cells.toArray(Label[]::new));
        return cells;
    }
}
