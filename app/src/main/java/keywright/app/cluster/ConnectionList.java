package keywright.app.cluster;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import keywright.app.ui.Labels;
import keywright.app.ui.Theme;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.network.cluster.Connection;
import org.jspecify.annotations.Nullable;

/** Saved connections to pick from, each with its address and what it allows. */
final class ConnectionList extends ListView<Connection> {
    ConnectionList(List<Connection> connections) {
        setId("connections");
        setAccessibleText("Connections");
        Theme.style(this, ConnectionList.class, "cluster.css");
        setPlaceholder(Labels.styled("There is no connection yet.", "muted"));
        setCellFactory(list -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Connection connection, boolean empty) {
                super.updateItem(connection, empty);
                setGraphic(
                        connection == null
                                ? null
                                : new VBox(
                                        Labels.styled(connection.name(), "strong"),
                                        Labels.styled(describe(connection), "hint")));
            }
        });
        show(connections);
    }

    void show(List<Connection> connections) {
        getItems().setAll(connections);
        getSelectionModel().selectFirst();
    }

    Connection picked() {
        return Optional.ofNullable(getSelectionModel().getSelectedItem())
                .orElseThrow(() -> new Refusal(ErrorCode.MISSING_INPUT, "Pick a connection.", ""));
    }

    private static String describe(Connection connection) {
        return (connection.writable() ? "Writes allowed, " : "Read-only, ")
                + (connection.user() == null ? "" : connection.user() + " at ")
                + connection.address()
                + (connection.encryption().tls() ? ", TLS" : "");
    }
}
