package keywright.app.cluster;

import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import keywright.app.ui.Action;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Labels;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Notices;
import keywright.app.ui.Theme;
import keywright.network.cluster.Connection;
import keywright.network.cluster.ConnectionFile;
import keywright.storage.StorageException;
import org.jspecify.annotations.Nullable;

/** The user's saved connections, and the dialogs that add, change, remove and pick them. */
final class AddressBook {
    private final ConnectionFile file;
    private final Dialogs dialogs;
    private final Notices notices;
    private final Listener listener;

    /** Is told when a saved connection is changed or removed. */
    interface Listener {
        /** The replacement is null if it was removed. */
        void replaced(Connection former, @Nullable Connection replacement);
    }

    AddressBook(ConnectionFile file, Dialogs dialogs, Notices notices, Listener listener) {
        this.file = file;
        this.dialogs = dialogs;
        this.notices = notices;
        this.listener = listener;
    }

    /** Read afresh, since another window may have changed them. */
    List<Connection> all() {
        try {
            return file.read();
        } catch (StorageException trouble) {
            notices.failed(trouble);
            return List.of();
        }
    }

    void add(Consumer<Connection> then) {
        ConnectionForm.show(dialogs, null, connection -> {
            file.save(connection, null);
            Platform.runLater(() -> then.accept(connection));
        });
    }

    void edit(Connection former, Runnable then) {
        ConnectionForm.show(dialogs, former, connection -> {
            file.save(connection, former);
            if (!connection.equals(former)) {
                listener.replaced(former, connection);
            }
            then.run();
        });
    }

    /** Gives the only connection, or asks which is meant, or asks for the first. */
    void pick(Consumer<Connection> then) {
        List<Connection> saved = all();
        if (saved.isEmpty()) {
            add(then);
        } else if (saved.size() == 1) {
            then.accept(saved.get(0));
        } else {
            ConnectionList list = new ConnectionList(saved);
            dialogs.form("Which cluster?", "Connect").wide(list).show(() -> {
                Connection picked = list.picked();
                Platform.runLater(() -> then.accept(picked));
            });
        }
    }

    void manage() {
        ConnectionList list = new ConnectionList(all());
        Runnable refresh = () -> list.show(all());
        ObservableValue<Boolean> picked =
                list.getSelectionModel().selectedItemProperty().isNotNull();
        HBox buttons = new HBox(
                Action.of(MenuSection.CLUSTER, "Add…", () -> add(added -> refresh.run()))
                        .button(),
                Action.of(MenuSection.CLUSTER, "Edit…", () -> edit(list.picked(), refresh))
                        .enabledWhen(picked)
                        .button(),
                Action.of(MenuSection.CLUSTER, "Remove…", () -> remove(list.picked(), refresh))
                        .enabledWhen(picked)
                        .button());
        buttons.getStyleClass().add("side-by-side");
        VBox content = new VBox(
                list, buttons, Labels.hint("Connections are kept with your settings, and never in a project."));
        content.getStyleClass().add("form");
        Dialog<ButtonType> dialog = dialogs.dialog("Connections");
        Theme.style(dialog.getDialogPane(), AddressBook.class, "cluster.css");
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        dialog.show();
    }

    private void remove(Connection connection, Runnable then) {
        dialogs.form("Remove " + connection.name() + "?", "Remove")
                .wide(Labels.paragraph("Its settings and any password that is kept for it are forgotten."))
                .show(() -> {
                    file.remove(connection);
                    listener.replaced(connection, null);
                    then.run();
                });
    }
}
