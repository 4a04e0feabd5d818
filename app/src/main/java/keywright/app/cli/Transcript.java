package keywright.app.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import keywright.engine.execute.Outcome;
import keywright.language.cql.ParsedStatement;
import keywright.language.diagnostics.Span;
import keywright.storage.StorageException;
import keywright.workspace.Console;
import keywright.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * Reports a script's statements. One sync of the disk serves a group of them, and nothing is printed until its group is
 * safe: what a reader has seen acknowledged survives a crash.
 */
final class Transcript implements Console.Listener, AutoCloseable {
    private static final long GROUP_NANOS = Duration.ofMillis(200).toNanos();

    private final Workspace workspace;
    private final OutcomePrinter printer;
    private final Terminal terminal;
    private final boolean keepGoing;
    private final StringBuilder results = new StringBuilder();
    private final ProgressBar bar;
    private Path script = Path.of("");
    private int scriptLength;
    private double shareDone;
    private long groupStart = System.nanoTime();
    private boolean refusals;
    private @Nullable Place lastRun;
    private @Nullable Place lastKept;

    private record Place(Path file, int line) {
        @Override
        public String toString() {
            return file + ":" + line;
        }
    }

    Transcript(Workspace workspace, OutcomePrinter printer, Terminal terminal, boolean keepGoing) {
        this.workspace = workspace;
        this.printer = printer;
        this.terminal = terminal;
        this.keepGoing = keepGoing;
        bar = new ProgressBar(terminal, "Running");
    }

    /** Runs a script, and returns whether to go on with the next. */
    boolean run(Console console, Path file, String text) {
        script = file;
        scriptLength = text.length();
        return console.run(file, text, this);
    }

    @Override
    public boolean ran(Path file, ParsedStatement statement, Outcome outcome) {
        lastRun = new Place(file, statement.span().line());
        List<String> notes = new ArrayList<>();
        Outcome last = printer.print(statement.span().line(), new Pages(outcome, notes::add), results);
        if (last instanceof Outcome.Skipped skipped) {
            notes.add(skipped.note());
        }
        if (!notes.isEmpty()) {
            acknowledge();
        } else if (System.nanoTime() - groupStart > GROUP_NANOS) {
            acknowledge();
            shareDone = file.equals(script) ? (double) statement.span().end() / scriptLength : shareDone;
            bar.show(shareDone);
        }
        notes.forEach(note -> terminal.note(file + ":" + statement.span().line() + ": " + note));
        if (!(last instanceof Outcome.Refused refused)) {
            return true;
        }
        refusals = true;
        if (!printer.printsRefusals()) {
            acknowledge();
            Span place = refused.diagnostic().orAt(statement.span()).span();
            terminal.note(file + ":" + place.line() + ":" + place.column() + ": error: "
                    + refused.diagnostic().message());
        }
        return keepGoing;
    }

    /** Makes all that has run durable, and then prints it. */
    void acknowledge() {
        try {
            if (workspace.paths().isPresent() && workspace.isModified()) {
                workspace.save();
            }
            workspace.commit();
        } catch (StorageException failure) {
            throw lastKept == null
                    ? failure
                    : new StorageException(failure.getMessage() + " The run is kept up to " + lastKept + ".", failure);
        }
        lastKept = lastRun;
        bar.wipe();
        terminal.out().append(results).flush();
        results.setLength(0);
        groupStart = System.nanoTime();
    }

    boolean hasRefusals() {
        return refusals;
    }

    @Override
    public void close() {
        bar.close();
    }
}
