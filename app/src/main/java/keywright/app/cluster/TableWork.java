package keywright.app.cluster;

import java.nio.file.Path;
import java.time.Instant;
import javafx.application.Platform;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import keywright.app.data.LabelledField;
import keywright.app.ui.Confirmation;
import keywright.app.ui.Dialogs;
import keywright.app.ui.FormDialog;
import keywright.app.ui.Job;
import keywright.app.ui.Labels;
import keywright.app.ui.Notice;
import keywright.app.ui.Tone;
import keywright.app.ui.Workbench;
import keywright.data.dataset.TableData;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Table;
import keywright.network.cluster.JobLimits;
import keywright.network.cluster.LiveCluster;
import keywright.network.cluster.Measurement;
import keywright.network.cluster.Upload;
import keywright.workspace.Snapshot;

/** Moves rows between a table of the design and its namesake on a cluster. */
record TableWork(Workbench workbench, Dialogs dialogs, LiveCluster cluster, Table table) {
    private String place() {
        return table.qualifiedName() + " on " + cluster.connection().name();
    }

    /** The rows go into a file in this folder. */
    void measure(Path folder) {
        RadioButton sample = new RadioButton("A sample of whole partitions");
        RadioButton all = new RadioButton("The whole table");
        new ToggleGroup().getToggles().addAll(sample, all);
        sample.setSelected(true);
        LabelledField rows = new LabelledField("rows", "Rows").showing(Amounts.count(Measurement.USUAL_SAMPLE));
        rows.disableProperty().bind(all.selectedProperty());
        JobLimitFields pace = new JobLimitFields(JobLimits.READING);
        FormDialog form = dialogs.form("Measure " + place(), "Measure")
                .field("Read", sample)
                .field("", all)
                .field("Rows", rows, "Taken from all over the ring. A sample can miss the largest partition.");
        pace.addTo(form);
        form.wide(Labels.hint(
                "The rows are copied into a file beside the project, and become the sample of this table's entity."));
        form.show(() -> {
            long wanted = all.isSelected() ? Measurement.ALL_ROWS : rows.count();
            Measurement.Request request = new Measurement.Request(table, wanted, pace.read(), folder);
            if (all.isSelected()) {
                Platform.runLater(() -> confirmScan(request));
            } else {
                read(request);
            }
        });
    }

    private void confirmScan(Measurement.Request request) {
        String warning =
                "This reads every row from every range of the ring. The rows are kept in a file on this computer.";
        new Confirmation("Scan all of " + place() + "?", warning, "SELECT * FROM " + table.qualifiedName())
                .show(dialogs, "Scan", () -> read(request));
    }

    private void read(Measurement.Request request) {
        workbench
                .background()
                .run("Reading " + place(), job -> new Measurement(cluster, request, job::report), measured -> {
                    if (workbench.edit(measured.edit())) {
                        dialogs.showText("Measured " + place(), report(measured));
                    }
                });
    }

    private static String report(Measurement measured) {
        return measured.summary() + "\n\n" + String.join("\n\n", measured.notes());
    }

    void load() {
        Snapshot snapshot = workbench.snapshot();
        workbench
                .background()
                .run(
                        "Reading the data of " + table.name(),
                        job -> snapshot.data(table)
                                .orElseThrow(() -> new Refusal(
                                        ErrorCode.NO_DATA,
                                        table.qualifiedName() + " has no entity.",
                                        "Give it one in the Data menu.")),
                        this::offerLoad);
    }

    private void offerLoad(TableData data) {
        JobLimitFields pace = new JobLimitFields(JobLimits.WRITING);
        String effect = table.hasCounters()
                ? "They are added to the counters that are there."
                : "Rows with the same keys are overwritten.";
        FormDialog form = dialogs.form("Load " + place(), "Load")
                .wide(Labels.paragraph("This writes " + Amounts.count(data.total(), "record") + " of "
                        + data.entity().name() + " to " + cluster.connection().address() + ". " + effect
                        + " It cannot be undone."));
        data.omissions().sentences().forEach(omission -> form.wide(Labels.remark(Tone.WARNING, omission)));
        pace.addTo(form);
        form.show(() -> write(data, pace.read()));
    }

    private void write(TableData data, JobLimits pace) {
        Job job = workbench
                .background()
                .run(
                        "Loading " + place(),
                        self -> {
                            // Not the engine's clock, which the user may have moved into the future.
                            Upload.run(cluster, data, pace, Instant.now(), self::report);
                            return Notice.info(
                                    "Wrote " + Amounts.count(data.total(), "record") + " to " + place() + ".");
                        },
                        workbench.notices()::show);
        job.whenCancelled(() -> workbench
                .notices()
                .show(Notice.warning("The load of " + place() + " was stopped. What was written stays.")));
    }
}
