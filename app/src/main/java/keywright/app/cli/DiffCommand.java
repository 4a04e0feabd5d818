package keywright.app.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import keywright.advice.migration.Matching;
import keywright.advice.migration.file.ComparedDesign;
import keywright.workspace.DesignInputs;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code keywright diff}. */
@Command(
        name = "diff",
        description = "Prints the CQL that migrates a cluster from one design to another.",
        footer = {
            "  keywright diff deployed.cql shop.keywright.json > migration.cql",
            "  keywright diff migrations/ schema.cql --destructive"
        })
final class DiffCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "OLD", description = "A project, a CQL file or a folder of CQL files.")
    private Path older = Path.of("");

    @Parameters(index = "1", paramLabel = "NEW", description = "Likewise.")
    private Path newer = Path.of("");

    @Option(names = "--destructive", description = "Do not comment out the statements that destroy data.")
    private boolean destructive;

    @Option(
            names = "--match",
            paramLabel = "name|id",
            description = "How to recognise tables and columns. The default is by id, which sees renames, "
                    + "for two versions of one project, and otherwise by name.")
    private @Nullable Matching matching;

    DiffCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        ComparedDesign before = read(older);
        ComparedDesign after = read(newer);
        Matching chosen = matching == null ? before.likelyMatching(after) : matching;
        if (matching == null && chosen == Matching.ID) {
            terminal.note("These look like versions of one project, so renames are seen. If not, add --match name.");
        }
        terminal.out().print(before.migrationTo(after, chosen).script(destructive));
        return ExitStatus.DONE;
    }

    private ComparedDesign read(Path path) {
        ComparedDesign design = ComparedDesign.read(path);
        design.notes().stream().map(DesignInputs::describe).forEach(terminal::note);
        return design;
    }
}
