package keywright.app.canvas;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.geometry.Point2D;
import keywright.app.window.FrameTimer;
import keywright.design.diagram.figure.Box;
import keywright.design.edits.ColumnAddress;
import keywright.design.edits.ColumnDesign;
import keywright.design.edits.LayoutDesign;
import keywright.design.examples.Example;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.proposal.ModelProposal;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.text.importer.Importer;
import org.junit.jupiter.api.Test;

/**
 * Opens a schema of 500 tables, edits it and pans across it. It prints the time that passes, and the processor time of
 * the JavaFX and rendering threads, which other programs disturb less. Run it with {@code -Dtest=CanvasBenchmark}.
 */
class CanvasBenchmark extends CanvasDriver {
    private static final int TABLES = 500;
    private static final int FRAMES = 120;
    private static final int EDITS = 6;
    private static final List<String> THREADS = List.of("JavaFX Application Thread", "QuantumRenderer");

    @Test
    void openingEditingAndPanning() {
        Project large = ModelProposal.completing(Project.EMPTY.withSchema(
                Importer.ofText("large", schema(), Schema.EMPTY, new Ids(0)).schema()));
        open(Example.CLOUD_AUDIT.project());
        closeWindow();
        measure("open, until all is analysed", 1, () -> open(large));
        Table first = large.schema().tables().get(0);
        Edit flip = ColumnDesign.flip(
                new ColumnAddress(first.id(), first.clusteringColumns().get(0).id()));
        Runnable edit = () -> {
            interact(() -> workbench().edit(flip));
            awaitIdle();
        };
        for (int round = 1; round <= EDITS; round++) {
            measure("edit " + round, 1, () -> System.out.print(FrameTimer.during(this, edit) + " in "));
        }
        for (boolean keysOnly : List.of(true, false)) {
            measure("keys only: " + keysOnly, 1, () -> {
                interact(() -> workbench().edit(LayoutDesign.showKeysOnly(keysOnly)));
                awaitIdle();
            });
        }

        DiagramView view = lookup(".diagram").query();
        for (double zoom : List.of(1.0, 0.65, Viewport.LEGIBLE_ZOOM, 0.1)) {
            interact(() -> {
                view.viewport().reveal(new Box(0, 0, 1, 1));
                view.viewport().zoomAt(Point2D.ZERO, zoom);
            });
            measure("a frame of panning at " + Math.round(zoom * 100) + "%", FRAMES, () -> pan(view.viewport(), zoom));
        }
        assertThat(project()).isEqualTo(large);
    }

    private void pan(Viewport viewport, double zoom) {
        CompletableFuture<Void> done = new CompletableFuture<>();
        interact(() -> new AnimationTimer() {
            private int frame;

            @Override
            public void handle(long now) {
                viewport.panBy(-10 * zoom, -20 * zoom);
                if (++frame == FRAMES) {
                    stop();
                    done.complete(null);
                }
            }
        }.start());
        done.join();
    }

    private static void measure(String what, int times, Runnable work) {
        long[] before = clocks();
        work.run();
        long[] after = clocks();
        Object[] millis = IntStream.range(0, before.length)
                .mapToObj(clock -> (after[clock] - before[clock]) / 1e6 / times)
                .toArray();
        System.out.println(
                what + String.format(Locale.ROOT, ": %.1f ms; JavaFX thread %.1f ms, rendering %.1f ms", millis));
    }

    private static long[] clocks() {
        return new long[] {System.nanoTime(), processorTime(THREADS.get(0)), processorTime(THREADS.get(1))};
    }

    private static long processorTime(String threadName) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith(threadName))
                .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
                .sum();
    }

    private static String schema() {
        StringBuilder cql = new StringBuilder(
                "CREATE KEYSPACE large WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};");
        for (int table = 0; table < TABLES; table++) {
            String columns = IntStream.range(0, 2 + table % 13)
                    .mapToObj(column -> "column_" + column + " text, ")
                    .collect(joining());
            cql.append("CREATE TABLE large.table_%d (id uuid, at timestamp, %s PRIMARY KEY (id, at));"
                    .formatted(table, columns));
        }
        return cql.toString();
    }
}
