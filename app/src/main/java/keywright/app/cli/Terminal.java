package keywright.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.time.InstantSource;
import java.util.concurrent.Executors;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import keywright.storage.records.ExpectedKeys;
import keywright.workspace.Resources;

/**
 * Where a command runs.
 *
 * @param out for results
 * @param err for progress, notes and errors
 * @param interactive whether a person is watching, who should see progress
 */
public record Terminal(PrintWriter out, PrintWriter err, boolean interactive, Resources resources) {

    /** Standard output and error, as UTF-8 whatever the locale. */
    @SuppressWarnings("SystemConsoleNull") // On JDK 22 to 24 a pipe counts as a console too, and merely gets progress.
    public static Terminal system() {
        Resources resources = new Resources(InstantSource.system(), Executors.newCachedThreadPool(), ExpectedKeys.FEW);
        return new Terminal(
                writer(FileDescriptor.out), writer(FileDescriptor.err), System.console() != null, resources);
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(
                new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8), 1 << 16));
    }

    /** Writes a line to standard error, after all the results so far. */
    void note(String text) {
        out.flush();
        err.println(text);
        err.flush();
    }

    /** Shows a bar for as long as the work reports progress, and then wipes it. */
    <T> T withProgress(String title, Function<DoubleConsumer, T> work) {
        try (ProgressBar bar = new ProgressBar(this, title)) {
            return work.apply(bar::show);
        }
    }
}
