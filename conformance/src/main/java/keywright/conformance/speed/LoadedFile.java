package keywright.conformance.speed;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import keywright.advice.Advisor;
import keywright.advice.query.Read;
import keywright.analysis.TableAnalysis;
import keywright.cost.SavedQuery;
import keywright.cql.Cql;
import keywright.dataset.Dataset;
import keywright.dataset.Load;
import keywright.diagnostics.Refusal;
import keywright.execute.Outcome;
import keywright.project.Edit;
import keywright.project.Project;
import keywright.schema.Table;
import keywright.trial.TrialKey;
import keywright.types.Identifier;
import keywright.workspace.Console;
import keywright.workspace.DataImport;
import keywright.workspace.Resources;
import keywright.workspace.Snapshot;
import keywright.workspace.Workspace;

/** A file's records in a workspace of this process, as the window holds them once it shows a first key's charts. */
final class LoadedFile implements AutoCloseable {
    private final ExecutorService workers = Executors.newCachedThreadPool();
    private final Workspace workspace =
            Workspace.untitled(Project.EMPTY, new Resources(InstantSource.system(), workers));

    private final Console console;

    LoadedFile(Shape shape, Path file) {
        Dataset dataset = DataImport.datasetOf(file).withLoad(Load.UNKNOWN.withTimeColumn(new Identifier(Shape.TIME)));
        workspace.edit(workspace.importData(dataset, share -> {}).edit());
        trial(new Key(Shape.TIME, shape.fields().get(0).name()));
        console = workspace.newConsole(requireNonNull(file.toAbsolutePath().getParent()));
    }

    /** Derives the key's buckets, and gives sizes, tokens, nodes, heat, overwritten rows and findings. */
    Trial trial(Key key) {
        Stopwatch watch = new Stopwatch();
        Snapshot tried = workspace.snapshot().after(rekeying(key));
        TableAnalysis analysis = tried.report(table(tried.project())).analysis().orElseThrow();
        return new Trial(analysis.partitions(), analysis.overwrites().rows(), watch.seconds());
    }

    /** Gives the table a key for good, so that statements can use it. */
    void adopt(Key key) {
        workspace.edit(rekeying(key));
        run("USE " + table(workspace.project()).keyspace());
    }

    private Edit rekeying(Key key) {
        return TrialKey.parse(key.toString()).on(table(workspace.project()).id());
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
                .forQuery(Read.of(asking.project(), asking.project().queries().get(0)));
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
