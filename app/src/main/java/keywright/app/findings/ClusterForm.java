package keywright.app.findings;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import keywright.analysis.ring.Cluster;
import keywright.analysis.ring.Cluster.Datacenter;
import keywright.app.data.LabelledField;
import keywright.app.ui.Dialogs;
import keywright.app.ui.FormDialog;
import keywright.app.ui.Labels;
import keywright.app.ui.Theme;
import keywright.app.ui.Workbench;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Replication;
import keywright.storage.ByteSize;
import org.jspecify.annotations.Nullable;

/** The datacenters, racks, nodes and vnodes that a design will run on. It opens with what is assumed so far. */
final class ClusterForm {
    private final GridPane grid = new GridPane();
    private final List<Row> rows = new ArrayList<>();
    private final LabelledField vnodes = new LabelledField("vnodes", "Vnodes");

    private record Row(
            LabelledField name,
            LabelledField nodes,
            LabelledField racks,
            @Nullable ByteSize disk) {
        static Row of(Datacenter datacenter) {
            return new Row(
                    new LabelledField("datacenter", "Datacenter").showing(datacenter.name()),
                    new LabelledField("nodes", "Nodes").showing(datacenter.nodes()),
                    new LabelledField("racks", "Racks").showing(datacenter.racks()),
                    datacenter.diskPerNode());
        }

        Datacenter read() {
            if (name.isBlank()) {
                throw new Refusal(ErrorCode.MISSING_INPUT, "A datacenter needs a name.", "");
            }
            return new Datacenter(name.getText().strip(), positive(nodes), positive(racks), disk);
        }
    }

    private ClusterForm(Cluster cluster) {
        grid.getStyleClass().add("datacenters");
        cluster.datacenters().forEach(datacenter -> rows.add(Row.of(datacenter)));
        vnodes.showing(cluster.vnodes());
        layOut();
    }

    static void show(Workbench workbench, Dialogs dialogs) {
        ClusterForm fields = new ClusterForm(assumedFor(workbench.project()));
        FormDialog form = dialogs.form("Cluster", "Apply")
                .wide(fields.grid)
                .field("Vnodes", fields.vnodes, "The tokens of each node: num_tokens in cassandra.yaml.");
        Theme.style(form.pane(), ClusterForm.class, "findings.css");
        form.show(() -> {
            Cluster cluster = workbench
                    .project()
                    .cluster()
                    .reshaped(fields.rows.stream().map(Row::read).toList(), positive(fields.vnodes));
            workbench.editOrRefuse(new Edit("Describe the cluster", (project, ids) -> project.withCluster(cluster)));
        });
    }

    private static Cluster assumedFor(Project project) {
        return project.cluster()
                .serving(project.schema().keyspaces().stream()
                        .map(Keyspace::replication)
                        .findFirst()
                        .orElse(new Replication.Simple(1)));
    }

    private static int positive(LabelledField entry) {
        if (entry.count() < 1) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "There must be at least one node, rack and vnode.", "");
        }
        return entry.count();
    }

    private void layOut() {
        grid.getChildren().clear();
        grid.addRow(0, Labels.section("Datacenter"), Labels.section("Nodes"), Labels.section("Racks"));
        int line = 1;
        for (Row row : rows) {
            row.name().setAccessibleText("Datacenter");
            row.nodes().setAccessibleText("Nodes");
            row.racks().setAccessibleText("Racks");

            GridPane.setHgrow(row.name(), Priority.ALWAYS);
            Button remove = button("Remove", () -> rows.remove(row));
            remove.setDisable(rows.size() == 1);
            grid.addRow(line++, row.name(), row.nodes(), row.racks(), remove);
        }
        grid.add(
                button(
                        "Add a datacenter",
                        () -> rows.add(Row.of(new Datacenter("datacenter" + (rows.size() + 1), 0, 0)))),
                0,
                line);
    }

    private Button button(String label, Runnable change) {
        Button button = new Button(label);
        button.setMinWidth(Button.USE_PREF_SIZE);
        button.setOnAction(event -> {
            change.run();
            layOut();
            grid.getScene().getWindow().sizeToScene();
        });
        return button;
    }
}
