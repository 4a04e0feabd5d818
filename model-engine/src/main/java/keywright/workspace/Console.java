package keywright.workspace;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import keywright.engine.execute.Outcome;
import keywright.engine.execute.Session;
import keywright.language.cql.Cql;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.cql.tree.ShellCommand;
import keywright.language.cql.tree.Statement;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.Identifier;
import keywright.storage.Bytes;
import keywright.storage.StorageException;
import keywright.text.importer.ScriptFiles;
import org.jspecify.annotations.Nullable;

/**
 * Runs statements against a workspace as cqlsh would against a node, COPY and SOURCE included; for one thread at a time.
 * What it writes is durable after {@link Workspace#commit}.
 */
public final class Console {
    private final ProjectEngine engine;
    private final Session session;
    private final Path folder;
    private final Supplier<OutputGuard> guard;
    private final Set<Path> scripts = new HashSet<>();
    private final Deque<Path> running = new ArrayDeque<>();
    private Listener listener = (file, statement, outcome) -> !(outcome instanceof Outcome.Refused);

    /** Is told what came of each statement in a file. */
    public interface Listener {
        /** Returns whether to go on with the file. */
        boolean ran(Path file, ParsedStatement statement, Outcome outcome);
    }

    Console(ProjectEngine engine, Path folder, Supplier<OutputGuard> guard) {
        this.guard = guard;
        this.engine = engine;
        this.session = engine.current().newSession();
        this.folder = folder;
    }

    /** The keyspace of names that have none. */
    public @Nullable Identifier keyspace() {
        return session.keyspace();
    }

    /** Like USE, but the keyspace need not exist. */
    public void use(@Nullable Identifier keyspace) {
        session.use(keyspace);
    }

    /** What was changed or left out of the datasets that statements have read in this workspace. */
    public List<String> notesOnDataRead() {
        return engine.notesOnDataRead();
    }

    /** Keeps COPY TO from overwriting scripts that are still to run, as it is kept from those that have. */
    public void guardScripts(Collection<Path> files) {
        scripts.addAll(files);
    }

    /** Runs a file, and returns whether it came to its end or to EXIT. The listener also hears of the files that it sources. */
    public boolean run(Path script, String text, Listener hearer) {
        Listener outer = listener;
        listener = hearer;
        running.push(script);
        scripts.add(script);
        try {
            for (ParsedStatement statement : Cql.parse(text)) {
                if (!hearer.ran(script, statement, execute(statement))) {
                    return false;
                }
                if (isExit(statement)) {
                    break;
                }
            }
            return true;
        } finally {
            running.pop();
            listener = outer;
        }
    }

    private static boolean isExit(ParsedStatement parsed) {
        return parsed instanceof ParsedStatement.Valid valid
                && valid.statement() instanceof ShellCommand.Setting setting
                && setting.isExit();
    }

    /** Runs a statement that has no values for bind markers. It never gives {@link Outcome.NeedsFiles}. */
    public Outcome execute(ParsedStatement parsed) {
        return parsed instanceof ParsedStatement.Valid valid
                ? carryOut(valid.statement(), () -> session.execute(parsed))
                : session.execute(parsed);
    }

    /** Runs a statement with a value for each bind marker, by its index. */
    public Outcome execute(Statement statement, Map<Integer, @Nullable Bytes> values) {
        return carryOut(statement, () -> session.execute(statement, values));
    }

    private Outcome carryOut(Statement statement, Supplier<Outcome> execution) {
        try {
            if (statement instanceof SchemaChange) {
                return engine.changeSchema(execution);
            }
            engine.current();
            Outcome outcome = execution.get();
            return outcome instanceof Outcome.NeedsFiles needs ? useFiles(needs.command()) : outcome;
        } catch (Refusal refusal) {
            return new Outcome.Refused(refusal.diagnostic().orAt(statement.span()));
        } catch (StorageException | InvalidPathException trouble) {
            return new Outcome.Refused(
                    new Diagnostic(ErrorCode.FILE_FAILED, statement.span(), String.valueOf(trouble.getMessage()), ""));
        }
    }

    private Outcome useFiles(ShellCommand command) {
        if (command instanceof ShellCommand.Copy copy) {
            CopyExecution copying = new CopyExecution(copy, engine.current(), session);
            if (copy.file() == null) {
                return copying.toScreen();
            }
            Path file = locate(copy.file());
            if (!copy.fromFile()) {
                guard.get().withInputs(scripts).check(file);
            }
            return copying.withFile(file);
        }
        return source(locate(((ShellCommand.Source) command).file()));
    }

    /** As in cqlsh, a relative path starts at the working folder, not at the script's. */
    private Path locate(String file) {
        return file.startsWith("~/")
                ? Path.of(System.getProperty("user.home"), file.substring(2))
                : folder.resolve(file);
    }

    private Outcome source(Path script) {
        Path whole = script.toAbsolutePath().normalize();
        if (running.stream().anyMatch(open -> open.toAbsolutePath().normalize().equals(whole))) {
            throw new Refusal(ErrorCode.STOPPED_PARTWAY, script + " would source itself without end.", "");
        }
        Listener outer = listener;
        run(script, ScriptFiles.read(script), (file, statement, outcome) -> {
            boolean goOn = outer.ran(file, statement, outcome);
            if (!goOn && outcome instanceof Outcome.Refused refused) {
                throw new Refusal(
                        ErrorCode.STOPPED_PARTWAY,
                        file + " stopped at line " + statement.span().line() + ".",
                        refused.diagnostic().message());
            }
            return goOn;
        });
        return new Outcome.Done(List.of());
    }
}
