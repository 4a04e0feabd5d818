package keywright.conformance.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** An X display in memory, which Xvfb keeps in a file. Watching that file costs the watched program next to nothing. */
final class Screen implements AutoCloseable {
    private static final String SIZE = "1600x1000x24";
    private static final int LOOK_MILLIS = 10;
    private static final double DRAWING_SECONDS = 0.1;
    private static final double STILL_SECONDS = 2.5;
    private static final double PATIENCE_SECONDS = 120;

    /** One pair of pixels in so many is looked at. It is a prime, so that they are scattered. */
    private static final int STRIDE = 199;

    /** Less than this share of the picture is a caret or a clock. */
    private static final double NOTICED = 0.005;

    private final Process server;
    private final String display;
    private final LongBuffer pixels;

    Screen(Path folder) throws IOException {
        server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-nolisten",
                        "tcp",
                        "-noreset",
                        "-screen",
                        "0",
                        SIZE,
                        "-fbdir",
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + server.inputReader(UTF_8).readLine();
        try (FileChannel file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
            pixels = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size()).asLongBuffer();
        }
    }

    /** Runs a program until its picture stands still, and gives the seconds from its start to each new picture. */
    List<Double> watch(ProcessBuilder program) throws IOException, InterruptedException {
        program.environment().put("DISPLAY", display);
        long[] seen = new long[pixels.capacity() / STRIDE];
        changes(seen);
        Stopwatch watch = new Stopwatch();
        Process running = program.start();
        try {
            List<Double> pictures = new ArrayList<>();
            double last = Double.POSITIVE_INFINITY;
            while (watch.seconds() < last + STILL_SECONDS) {
                if (!running.isAlive() || watch.seconds() > PATIENCE_SECONDS) {
                    throw new IOException(String.join(" ", program.command()) + " showed no still picture.");
                }
                Thread.sleep(LOOK_MILLIS);
                if (changes(seen)) {
                    double now = watch.seconds();
                    if (!pictures.isEmpty() && now < last + DRAWING_SECONDS) {
                        pictures.remove(pictures.size() - 1);
                    }
                    pictures.add(now);
                    last = now;
                }
            }
            return pictures;
        } finally {
            running.destroyForcibly().waitFor();
        }
    }

    private boolean changes(long[] seen) {
        int changed = 0;
        for (int place = 0; place < seen.length; place++) {
            long now = pixels.get(place * STRIDE);
            changed += now == seen[place] ? 0 : 1;
            seen[place] = now;
        }
        return changed > NOTICED * seen.length;
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().join();
    }
}
