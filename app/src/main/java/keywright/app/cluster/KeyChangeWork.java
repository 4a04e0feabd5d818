package keywright.app.cluster;

import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.CheckBox;
import keywright.advice.migration.DesignChange;
import keywright.advice.migration.KeyChange;
import keywright.advice.migration.Migration;
import keywright.app.ui.Confirmation;
import keywright.app.ui.Dialogs;
import keywright.app.ui.FormDialog;
import keywright.app.ui.Job;
import keywright.app.ui.Labels;
import keywright.app.ui.Notice;
import keywright.app.ui.Workbench;
import keywright.design.project.Project;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Table;
import keywright.network.cluster.Backfill;
import keywright.network.cluster.JobLimits;
import keywright.network.cluster.LiveCluster;
import keywright.network.cluster.LiveComparison;
import keywright.network.cluster.TablePair;
import keywright.network.cluster.Verification;

/** Fills and checks the table that, on a cluster, replaces the old version of a table of the design. */
record KeyChangeWork(Workbench workbench, Dialogs dialogs, LiveCluster cluster, Table table) {
    /** The checkpoint goes into this folder. */
    void backfill(Path folder) {
        withTables(tables -> {
            JobLimitFields limits = new JobLimitFields(JobLimits.WRITING);
            FormDialog form = dialogs.form("Backfill " + place(tables), "Backfill")
                    .wide(Labels.paragraph("This reads every row of " + tables.from() + " on "
                            + cluster.connection().address() + ", and writes it to " + tables.to()
                            + " with its write times and TTLs. The application must already write to both."));
            limits.addTo(form);
            form.wide(Labels.hint("If it is stopped, the next backfill goes on from there."));
            form.show(() -> copy(tables, limits.read(), folder.resolve(Backfill.checkpointName(tables))));
        });
    }

    private void copy(TablePair tables, JobLimits limits, Path checkpoint) {
        Job job = workbench
                .background()
                .run(
                        "Backfilling " + place(tables),
                        self -> Backfill.run(cluster, tables, limits, checkpoint, InstantSource.system(), self::report),
                        result -> {
                            String text = String.join(" ", result.sentences());
                            workbench
                                    .notices()
                                    .show((result.isComplete() ? Notice.info(text) : Notice.warning(text))
                                            .offering("Verify", () -> offerVerification(tables)));
                        });
        job.whenCancelled(() -> workbench
                .notices()
                .show(Notice.warning(
                        "The backfill of " + place(tables) + " was stopped. The next one goes on from there.")));
    }

    void verify() {
        withTables(this::offerVerification);
    }

    private void offerVerification(TablePair tables) {
        JobLimitFields limits = new JobLimitFields(JobLimits.WRITING);
        CheckBox repair = new CheckBox("Repair the new table where it differs");
        repair.setDisable(!cluster.connection().writable());
        FormDialog form = dialogs.form("Verify " + place(tables), "Verify")
                .wide(Labels.paragraph("This reads every row of " + tables.from() + " and of " + tables.to()
                        + ", and looks for it in the other."));
        limits.addTo(form);
        form.wide(repair).show(() -> {
            JobLimits chosen = limits.read();
            if (repair.isSelected()) {
                Platform.runLater(() -> confirmRepair(tables, chosen));
            } else {
                compare(tables, chosen, false);
            }
        });
    }

    private void confirmRepair(TablePair tables, JobLimits limits) {
        new Confirmation(
                        "Repair " + place(tables) + "?",
                        "Rows that " + tables.from()
                                + " lacks are deleted. Do this only while that table gets every write.",
                        "UPDATE " + tables.to() + " ...\nDELETE FROM " + tables.to() + " ...")
                .show(dialogs, "Repair", () -> compare(tables, limits, true));
    }

    private void compare(TablePair tables, JobLimits limits, boolean repair) {
        workbench
                .background()
                .run(
                        "Verifying " + place(tables),
                        job -> Verification.run(cluster, tables, limits, repair, InstantSource.system(), job::report),
                        result -> report(tables, result));
    }

    private void report(TablePair tables, Verification result) {
        List<String> sentences = result.sentences();
        if (sentences.size() == 1) {
            workbench.notices().show(Notice.info(sentences.get(0)));
        } else {
            dialogs.showText("Verification of " + place(tables), String.join("\n\n", sentences));
        }
    }

    private String place(TablePair tables) {
        return tables.to() + " on " + cluster.connection().name();
    }

    /** Only the deployed design knows of renames, so it is asked before the cluster. */
    private void withTables(Consumer<TablePair> then) {
        Project project = workbench.project();
        workbench
                .background()
                .run(
                        "Comparing " + table.name() + " with "
                                + cluster.connection().name(),
                        job -> changeIn(
                                        project.deployed().isEmpty()
                                                ? List.of()
                                                : Migration.of(DesignChange.sinceDeployed(project))
                                                        .keyChanges())
                                .or(() -> changeIn(LiveComparison.migrationTo(project, cluster)
                                        .keyChanges()))
                                .map(this::copyable)
                                .orElseThrow(() -> new Refusal(
                                        ErrorCode.MISSING_INPUT,
                                        "The design of " + table.qualifiedName() + " replaces no table on "
                                                + cluster.connection().name() + ".",
                                        "Select a table whose key has changed.")),
                        then);
    }

    private Optional<KeyChange> changeIn(List<KeyChange> changes) {
        return changes.stream()
                .filter(change -> change.after().id().equals(table.id()))
                .findFirst();
    }

    private TablePair copyable(KeyChange change) {
        if (!change.canBeBackfilled()) {
            throw new Refusal(
                    ErrorCode.NOT_SUPPORTED,
                    "Only the application can fill " + change.after().qualifiedName() + ".",
                    "It has counters, or a key column that is no bucket or shard of an old one.");
        }
        return TablePair.of(change);
    }
}
