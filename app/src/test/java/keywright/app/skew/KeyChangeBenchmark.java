package keywright.app.skew;

import static org.assertj.core.api.Assertions.assertThat;

import com.datastax.oss.driver.api.core.uuid.Uuids;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import javafx.scene.Scene;
import keywright.app.ui.Item;
import keywright.app.window.WindowTest;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.design.examples.Example;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.language.schema.TableId;
import keywright.workspace.Snapshot;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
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

    private static Path sample;

    /** A week of events, with tenants and users by a power law. Generated rows would not do: no review reads those. */
    @BeforeAll
    static void writeSample(@TempDir Path folder) throws IOException {
        sample = folder.resolve("events.csv");
        Random random = new Random(1);
        Instant start = Instant.parse("2026-03-01T00:00:00Z");
        try (PrintWriter csv = new PrintWriter(Files.newBufferedWriter(sample))) {
            csv.println("tenant,at,event_id,user,service,action,status,detail");
            for (long row = 0; row < ROWS; row++) {
                Instant at = start.plusMillis(row * 600 + random.nextInt(1000));
                int user = (int) Math.pow(20_000, random.nextDouble());
                csv.println(String.join(
                        ",",
                        "tenant-" + user / 4,
                        at.toString(),
                        Uuids.startOf(at.toEpochMilli()).toString().substring(0, 24)
                                + HexFormat.of().toHexDigits(row, 12),
                        "user-" + user,
                        "service-" + random.nextInt(4),
                        "action-" + random.nextInt(5),
                        String.valueOf(200 + 100 * random.nextInt(4)),
                        "request " + random.nextLong()));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void fromAKeyChangeToItsCharts(boolean forecast) {
        Project example = Example.CLOUD_AUDIT.project();
        Entity events = example.entities().get(0);
        startWithEditor(false);
        open(example.withEntity(events.name(), events.withFile(DataFile.at(sample.toString()))));
        TableId table = project().schema().tables().get(0).id();
        interact(() -> workbench().select(new Item.OfTable(table)));

        awaitIdle();
        System.out.println(forecast ? "After a forecast" : "With no forecast");
        List<Long> times = new ArrayList<>();
        for (String key : KEYS) {
            if (forecast) {
                Snapshot hovering = read(() -> workbench().snapshot())
                        .after(TrialKey.parse(key).on(table));
                hovering.report(hovering.project().schema().table(table).orElseThrow());
            }
            long millis = timeToCharts(TrialKey.parse(key), table).toMillis();
            times.add(millis);
            System.out.println(millis + " ms: " + key);
            awaitIdle();
            assertThat(read(() ->
                            workbench().review().analysis(table).orElseThrow().sourceRows()))
                    .isEqualTo(ROWS);
        }
        Collections.sort(times);
        System.out.println("Median " + times.get(times.size() / 2) + " ms, longest " + Collections.max(times) + " ms");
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
