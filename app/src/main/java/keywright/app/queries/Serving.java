package keywright.app.queries;

import static java.util.Objects.requireNonNull;

import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import javafx.util.Subscription;
import keywright.analysis.cost.SavedQuery;
import keywright.app.ui.Action;
import keywright.app.ui.Background;
import keywright.app.ui.Job;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Notice;
import keywright.app.ui.Workbench;
import keywright.design.project.Edit;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.network.server.ConnectedClient;
import keywright.network.server.KeywrightServer;
import keywright.network.server.learn.LearnedQuery;
import keywright.workspace.Snapshot;
import org.jspecify.annotations.Nullable;

/** Starts and stops a server on a copy of the design, and follows its clients and what they send. */
final class Serving implements AutoCloseable {
    private static final Duration INTERVAL = Duration.millis(500);

    private final Workbench workbench;
    private final Background.Lane matching;
    private final Subscription following;
    private final Timeline polling = new Timeline(new KeyFrame(INTERVAL, event -> poll()));
    private final ReadOnlyObjectWrapper<Optional<KeywrightServer>> running =
            new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyBooleanWrapper starting = new ReadOnlyBooleanWrapper();
    private final ReadOnlyObjectWrapper<List<ConnectedClient>> clients = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<LiveQueries> queries = new ReadOnlyObjectWrapper<>(LiveQueries.NONE);
    private LiveQueries.Matching matcher;
    private List<LearnedQuery> sent = List.of();
    private boolean isMatching;

    /** The one that ran last. What it learned stays in the list until another starts. */
    private @Nullable KeywrightServer latest;

    Serving(Workbench workbench) {
        this.workbench = workbench;
        matching = workbench.background().lane("Checking what clients sent", () -> isMatching = false);
        matcher = new LiveQueries.Matching(workbench.snapshot());
        following = workbench.snapshotProperty().subscribe((before, snapshot) -> {
            matcher = new LiveQueries.Matching(snapshot);
            if (latest != null) {
                match(latest.queries());
            }
        });
        polling.setCycleCount(Animation.INDEFINITE);
    }

    Action toggle() {
        return Action.of(
                        MenuSection.QUERY_APPLICATION,
                        "",
                        () -> running.get().ifPresentOrElse(this::stop, () -> start(KeywrightServer.DEFAULT_PORT)))
                .withLabel(running.map(server -> server.isPresent() ? "Stop serving" : "Serve to an application"))
                .enabledWhen(starting.not());
    }

    ObservableValue<Optional<KeywrightServer>> runningProperty() {
        return running.getReadOnlyProperty();
    }

    ObservableValue<List<ConnectedClient>> clientsProperty() {
        return clients.getReadOnlyProperty();
    }

    ObservableValue<LiveQueries> queriesProperty() {
        return queries.getReadOnlyProperty();
    }

    /** Saves learned queries, with the tables that clients made for them. */
    Edit saving(List<SavedQuery> learned) {
        return requireNonNull(latest).recording().saving(learned);
    }

    @Override
    public void close() {
        polling.stop();
        following.unsubscribe();
        matching.close();
        running.get().ifPresent(KeywrightServer::close);
    }

    /** A server that is ready only after the user has cancelled is closed, or it would hold its port for good. */
    private void start(int port) {
        if (starting.get() || running.get().isPresent()) {
            return;
        }
        Snapshot snapshot = workbench.snapshot();
        AtomicReference<@Nullable KeywrightServer> unclaimed = new AtomicReference<>();
        starting.set(true);
        Function<Job, KeywrightServer> work = job -> {
            KeywrightServer server = KeywrightServer.start(snapshot.sandbox(InstantSource.system(), job::report), port);
            unclaimed.set(server);
            return server;
        };
        Consumer<KeywrightServer> claim = server -> {
            unclaimed.set(null);
            serve(server);
        };
        workbench
                .background()
                .run("Starting the server", work, claim, this::failed)
                .whenEnded(() -> {
                    starting.set(false);
                    Optional.ofNullable(unclaimed.get()).ifPresent(KeywrightServer::close);
                });
    }

    private void serve(KeywrightServer server) {
        latest = server;
        running.set(Optional.of(server));
        polling.play();
        workbench
                .notices()
                .show(Notice.info(
                        "Point your application at " + address(server) + ", with the datacenter " + server.datacenter()
                                + ". It sees the design as it is now, and what it writes changes no file."));
    }

    private void failed(Throwable failure) {
        if (failure instanceof Refusal refusal && refusal.code() == ErrorCode.PORT_UNAVAILABLE) {
            workbench
                    .notices()
                    .show(Notice.warning(refusal.diagnostic().problem()).offering("Use a free port", () -> start(0)));
        } else {
            workbench.notices().failed(failure);
        }
    }

    private void stop(KeywrightServer server) {
        polling.stop();
        starting.set(true);
        workbench
                .background()
                .run("Stopping the server", server::close, () -> {})
                .whenEnded(() -> {
                    starting.set(false);
                    running.set(Optional.empty());
                    match(server.queries());
                });
    }

    static String address(KeywrightServer server) {
        return server.address().getAddress().getHostAddress() + ":"
                + server.address().getPort();
    }

    private void poll() {
        running.get().ifPresent(server -> {
            List<ConnectedClient> connected = server.clients();
            if (!connected.equals(clients.get())) {
                clients.set(connected);
            }
            List<LearnedQuery> now = server.queries();
            if (!isMatching && !now.equals(sent)) {
                match(now);
            }
        });
    }

    private void match(List<LearnedQuery> now) {
        LiveQueries.Matching current = matcher;
        sent = now;
        isMatching = true;
        matching.run(job -> current.of(now), matched -> {
            isMatching = false;
            queries.set(matched);
        });
    }
}
