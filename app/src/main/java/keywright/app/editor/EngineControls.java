package keywright.app.editor;

import java.time.Duration;
import java.util.List;
import javafx.scene.control.TextField;
import keywright.app.ui.Action;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Labels;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Notice;
import keywright.app.ui.Workbench;
import keywright.data.parsing.TimeSpan;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Table;

/** Lets time pass in the engine, and compacts its tables. */
final class EngineControls {
    private final Workbench workbench;
    private final Dialogs dialogs;
    private final Runnable showEffect;
    private String lastStep = "1d";

    EngineControls(Workbench workbench, Dialogs dialogs, Runnable showEffect) {
        this.workbench = workbench;
        this.dialogs = dialogs;
        this.showEffect = showEffect;
    }

    List<Action> actions() {
        return List.of(
                Action.of(MenuSection.DATA_ENGINE, "Move the clock forward…", this::askForStep),
                Action.of(
                                MenuSection.DATA_ENGINE,
                                "Compact the selected table",
                                () -> workbench.selectedTable().ifPresent(this::compact))
                        .enabledWhen(workbench
                                .selectionProperty()
                                .map(selection -> selection.table().isPresent())));
    }

    private void askForStep() {
        TextField step = new TextField(lastStep);
        dialogs.form("Move the clock forward", "Move")
                .wide(Labels.paragraph("Values whose TTL runs out become tombstones, and tombstones older than "
                        + "gc_grace_seconds no longer count. The engine's clock never goes back."))
                .field("By", step, "Such as 90s, 30m, 12h or 10d")
                .show(() -> {
                    Duration by = TimeSpan.parse(step.getText()).duration();
                    lastStep = step.getText();
                    change(
                            "Moving the clock",
                            () -> workbench.workspace().advanceClock(by),
                            "The engine's clock has moved " + Amounts.duration(by) + " forward.");
                });
    }

    private void compact(Table table) {
        Duration grace = Duration.ofSeconds(table.options().gcGraceSeconds());
        change(
                "Compacting " + table.name(),
                () -> workbench.workspace().compact(table.id()),
                table.qualifiedName() + " is compacted: deleted rows are gone, and so are tombstones older than "
                        + Amounts.duration(grace) + ".");
    }

    private void change(String title, Runnable work, String done) {
        workbench.background().run(title, work, () -> {
            workbench.notices().show(Notice.info(done));
            showEffect.run();
        });
    }
}
