package keywright.app.findings;

import java.util.EnumMap;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.app.data.LabelledField;
import keywright.app.ui.Dialogs;
import keywright.app.ui.FormDialog;
import keywright.app.ui.HelpTopic;
import keywright.app.ui.Labels;
import keywright.app.ui.Theme;
import keywright.app.ui.Workbench;
import keywright.design.project.Edit;
import keywright.language.diagnostics.Amounts;

/** The thresholds that findings are measured against. An empty field stands for the default, which it shows. */
final class LimitsForm {
    private LimitsForm() {}

    static void show(Workbench workbench, Dialogs dialogs) {
        Map<Threshold, LabelledField> entries = new EnumMap<>(Threshold.class);
        GridPane grid = new GridPane();
        grid.getStyleClass().add("limits");
        GridPane.setHgrow(grid, Priority.ALWAYS);
        for (Threshold limit : Threshold.values()) {
            LabelledField entry = new LabelledField(limit.name(), limit.label())
                    .prompting(Amounts.brief(limit.standard()))
                    .showing(workbench.project().limits().changed().get(limit));
            Label label = Labels.paragraph(limit.label());
            label.setLabelFor(entry);
            GridPane.setHgrow(label, Priority.ALWAYS);
            grid.addRow(entries.size(), label, entry);
            entries.put(limit, entry);
        }

        FormDialog form = dialogs.form("Limits of findings", "Apply")
                .about(HelpTopic.LIMITS)
                .wide(Labels.hint("An empty field takes the default that it shows."))
                .wide(grid);
        form.pane().getStyleClass().add("limits-dialog");
        Theme.style(form.pane(), LimitsForm.class, "findings.css");
        form.show(() -> {
            Thresholds limits = read(entries);
            workbench.editOrRefuse(new Edit("Change limits", (project, ids) -> project.withLimits(limits)));
        });
    }

    private static Thresholds read(Map<Threshold, LabelledField> entries) {
        Thresholds limits = Thresholds.DEFAULT;
        for (Map.Entry<Threshold, LabelledField> field : entries.entrySet()) {
            if (!field.getValue().isBlank()) {
                limits = limits.with(field.getKey(), field.getValue().number());
            }
        }
        return limits;
    }
}
