package keywright.app.cluster;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import keywright.advice.migration.MigrationStep;
import keywright.advice.migration.file.MigrationPackage;
import keywright.app.migration.MigrationDialog;
import keywright.app.ui.Confirmation;
import keywright.app.ui.Dialogs;
import keywright.app.ui.FormDialog;
import keywright.app.ui.Item;
import keywright.app.ui.Job;
import keywright.app.ui.Labels;
import keywright.app.ui.Notice;
import keywright.app.ui.Theme;
import keywright.app.ui.Workbench;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.Identifier;
import keywright.network.cluster.LiveCluster;
import keywright.network.cluster.LiveComparison;
import keywright.network.cluster.Pull;
import keywright.network.cluster.SchemaRollout;
import keywright.workspace.Snapshot;

/** Brings a cluster's schema into the design, and the design onto the cluster. */
record SchemaWork(Workbench workbench, Dialogs dialogs, LiveCluster cluster) {
    private String name() {
        return cluster.connection().name();
    }

    void pull() {
        workbench
                .background()
                .run("Listing the keyspaces of " + name(), job -> cluster.keyspaces(), this::chooseKeyspaces);
    }

    private void chooseKeyspaces(List<Identifier> keyspaces) {
        if (keyspaces.isEmpty()) {
            workbench
                    .notices()
                    .show(Notice.info(name() + " has no keyspace but Cassandra's own.")
                            .offering("Pull its nodes", () -> pull(List.of())));
            return;
        }
        Map<Identifier, CheckBox> boxes = new LinkedHashMap<>();
        keyspaces.forEach(keyspace -> boxes.put(keyspace, checkBox(keyspace, keyspaces.size() == 1)));
        ScrollPane list = new ScrollPane(new VBox(boxes.values().toArray(Node[]::new)));
        list.getStyleClass().add("keyspaces");
        list.setFitToWidth(true);
        FormDialog form = dialogs.form("Pull from " + name(), "Pull")
                .wide(list)
                .wide(Labels.hint("The cluster's nodes and tokens come too. Undo takes it all back."));
        Theme.style(form.pane(), SchemaWork.class, "cluster.css");
        form.show(() -> {
            List<Identifier> chosen = keyspaces.stream()
                    .filter(keyspace -> requireNonNull(boxes.get(keyspace)).isSelected())
                    .toList();
            if (chosen.isEmpty()) {
                throw new Refusal(ErrorCode.MISSING_INPUT, "Tick at least one keyspace.", "");
            }
            pull(chosen);
        });
    }

    /** One that would replace a part of the design is never ticked for the user. */
    private CheckBox checkBox(Identifier keyspace, boolean alone) {
        boolean designed = workbench.project().schema().keyspace(keyspace).isPresent();
        CheckBox box =
                new CheckBox(keyspace.text() + (designed ? " (replaces the design's keyspace and its tables)" : ""));
        box.setMnemonicParsing(false);
        box.setSelected(alone && !designed);
        return box;
    }

    private void pull(List<Identifier> keyspaces) {
        workbench
                .background()
                .run(
                        "Pulling the schema of " + name(),
                        job -> {
                            Pull pull = Pull.of(cluster, keyspaces);
                            workbench.workspace().edit(pull.edit());
                            return pull;
                        },
                        this::showPulled);
    }

    private void showPulled(Pull pull) {
        pull.schema().tables().stream()
                .findFirst()
                .flatMap(first -> workbench
                        .project()
                        .schema()
                        .keyspace(first.keyspace())
                        .flatMap(keyspace -> keyspace.table(first.name())))
                .ifPresent(table -> workbench.select(new Item.OfTable(table.id())));
        String summary = "Pulled " + pull.summary() + " from " + name() + ".";
        List<String> notes = pull.notes();
        workbench
                .notices()
                .show(
                        notes.isEmpty()
                                ? Notice.info(summary)
                                : Notice.warning(summary)
                                        .offering(
                                                "Show " + Amounts.count(notes.size(), "note"),
                                                () -> dialogs.showText(summary, String.join("\n\n", notes))));
    }

    void compare() {
        Snapshot design = workbench.snapshot();
        workbench
                .background()
                .run(
                        "Comparing with " + name(),
                        job -> MigrationPackage.of(LiveComparison.migrationTo(design.project(), cluster), design),
                        this::preview);
    }

    private void preview(MigrationPackage migration) {
        boolean writable = cluster.connection().writable();
        String introduction = "What would bring " + name() + " ("
                + cluster.connection().address() + ") to this design. Keyspaces that the design lacks are left alone."
                + (writable ? "" : " To apply it from here, allow writes in Cluster > Connections.");
        MigrationDialog dialog = new MigrationDialog(
                dialogs,
                workbench.background(),
                workbench.workspace().outputGuard(),
                "Compare with " + name(),
                migration,
                introduction);
        if (writable) {
            dialog.withButton(
                    "Apply to " + name(),
                    steps -> Platform.runLater(() -> confirm(new SchemaRollout(
                            steps.stream().map(MigrationStep::cql).toList()))));
        }
        dialog.show();
    }

    private void confirm(SchemaRollout rollout) {
        List<String> destructive = rollout.destructive();
        if (destructive.isEmpty()) {
            apply(rollout, false);
        } else {
            new Confirmation(
                            "Drop these on " + name() + "?",
                            "What is dropped is gone, with any data that it holds.",
                            String.join("\n", destructive))
                    .show(dialogs, "Drop and apply", () -> apply(rollout, true));
        }
    }

    private void apply(SchemaRollout rollout, boolean agreed) {
        Notice done =
                Notice.info("Ran " + Amounts.count(rollout.statements().size(), "statement") + " on " + name() + ".");
        Job job = workbench
                .background()
                .run(
                        "Migrating " + name(),
                        self -> {
                            rollout.applyTo(cluster, agreed, self::report);
                            return done.offering("Compare again", this::compare);
                        },
                        workbench.notices()::show);
        job.whenCancelled(() -> workbench
                .notices()
                .show(Notice.warning("The migration of " + name() + " was stopped. What had run stays.")
                        .offering("Compare again", this::compare)));
    }
}
