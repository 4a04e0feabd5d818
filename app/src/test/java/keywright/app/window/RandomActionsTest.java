package keywright.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import keywright.workspace.Workspace;
import org.junit.jupiter.api.Test;

/**
 * Uses the window at random, and lets it settle after each action so that a run can be repeated. {@code -Dactions=10000
 * -Dseed=7} makes a long run, and {@code -Dhurry=true} one that races the background work.
 */
class RandomActionsTest extends WindowTest {
    private static final int ACTIONS = Integer.getInteger("actions", 200);
    private static final long SEED = Long.getLong("seed", 1);
    private static final boolean HURRY = Boolean.getBoolean("hurry");
    private static final int ACTIONS_IN_A_SITTING = Math.min(ACTIONS / 8, 250);

    private static final String PROJECT = """
            {"formatVersion": 1,
             "keyspaces": [{"name": "shop", "tables": [{
               "name": "orders", "partitionKey": ["customer"], "clustering": ["at"], "feed": {"dataset": "orders"},
               "columns": [{"name": "customer", "type": "text"}, {"name": "at", "type": "timestamp"},
                           {"name": "total", "type": "int"}, {"name": "tags", "type": "set<text>"}]}]}],
             "datasets": [{"name": "orders", "file": {"path": "orders.csv"},
                           "load": {"writesPerSecond": 500, "timeColumn": "at"}}],
             "queries": [{"name": "By total", "keyspace": "shop", "cql": "SELECT * FROM orders WHERE total = ? ALLOW FILTERING"}]}
            """;

    private final List<WeakReference<Workspace>> onceShown = new ArrayList<>();

    @Test
    void noRunOfActionsFailsAndWhatWasClosedIsCollected() throws IOException {
        SplittableRandom random = new SplittableRandom(SEED);
        launchWatched();
        Monkey monkey = new Monkey(this, random, List.of(writeScript(), folder.resolve("orders.csv")));

        try (monkey) {
            for (int done = 1; done <= ACTIONS; done++) {
                monkey.act();
                if (!HURRY) {
                    awaitIdle();
                }
                if (done % ACTIONS_IN_A_SITTING == 0) {
                    closeProject();
                    awaitCollection();
                    Path again = writeProject();
                    interact(() -> window().projects().open(again));
                    awaitIdle();
                }
            }
        }

        assertThat(onceShown).hasSizeGreaterThan(ACTIONS / ACTIONS_IN_A_SITTING);
    }

    @Test
    void commandSearchLetsGoOfAProjectThatItClosed() throws IOException {
        launchWatched();

        command("Close project");

        awaitCollection();
    }

    @Test
    void noScrollPaneKeepsAPictureThatWouldOutliveIt() throws IOException {
        launch(writeProject());

        Set<Node> viewports = read(() -> lookup(".viewport").queryAll());
        assertThat(viewports).isNotEmpty().noneMatch(Node::isCache);
    }

    private void launchWatched() throws IOException {
        launch(writeProject());
        interact(() -> window().projects().current().subscribe(open -> open.ifPresent(this::watch)));
    }

    /** The toolkit remembers the node under the pointer, and the window that had the last key, until there are others. */
    private void awaitCollection() {
        moveTo(stage().getScene().getRoot()).push(KeyCode.SHIFT);
        await("closed projects to be collected", () -> {
            System.gc();
            return onceShown.stream().allMatch(shown -> shown.refersTo(null));
        });
    }

    /** Every view holds the workspace, so none of them can outlive it. */
    private void watch(OpenProject project) {
        onceShown.add(new WeakReference<>(project.workspace()));
    }

    private void closeProject() {
        awaitIdle();
        interact(() -> {
            Window.getWindows().stream()
                    .filter(other -> other != stage())
                    .toList()
                    .forEach(Window::hide);
            window().projects().close(() -> {});
        });
        awaitIdle();
    }

    private Path writeProject() throws IOException {
        StringBuilder csv = new StringBuilder("customer,at,total\n");
        for (int order = 0; order < 300; order++) {
            csv.append("c%d,2026-01-%02d 10:00:%02d,%d\n".formatted(order % 7, 1 + order % 28, order % 60, order % 9));
        }
        Files.writeString(folder.resolve("orders.csv"), csv);
        return Files.writeString(folder.resolve("shop" + onceShown.size() + ".keywright.json"), PROJECT);
    }

    private Path writeScript() throws IOException {
        return Files.writeString(folder.resolve("stock.cql"), """
                CREATE TYPE shop.size (width int, height int);
                CREATE TABLE shop.stock (sku text PRIMARY KEY, size frozen<size>);
                SELECT * FROM shop.stock;
                """);
    }
}
