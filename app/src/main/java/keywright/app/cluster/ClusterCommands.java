package keywright.app.cluster;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import keywright.app.ui.Action;
import keywright.app.ui.Dialogs;
import keywright.app.ui.MenuSection;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Table;
import keywright.network.cluster.Connection;
import keywright.network.cluster.ConnectionFile;
import keywright.network.cluster.LiveCluster;
import keywright.network.cluster.LiveSession;
import keywright.network.cluster.Passwords;
import org.jspecify.annotations.Nullable;

/**
 * The Cluster menu's work with real clusters, and the control that says where the editor runs. Making it connects to
 * nothing. A command uses the editor's connection if that has one.
 */
public final class ClusterCommands implements WindowPane {
    private final Workbench workbench;
    private final Dialogs dialogs;
    private final OpenConnections links;
    private final AddressBook book;
    private final RunOnButton button;
    private final ReadOnlyObjectWrapper<Optional<LiveSession>> live = new ReadOnlyObjectWrapper<>(Optional.empty());

    /** The latest choice, which a slower connection from an earlier one must not overrule. */
    private Optional<Connection> wanted = Optional.empty();

    public ClusterCommands(Workbench workbench, Dialogs dialogs, ConnectionFile connections, Passwords passwords) {
        this.workbench = workbench;
        this.dialogs = dialogs;
        links = new OpenConnections(workbench, dialogs, passwords);
        book = new AddressBook(connections, dialogs, workbench.notices(), this::follow);
        button = new RunOnButton(book, this::runOn);
        live.subscribe(session -> button.showLive(session.map(LiveSession::connection)));
    }

    /** The "Run on" control. */
    @Override
    public Node root() {
        return button;
    }

    /** Empty while the editor runs on the embedded engine. */
    public ObservableValue<Optional<LiveSession>> liveProperty() {
        return live.getReadOnlyProperty();
    }

    @Override
    public List<Action> actions() {
        ObservableValue<Boolean> tableSelected =
                workbench.selectionProperty().map(selection -> selection.table().isPresent());
        return List.of(
                action("Connections…", book::manage),
                action("Run on a cluster…", () -> book.pick(connection -> runOn(Optional.of(connection)))),
                action("Run on the embedded engine", () -> runOn(Optional.empty()))
                        .enabledWhen(live.map(Optional::isPresent)),
                action(
                        "Pull the schema…",
                        () -> withCluster(cluster -> new SchemaWork(workbench, dialogs, cluster).pull())),
                action(
                        "Compare and migrate…",
                        () -> withCluster(cluster -> new SchemaWork(workbench, dialogs, cluster).compare())),
                action("Measure the live table…", this::measure).enabledWhen(tableSelected),
                action("Load the table's data into a cluster…", this::load).enabledWhen(tableSelected),
                action("Backfill the table's new version…", this::backfill).enabledWhen(tableSelected),
                action("Verify the table's new version…", this::verify).enabledWhen(tableSelected));
    }

    private Action action(String label, Runnable effect) {
        return Action.of(MenuSection.CLUSTER, label, () -> explainingRefusals(effect));
    }

    private void explainingRefusals(Runnable step) {
        try {
            step.run();
        } catch (Refusal refusal) {
            workbench.notices().failed(refusal);
        }
    }

    /** Until the new connection is open, the editor is on the embedded engine, and never on the cluster that was left. */
    private void runOn(Optional<Connection> choice) {
        wanted = choice;
        if (!choice.equals(liveConnection())) {
            live.set(Optional.empty());
            choice.ifPresent(connection -> links.reach(connection, cluster -> {
                if (wanted.equals(choice)) {
                    live.set(Optional.of(new LiveSession(cluster)));
                }
            }));
        }
    }

    private Optional<Connection> liveConnection() {
        return live.get().map(LiveSession::connection);
    }

    private void follow(Connection former, @Nullable Connection replacement) {
        links.close(former);
        if (replacement == null || !replacement.login().equals(former.login())) {
            links.forgetPassword(former);
        }
        if (wanted.equals(Optional.of(former))) {
            runOn(Optional.ofNullable(replacement)
                    .filter(unused -> liveConnection().isPresent()));
        }
    }

    private void withConnection(Consumer<Connection> then) {
        liveConnection()
                .ifPresentOrElse(
                        then, () -> book.pick(connection -> explainingRefusals(() -> then.accept(connection))));
    }

    private void withCluster(Consumer<LiveCluster> then) {
        withConnection(connection -> links.reach(connection, then));
    }

    private void measure() {
        Table table = selectedTable();
        Path folder = projectFolder("The rows of a live table are kept beside the project.");
        withCluster(cluster -> new TableWork(workbench, dialogs, cluster, table).measure(folder));
    }

    private void load() {
        Table table = selectedTable();
        withConnection(connection -> {
            connection.requireWritable();
            links.reach(connection, cluster -> new TableWork(workbench, dialogs, cluster, table).load());
        });
    }

    private void backfill() {
        Table table = selectedTable();
        Path folder = projectFolder("A backfill keeps its place in a file beside the project.");
        withConnection(connection -> {
            connection.requireWritable();
            links.reach(connection, cluster -> new KeyChangeWork(workbench, dialogs, cluster, table).backfill(folder));
        });
    }

    private void verify() {
        Table table = selectedTable();
        withCluster(cluster -> new KeyChangeWork(workbench, dialogs, cluster, table).verify());
    }

    private Path projectFolder(String whyNeeded) {
        return workbench
                .workspace()
                .paths()
                .orElseThrow(() -> new Refusal(ErrorCode.MISSING_INPUT, whyNeeded, "Save the project first."))
                .folder();
    }

    private Table selectedTable() {
        Table table = workbench
                .selection()
                .table()
                .flatMap(workbench.project().schema()::table)
                .orElseThrow(() -> new Refusal(ErrorCode.MISSING_INPUT, "Select a table first.", ""));
        if (table.isView()) {
            throw new Refusal(ErrorCode.WRONG_OBJECT_KIND, "A view has its base table's rows.", "Select that table.");
        }
        return table;
    }

    @Override
    public void close() {
        links.close();
    }
}
