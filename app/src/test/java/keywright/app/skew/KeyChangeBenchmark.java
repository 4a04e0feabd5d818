package keywright.app.skew;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.scene.Scene;
import keywright.app.ui.Item;
import keywright.app.window.WindowTest;
import keywright.data.model.Entity;
import keywright.design.examples.Example;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.language.schema.TableId;
import keywright.workspace.Snapshot;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Gives the example's first table one new key after another, on a million rows, and prints the time from each edit until
 * its charts are laid out. No key is tried twice. A drop comes after a hover, whose forecast has analysed the key
 * already; typed CQL comes with none. Run it with {@code -Dtest=KeyChangeBenchmark}.
 */
class KeyChangeBenchmark extends WindowTest {
    private static final int ROWS = 1_000_000;
    private static final List<String> KEYS = List.of(
            "((tenant, service), at)",
            "((tenant, service), at, event_id)",
            "((tenant, day(at)), at DESC, event_id)",
            "((tenant, hour(at)), at DESC, event_id)",
            "((tenant, day(at), shard(event_id, 4)), at DESC, event_id)",
            "(user, at, event_id)",
            "((user, action), at)",
            "(status, at)",
            "(tenant)",
            "(event_id)",
            "((service, hour(at)), tenant, at)");

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void fromAKeyChangeToItsCharts(boolean forecast) {
        Project example = Example.CLOUD_AUDIT.project();
        Entity events = example.entities().get(0);
        open(example.withEntity(
                events.name(),
                events.withGenerator(requireNonNull(events.generator()).withRows(ROWS))));
        TableId table = project().schema().tables().get(0).id();
        interact(() -> workbench().select(new Item.OfTable(table)));

        awaitIdle();
        System.out.println(forecast ? "After a forecast" : "With no forecast");
        for (String key : KEYS) {
            if (forecast) {
                Snapshot hovering = read(() -> workbench().snapshot())
                        .after(TrialKey.parse(key).on(table));
                hovering.report(hovering.project().schema().table(table).orElseThrow());
            }
            System.out.println(timeToCharts(TrialKey.parse(key), table).toMillis() + " ms: " + key);
            awaitIdle();
            assertThat(read(() ->
                            workbench().review().analysis(table).orElseThrow().sourceRows()))
                    .isEqualTo(ROWS);
        }
    }

    private Duration timeToCharts(TrialKey key, TableId table) {
        CompletableFuture<Duration> took = new CompletableFuture<>();
        Scene scene = stage().getScene();
        long start = System.nanoTime();
        Runnable afterLayout = () -> {
            if (workbench()
                    .tableReviewProperty()
                    .getValue()
                    .project()
                    .equals(workbench().project())) {
                took.complete(Duration.ofNanos(System.nanoTime() - start));
            }
        };
        interactNoWait(() -> {
            workbench().edit(key.on(table));
            scene.addPostLayoutPulseListener(afterLayout);
        });
        took.join();
        interact(() -> scene.removePostLayoutPulseListener(afterLayout));
        return took.join();
    }
}
