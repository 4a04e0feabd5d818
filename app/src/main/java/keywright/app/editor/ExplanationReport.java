package keywright.app.editor;

import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import keywright.analysis.cost.ReadEstimate;
import keywright.analysis.cost.ReadEstimate.Cases;
import keywright.analysis.cost.ReadWork;
import keywright.app.findings.FindingRemark;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Labels;
import keywright.app.ui.Tone;
import keywright.language.diagnostics.Amounts;

/** Shows an {@link Explanation}: the work of a read on the data at hand and in production, and what it rests on. */
final class ExplanationReport extends VBox {
    private static final List<String> HEADINGS =
            List.of("", "Partitions", "Rows read", "Returned", "Tombstones", "Bytes");

    ExplanationReport(Explanation explanation, Dialogs dialogs) {
        setId("explanation");
        getStyleClass().add("report");
        explanation.estimate().ifPresent(this::addEstimate);
        explanation.report().findings().forEach(finding -> getChildren().add(new FindingRemark(finding, dialogs)));
        explanation.estimate().stream()
                .flatMap(estimate -> estimate.assumptions().stream())
                .forEach(assumption -> getChildren().add(Labels.hint(assumption)));
        if (getChildren().isEmpty()) {
            getChildren().add(Labels.remark(Tone.GOOD, "No findings. Only a read has a cost to work out."));
        }
    }

    private void addEstimate(ReadEstimate estimate) {
        getChildren()
                .add(Labels.paragraph(
                        CostReport.name(estimate.access()) + ", asking " + estimate.nodesAsked(), "strong"));
        if (estimate.walks().quiet().partitions() > 1) {
            getChildren()
                    .add(Labels.paragraph(
                            estimate.walks().sentence(estimate.atFullSize().isPresent())));
        }
        if (estimate.atFullSize().isEmpty()) {
            getChildren().add(Labels.hint("The rows that it would read are unknown. Give the table an entity."));
            return;
        }
        GridPane table = new GridPane();
        table.getStyleClass().add("estimate");
        addRow(table, HEADINGS, "figure-caption");
        estimate.onSample().ifPresent(cases -> addCases(table, "Sample", cases));
        estimate.inProduction().ifPresent(cases -> addCases(table, "Production", cases));
        getChildren().add(table);
        getChildren()
                .add(Labels.hint(estimate.inProduction()
                        .map(cases -> "The figures for production are " + cases.basis() + ".")
                        .orElse("Production is unknown. Give its entity a rate and a time in the Model view.")));
    }

    /** The costliest bound values get a row of their own if they cost more than typical ones. */
    private static void addCases(GridPane table, String where, Cases cases) {
        addWork(table, where, cases.typical());
        if (!cases.worst().equals(cases.typical())) {
            addWork(table, "   at worst", cases.worst());
        }
    }

    private static void addWork(GridPane table, String title, ReadWork work) {
        addRow(
                table,
                List.of(
                        title,
                        Amounts.brief((double) work.partitions()),
                        Amounts.brief((double) work.rowsRead()),
                        Amounts.brief((double) work.rowsReturned()),
                        Amounts.brief((double) work.tombstones()),
                        work.bytes().toString()),
                "work");
    }

    private static void addRow(GridPane table, List<String> texts, String styleClass) {
        int row = table.getRowCount();
        for (int column = 0; column < texts.size(); column++) {
            Label cell = Labels.styled(texts.get(column), styleClass);
            cell.setMinWidth(USE_PREF_SIZE);
            GridPane.setHalignment(cell, column == 0 ? HPos.LEFT : HPos.RIGHT);
            table.add(cell, column, row);
        }
    }
}
