package keywright.app.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import keywright.advice.migration.DesignChange;
import keywright.advice.migration.Matching;
import keywright.advice.migration.Migration;
import keywright.advice.migration.file.ComparedDesign;
import keywright.advice.migration.file.MigrationPackage;
import keywright.design.project.Project;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.TableId;
import keywright.workspace.DesignInputs;
import keywright.workspace.OutputGuard;
import keywright.workspace.Workspace;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code keywright diff}. */
@Command(
        name = "diff",
        description = "Prints the CQL that migrates a cluster from one design to another.",
        footer = {
            "  keywright diff deployed.cql shop.keywright.json > migration.cql",
            "  keywright diff migrations/ schema.cql --destructive",
            "  keywright diff shop.keywright.json --package rekey"
        })
final class DiffCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            index = "0",
            paramLabel = "OLD",
            description =
                    "A project, a CQL file or a folder of CQL files. A project alone is compared with its deployed design.")
    private Path older = Path.of("");

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "NEW",
            description = "A project, a CQL file or a folder of them.")
    private @Nullable Path newer;

    @Option(names = "--destructive", description = "Do not comment out the statements that destroy data.")
    private boolean destructive;

    @Option(
            names = "--match",
            paramLabel = "name|id",
            description = "How to recognise tables and columns. The default is by id, which sees renames, "
                    + "for two versions of one project, and otherwise by name.")
    private @Nullable Matching matching;

    @Mixin
    private ColumnOrigins origins = new ColumnOrigins();

    @Option(
            names = "--package",
            paramLabel = "FOLDER",
            description = "Also write the steps there, with the figures and the code for each table that is replaced.")
    private @Nullable Path folder;

    DiffCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        DesignChange change = newer == null ? sinceDeployed() : between(newer);
        Migration migration = Migration.of(change);
        if (folder != null) {
            OutputGuard guard = OutputGuard.NONE
                    .withInputs(Stream.concat(Stream.of(older), Stream.ofNullable(newer))
                            .toList())
                    .withDatasetsOf(change.after());
            try (Workspace workspace = Workspace.untitled(withoutBareFeeds(change.after()), terminal.resources())) {
                MigrationPackage.of(migration, workspace.snapshot()).writeInto(folder, destructive, guard);
            }
            terminal.note("Wrote the package to " + folder + ".");
        }
        terminal.out().print(migration.script(destructive));
        return ExitStatus.DONE;
    }

    /** For a table without an entity, {@code --column} makes a feed that gives no figures. */
    private static Project withoutBareFeeds(Project project) {
        Project known = project;
        for (TableId table : project.feeds().keySet()) {
            known = project.entityOf(table).isPresent() ? known : known.withoutFeed(table);
        }
        return known;
    }

    private DesignChange sinceDeployed() {
        ComparedDesign design = read(older).withOrigins(origins.read());
        if (design.project().deployed().isEmpty()) {
            throw new Refusal(
                    ErrorCode.MISSING_INPUT,
                    older + " has no design that is marked as deployed.",
                    "Give OLD and NEW, or run 'keywright mark-deployed' on a project before you change it.");
        }
        DesignChange change = DesignChange.sinceDeployed(design.project());
        return matching == null ? change : new DesignChange(change.before(), change.after(), matching);
    }

    private DesignChange between(Path later) {
        ComparedDesign before = read(older);
        ComparedDesign after = read(later).withOrigins(origins.read());
        Matching chosen = matching == null ? before.likelyMatching(after) : matching;
        if (matching == null && chosen == Matching.ID) {
            terminal.note("These look like versions of one project, so renames are seen. If not, add --match name.");
        }
        return before.changeTo(after, chosen);
    }

    private ComparedDesign read(Path path) {
        ComparedDesign design = ComparedDesign.read(path);
        design.notes().stream().map(DesignInputs::describe).forEach(terminal::note);
        return design;
    }
}
