package keywright.app.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import keywright.design.project.Deployment;
import keywright.language.diagnostics.Amounts;
import keywright.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code keywright mark-deployed}. */
@Command(
        name = "mark-deployed",
        description = "Records that production has a project's design, so that diff shows what changes after it.",
        footer = "  keywright mark-deployed shop.keywright.json")
final class MarkDeployedCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "PROJECT", description = "The project, in which it is recorded.")
    private Path project = Path.of("");

    MarkDeployedCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        try (Workspace workspace = Workspace.openForCommand(project, terminal.resources())) {
            workspace.edit(Deployment.MARK);
            workspace.save();
            terminal.out()
                    .println("Marked "
                            + Amounts.count(
                                    workspace.project().schema().tables().size(), "table") + " as deployed.");
        }
        return ExitStatus.DONE;
    }
}
