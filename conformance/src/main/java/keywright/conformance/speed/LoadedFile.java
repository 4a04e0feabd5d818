package keywright.conformance.speed;

import java.nio.file.Path;
import java.time.InstantSource;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import keywright.analysis.TableAnalysis;
import keywright.dataset.Dataset;
import keywright.dataset.Load;
import keywright.project.Project;
import keywright.schema.Table;
import keywright.trial.TrialKey;
import keywright.types.Identifier;
import keywright.workspace.DataImport;
import keywright.workspace.Resources;
import keywright.workspace.Snapshot;
import keywright.workspace.Workspace;

/** A file's records in a workspace of this process, as the window holds them once it shows a first key's charts. */
final class LoadedFile implements AutoCloseable {
    private final ExecutorService workers = Executors.newCachedThreadPool();
    private final Workspace workspace =
            Workspace.untitled(Project.EMPTY, new Resources(InstantSource.system(), workers));

    LoadedFile(Shape shape, Path file) {
        Dataset dataset = DataImport.datasetOf(file).withLoad(Load.UNKNOWN.withTimeColumn(new Identifier(Shape.TIME)));
        workspace.edit(workspace.importData(dataset, share -> {}).edit());
        trial(new Key(Shape.TIME, shape.fields().get(0).name()));
    }

    /** Derives the key's buckets, and gives sizes, tokens, nodes, heat, overwritten rows and findings. */
    Trial trial(Key key) {
        Stopwatch watch = new Stopwatch();
        Snapshot tried = workspace
                .snapshot()
                .after(TrialKey.parse(key.toString())
                        .on(table(workspace.project()).id()));
        TableAnalysis analysis = tried.report(table(tried.project())).analysis().orElseThrow();
        return new Trial(analysis.partitions(), analysis.overwrites().rows(), watch.seconds());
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
