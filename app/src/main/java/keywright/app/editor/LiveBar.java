package keywright.app.editor;

import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import keywright.app.ui.Labels;
import keywright.app.ui.Tone;
import keywright.data.model.Consistency;
import keywright.network.cluster.Connection;
import keywright.network.cluster.LiveSession;

/** A coloured strip over the editor for as long as it runs on a cluster, with the settings of that session. */
final class LiveBar extends FlowPane {
    private final LiveSession session;
    private final ComboBox<Consistency> consistency = new ComboBox<>();
    private final CheckBox tracing = new CheckBox("Trace");

    LiveBar(LiveSession session) {
        this.session = session;
        Connection connection = session.connection();
        setId("live");
        (connection.writable() ? Tone.ERROR : Tone.WARNING).applyTo(this);

        Label access = Labels.styled(connection.writable() ? "LIVE, WRITES ALLOWED" : "LIVE, READ-ONLY", "badge");
        access.setMinWidth(USE_PREF_SIZE);
        Label where = Labels.styled(connection.name(), "strong");
        where.setTooltip(new Tooltip("Statements run on " + connection.address()));

        consistency.getItems().setAll(session.levels());
        consistency.setAccessibleText("Consistency level");
        consistency.setTooltip(new Tooltip("Consistency level"));
        tracing.setMinWidth(USE_PREF_SIZE);
        tracing.setTooltip(new Tooltip("Ask the cluster for its account of each read"));
        refresh();
        consistency.valueProperty().subscribe(session::setConsistency);
        tracing.selectedProperty().subscribe(session::setTracing);
        getChildren().addAll(new HBox(access, where), new HBox(consistency, tracing));
    }

    /** Updates the controls after a script's CONSISTENCY and TRACING commands. */
    void refresh() {
        consistency.setValue(session.consistency());
        tracing.setSelected(session.isTracing());
    }
}
