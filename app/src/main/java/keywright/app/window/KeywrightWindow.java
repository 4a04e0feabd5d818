package keywright.app.window;

import java.lang.ref.Reference;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import keywright.design.diagram.DiagramBuilder;
import keywright.design.diagram.Statuses;
import keywright.design.examples.Example;
import keywright.storage.project.ProjectPaths;
import keywright.workspace.Resources;
import org.jspecify.annotations.Nullable;

/** Starts JavaFX and opens the window. */
public final class KeywrightWindow {
    private KeywrightWindow() {}

    /**
     * Opens the window, and returns when it has been closed.
     *
     * @param file a project, a CQL script or a data file
     * @throws RuntimeException JavaFX's own, if it cannot start, as when there is no display or no GTK
     */
    public static void launch(@Nullable Path file) {
        if (file != null && ProjectPaths.isProject(file)) {
            worker(KeywrightWindow::warmUp).start();
        }
        UserFolder folder = UserFolder.ofThisUser();
        run(folder, (window, closed) -> {
            folder.startLog();
            // In this order the window has its colour before the project's panes are built.
            window.show(closed);
            window.begin(file);
        });
    }

    /**
     * Reads and lays out an example while JavaFX starts, since the first project takes several times as long as the next.
     * The user's own is not touched until there is a window to tell of what is recovered.
     */
    private static void warmUp() {
        new DiagramBuilder().sketch(Example.CLOUD_AUDIT.project(), Statuses.UNKNOWN);
    }

    /**
     * Opens the start screen and then a project in a window that is never shown, so that the JVM can archive the classes
     * that a start loads.
     *
     * @param scratch stands in for the user's configuration folder
     * @throws RuntimeException as {@link #launch} does
     */
    public static void rehearse(Path scratch, Path project) {
        UserFolder folder = new UserFolder(scratch);
        run(folder, (window, closed) -> {
            folder.startLog();
            window.begin(null);
            window.drawUnseenUntilIdle(() -> {
                window.projects().open(project);
                window.drawUnseenUntilIdle(closed);
            });
        });
    }

    /** Starts JavaFX, passes a window and a completion callback to the caller's code, and waits for that callback. */
    private static void run(UserFolder folder, BiConsumer<MainWindow, Runnable> use) {
        Resources resources =
                new Resources(InstantSource.system(), Executors.newCachedThreadPool(KeywrightWindow::worker));
        // JavaFX warns whenever it is on the class path, where it works as well as on the module path.
        Logger toolkitLog = Logger.getLogger("javafx");
        toolkitLog.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        CompletableFuture<Void> closed = new CompletableFuture<>();
        Platform.startup(() -> {
            try {
                Platform.setImplicitExit(false);
                Stage stage = new Stage();
                MainWindow window = new MainWindow(stage, folder, new SystemFileChoosers(stage), resources);
                Thread.currentThread()
                        .setUncaughtExceptionHandler(
                                (thread, failure) -> window.services().notices().failed(failure));
                use.accept(window, () -> closed.complete(null));
            } catch (RuntimeException | Error failure) {
                closed.completeExceptionally(failure);
            }
        });

        try {
            closed.join();
        } finally {
            Platform.exit();
            Reference.reachabilityFence(toolkitLog);
        }
    }

    private static Thread worker(Runnable work) {
        Thread thread = new Thread(work, "keywright-worker");
        thread.setDaemon(true);
        return thread;
    }
}
