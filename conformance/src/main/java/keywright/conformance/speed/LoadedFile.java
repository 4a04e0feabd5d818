package keywright.conformance.speed;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import keywright.advice.Advisor;
import keywright.advice.query.SavedRead;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.partition.TableAnalysis;
import keywright.data.model.Entity;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.engine.execute.Outcome;
import keywright.language.cql.Cql;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.workspace.Console;
import keywright.workspace.DataImport;
import keywright.workspace.Resources;
import keywright.workspace.Snapshot;
import keywright.workspace.Workspace;

/** A file's records in a workspace of this process, as the window holds them once it shows a first key's charts. */
final class LoadedFile implements AutoCloseable {
    /** Has no clustering column, so it is never a {@link TimedKey}, and prepares no column but the time for one. */
    private static final String FIRST_KEY = "((" + DataShape.TIME + "))";

    private final ExecutorService workers = Executors.newCachedThreadPool();
    private final Workspace workspace =
            Workspace.untitled(Project.EMPTY, new Resources(InstantSource.system(), workers));

    private final Console console;

    LoadedFile(Path file) {
        Entity entity = DataImport.entityOf(file).withTime(new Identifier(DataShape.TIME));
        workspace.edit(workspace.importData(entity, share -> {}).edit());
        trial(FIRST_KEY);
        console = workspace.newConsole(requireNonNull(file.toAbsolutePath().getParent()));
    }

    /** Derives the key's buckets, and gives sizes, tokens, nodes, heat, overwritten rows and findings. */
    KeyTiming trial(TimedKey key) {
        return trial(key.toString());
    }

    private KeyTiming trial(String key) {
        Stopwatch watch = new Stopwatch();
        Snapshot tried = workspace.snapshot().after(rekeying(key));
        TableAnalysis analysis = tried.report(table(tried.project())).analysis().orElseThrow();
        return new KeyTiming(analysis.partitions(), analysis.overwrites().rows(), watch.seconds());
    }

    /** Gives the table a key for good, so that statements can use it. */
    void adopt(TimedKey key) {
        workspace.edit(rekeying(key.toString()));
        run("USE " + table(workspace.project()).keyspace());
    }

    private Edit rekeying(String key) {
        return TrialKey.parse(key).on(table(workspace.project()).id());
    }

    /** Gets the first page of a statement's answer. */
    void run(String statement) {
        if (console.execute(Cql.parse(statement).iterator().next()) instanceof Outcome.Refused refused) {
            throw new Refusal(refused.diagnostic());
        }
    }

    void check(String query) {
        with(query).statements().checkSaved();
    }

    void advise(String query) {
        Snapshot asking = with(query);
        new Advisor(asking, share -> {})
                .forQuery(SavedRead.of(
                        asking.project(), asking.project().queries().get(0)));
    }

    private Snapshot with(String query) {
        SavedQuery saved =
                new SavedQuery("Timed", query, table(workspace.project()).keyspace());
        return workspace
                .snapshot()
                .after(new Edit("Save a query", (project, ids) -> project.withQueries(List.of(saved))));
    }

    void save(Path file) {
        workspace.saveAs(file);
    }

    private static Table table(Project project) {
        return project.schema().tables().get(0);
    }

    @Override
    public void close() {
        workspace.close();
        workers.shutdownNow();
    }
}
