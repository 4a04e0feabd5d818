package keywright.conformance.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** An X display in memory, which Xvfb keeps in a file. Watching that file costs the watched program next to nothing. */
final class Screen implements AutoCloseable {
    static final int WIDTH = 1600;
    static final int HEIGHT = 1000;

    private static final int PIXEL_BYTES = 4;
    private static final int LOOK_MILLIS = 10;
    private static final double STILL_SECONDS = 6;
    private static final double PATIENCE_SECONDS = 120;

    /** One pair of pixels in so many is looked at. It is a prime, so that they are scattered. */
    private static final int STRIDE = 199;

    /** Less than this share of an area is a caret or a clock. */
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
                        WIDTH + "x" + HEIGHT + "x24",
                        "-fbdir",
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + server.inputReader(UTF_8).readLine();
        try (FileChannel file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
            int bytes = WIDTH * HEIGHT * PIXEL_BYTES; // They follow a header and a colour map.
            pixels = file.map(FileChannel.MapMode.READ_ONLY, file.size() - bytes, bytes)
                    .asLongBuffer();
        }
    }

    /** Runs a program until its picture stands still, and gives the seconds from its start to each area's last change. */
    Map<ScreenArea, Double> watch(ProcessBuilder program) throws IOException, InterruptedException {
        program.environment().put("DISPLAY", display);
        long[] seen = look();
        Stopwatch watch = new Stopwatch();
        Process running = program.start();
        try {
            Map<ScreenArea, Double> drawn = new EnumMap<>(ScreenArea.class);
            while (drawn.isEmpty() || watch.seconds() < Collections.max(drawn.values()) + STILL_SECONDS) {
                if (!running.isAlive() || watch.seconds() > PATIENCE_SECONDS) {
                    throw new IOException(String.join(" ", program.command()) + " showed no still picture.");
                }
                Thread.sleep(LOOK_MILLIS);
                long[] now = look();
                for (ScreenArea area : ScreenArea.values()) {
                    if (changedShare(area, seen, now) > NOTICED) {
                        drawn.put(area, watch.seconds());
                    }
                }
                seen = now;
            }
            return drawn;
        } finally {
            running.destroyForcibly().waitFor();
        }
    }

    private long[] look() {
        long[] samples = new long[pixels.capacity() / STRIDE];
        Arrays.setAll(samples, sample -> pixels.get(sample * STRIDE));
        return samples;
    }

    private static double changedShare(ScreenArea area, long[] before, long[] after) {
        int inside = 0;
        int changed = 0;
        for (int sample = 0; sample < before.length; sample++) {
            int pixel = sample * STRIDE * (Long.BYTES / PIXEL_BYTES);
            if (area.contains(pixel % WIDTH, pixel / WIDTH)) {
                inside++;
                changed += before[sample] == after[sample] ? 0 : 1;
            }
        }
        return (double) changed / inside;
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().join();
    }
}
