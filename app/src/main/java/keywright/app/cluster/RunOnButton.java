package keywright.app.cluster;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import keywright.app.ui.Action;
import keywright.app.ui.Labels;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Theme;
import keywright.app.ui.Tone;
import keywright.network.cluster.Connection;

/** Says where the editor's statements run, in a colour that tells a cluster from the embedded engine, and changes that. */
final class RunOnButton extends MenuButton {
    private static final String EMBEDDED = "Embedded engine";
    private static final int LONGEST_NAME = 28;

    private final AddressBook book;
    private final Consumer<Optional<Connection>> choose;
    private Optional<Connection> current = Optional.empty();

    /** The listener gets nothing for the embedded engine. */
    RunOnButton(AddressBook book, Consumer<Optional<Connection>> choose) {
        this.book = book;
        this.choose = choose;
        setId("run-on");
        setMnemonicParsing(false);
        setFocusTraversable(false);
        Theme.style(this, RunOnButton.class, "cluster.css");
        setOnShowing(event -> listChoices());
        showLive(Optional.empty());
    }

    void showLive(Optional<Connection> connection) {
        current = connection;
        setText("Run on: "
                + connection
                        .map(live -> Labels.oneLine(live.name(), LONGEST_NAME))
                        .orElse(EMBEDDED));
        connection
                .map(live -> live.writable() ? Tone.ERROR : Tone.WARNING)
                .orElse(Tone.NEUTRAL)
                .applyTo(this);
    }

    private void listChoices() {
        getItems().setAll(choice(EMBEDDED, Optional.empty()));
        book.all()
                .forEach(saved -> getItems()
                        .add(choice(saved.name() + (saved.writable() ? "" : " (read-only)"), Optional.of(saved))));
        getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        Action.of(
                                        MenuSection.CLUSTER,
                                        "Add a connection…",
                                        () -> book.add(added -> choose.accept(Optional.of(added))))
                                .menuItem(),
                        Action.of(MenuSection.CLUSTER, "Connections…", book::manage)
                                .menuItem());
    }

    private MenuItem choice(String label, Optional<Connection> connection) {
        RadioMenuItem item = new RadioMenuItem(label);
        item.setMnemonicParsing(false);
        item.setSelected(connection.equals(current));
        item.setOnAction(event -> choose.accept(connection));
        return item;
    }
}
