package keywright.app.cluster;

import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import keywright.app.data.LabelledField;
import keywright.app.ui.Action;
import keywright.app.ui.Dialogs;
import keywright.app.ui.FileChoosers;
import keywright.app.ui.FormDialog;
import keywright.app.ui.HelpTopic;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Theme;
import keywright.language.diagnostics.Refusal;
import keywright.network.cluster.Connection;
import org.jspecify.annotations.Nullable;

/** The fields of a connection. Its password is asked for only when it is opened. */
final class ConnectionForm {
    private final LabelledField host = new LabelledField("host", "Host").prompting("Any node's name or address");
    private final LabelledField port = new LabelledField("port", "Port").showing(Connection.DEFAULT_PORT);
    private final LabelledField name =
            new LabelledField("name", "Name").prompting("Such as staging; the host if left empty");
    private final LabelledField user = new LabelledField("user", "User").prompting("None");
    private final CheckBox tls = new CheckBox("Encrypt, and verify the certificate and the host name");
    private final LabelledField authority =
            new LabelledField("authority", "CA file").prompting("The authorities that Java trusts");
    private final LabelledField timeout =
            new LabelledField("timeout", "Timeout").showing(Connection.DEFAULT_TIMEOUT_SECONDS);
    private final CheckBox writable = new CheckBox("Allow writes and schema changes");

    /** Shows the form, empty for null. It stays open if the listener throws a {@link Refusal}. */
    static void show(Dialogs dialogs, @Nullable Connection former, Consumer<Connection> onSave) {
        ConnectionForm fields = new ConnectionForm();
        if (former != null) {
            fields.fill(former);
        }
        FormDialog form = dialogs.form(former == null ? "Add a connection" : "Edit " + former.name(), "Save")
                .about(HelpTopic.CONNECTIONS)
                .field("Host", fields.host, "Its datacenter is the one that is talked to.")
                .field("Port", fields.port)
                .field("Name", fields.name)
                .field("User", fields.user, "The password is asked for when you connect.")
                .field("TLS", fields.tls)
                .field("CA file", fields.authorityRow(dialogs.files()))
                .field("Timeout", fields.timeout, "The seconds to wait for an answer.")
                .field("Writes", fields.writable, "Without this, Keywright sends nothing but reads.");
        Theme.style(form.pane(), ConnectionForm.class, "cluster.css");
        form.show(() -> onSave.accept(fields.read()));
    }

    private Node authorityRow(FileChoosers files) {
        Button choose = Action.of(
                        MenuSection.CLUSTER,
                        "Choose…",
                        () -> files.open(
                                        "The authority's certificate",
                                        FileChoosers.Kind.of("Certificates", "*.pem", "*.crt", "*.cer", "*.der"))
                                .ifPresent(authority::showing))
                .button();
        authority.setAccessibleText("CA file");
        HBox.setHgrow(authority, Priority.ALWAYS);
        HBox row = new HBox(authority, choose);
        row.getStyleClass().add("side-by-side");
        row.disableProperty().bind(tls.selectedProperty().not());
        return row;
    }

    private void fill(Connection connection) {
        host.showing(connection.host());
        port.showing(connection.port());
        name.showing(connection.name());
        user.showing(connection.user());
        tls.setSelected(connection.encryption().tls());
        authority.showing(connection.encryption().authorityFile());
        timeout.showing(connection.timeoutSeconds());
        writable.setSelected(connection.writable());
    }

    private Connection read() {
        Connection.Encryption encryption =
                tls.isSelected() ? new Connection.Encryption(true, textIfAny(authority)) : Connection.Encryption.NONE;
        return new Connection(
                name.getText(),
                host.getText(),
                port.count(),
                textIfAny(user),
                encryption,
                writable.isSelected(),
                timeout.count());
    }

    private static @Nullable String textIfAny(LabelledField entry) {
        return entry.isBlank() ? null : entry.getText().strip();
    }
}
