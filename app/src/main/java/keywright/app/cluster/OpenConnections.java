package keywright.app.cluster;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.scene.control.CheckBox;
import javafx.scene.control.PasswordField;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Job;
import keywright.app.ui.Notice;
import keywright.app.ui.Workbench;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.network.cluster.Connection;
import keywright.network.cluster.LiveCluster;
import keywright.network.cluster.Passwords;
import org.jspecify.annotations.Nullable;

/** The connections that are open. One is opened when it is first needed, and stays so until its project closes. */
final class OpenConnections implements AutoCloseable {
    private final Workbench workbench;
    private final Dialogs dialogs;
    private final Passwords passwords;
    private final Map<Connection, LiveCluster> open = new HashMap<>();

    OpenConnections(Workbench workbench, Dialogs dialogs, Passwords passwords) {
        this.workbench = workbench;
        this.dialogs = dialogs;
        this.passwords = passwords;
    }

    /** Calls back once the connection is open. It does not if connecting fails or the user cancels. */
    void reach(Connection connection, Consumer<LiveCluster> then) {
        LiveCluster known = open.get(connection);
        if (known != null) {
            then.accept(known);
        } else if (connection.user() == null) {
            connect(connection, null, then);
        } else {
            workbench
                    .background()
                    .run(
                            "Asking the keyring",
                            job -> passwords.find(connection),
                            kept -> kept.ifPresentOrElse(
                                    password -> connect(connection, password, then),
                                    () -> askForPassword(connection, then)));
        }
    }

    private void askForPassword(Connection connection, Consumer<LiveCluster> then) {
        PasswordField field = new PasswordField();
        CheckBox keep = new CheckBox("Keep it in the system's keyring");
        String exposure = connection.encryption().tls() ? "" : " Without TLS, it crosses the network in the clear.";
        dialogs.form("Connect to " + connection.name(), "Connect")
                .field("Password", field, "Of " + connection.user() + " at " + connection.address() + "." + exposure)
                .field("", keep)
                .show(() -> {
                    String password = field.getText();
                    if (password.isEmpty()) {
                        throw new Refusal(ErrorCode.MISSING_INPUT, "Type the password.", "");
                    }
                    connect(connection, password, cluster -> {
                        if (keep.isSelected()) {
                            remember(connection, password);
                        }
                        then.accept(cluster);
                    });
                });
    }

    private void remember(Connection connection, String password) {
        workbench.background().run("Keeping the password", job -> passwords.keep(connection, password), kept -> {
            if (!kept) {
                workbench
                        .notices()
                        .show(Notice.info("No keyring took the password, so it will be asked for each time."));
            }
        });
    }

    private void connect(Connection connection, @Nullable String password, Consumer<LiveCluster> then) {
        AtomicReference<LiveCluster> opened = new AtomicReference<>();
        Job job = workbench
                .background()
                .run(
                        "Connecting to " + connection.name(),
                        self -> {
                            LiveCluster cluster = LiveCluster.open(connection, password);
                            opened.set(cluster);
                            return cluster;
                        },
                        cluster -> then.accept(open.computeIfAbsent(connection, unused -> cluster)),
                        failure -> explain(failure, connection, then));
        // A cancelled job drops its result, and of two attempts at once only the first is kept.
        job.whenEnded(() -> Optional.ofNullable(opened.get())
                .filter(cluster -> !open.containsValue(cluster))
                .ifPresent(LiveCluster::close));
    }

    private void explain(Throwable failure, Connection connection, Consumer<LiveCluster> then) {
        if (failure instanceof Refusal refusal) {
            Runnable again =
                    connection.user() == null ? () -> reach(connection, then) : () -> askForPassword(connection, then);
            workbench
                    .notices()
                    .show(Notice.error(refusal.diagnostic().message()).offering("Try again", again));
        } else {
            workbench.notices().failed(failure);
        }
    }

    void close(Connection connection) {
        Optional.ofNullable(open.remove(connection)).ifPresent(LiveCluster::close);
    }

    void forgetPassword(Connection connection) {
        if (connection.user() != null) {
            workbench.background().run("Asking the keyring", () -> passwords.forget(connection), () -> {});
        }
    }

    @Override
    public void close() {
        List.copyOf(open.keySet()).forEach(this::close);
    }
}
