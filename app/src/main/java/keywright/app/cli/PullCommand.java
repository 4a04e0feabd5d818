package keywright.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import keywright.design.project.Project;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.Identifier;
import keywright.network.cluster.LiveCluster;
import keywright.network.cluster.Pull;
import keywright.storage.project.ProjectPaths;
import keywright.workspace.OutputGuard;
import keywright.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code keywright pull}. */
@Command(
        name = "pull",
        description = "Makes a project of a cluster's schema, nodes and tokens. It changes nothing on the cluster.",
        sortOptions = false,
        footer = {
            "  keywright pull --host 127.0.0.1 --output shop",
            "  keywright pull --host db1.internal --user ada --ca-file ca.pem --keyspace shop --output shop"
        })
final class PullCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private ConnectionOptions connection = new ConnectionOptions();

    @Option(
            names = "--keyspace",
            paramLabel = "K",
            description = "A keyspace to pull; may be repeated. The default is all but the system's.")
    private List<String> keyspaces = new ArrayList<>();

    @Option(names = "--output", required = true, paramLabel = "PROJECT", description = "The project to write.")
    private Path output = Path.of("");

    @Option(names = "--overwrite", description = "Replace the project if there is one.")
    private boolean overwrite;

    PullCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        ProjectPaths target = ProjectPaths.named(output);
        requireFree(target);
        Pull pull;
        try (LiveCluster cluster = connection.open()) {
            List<Identifier> present = cluster.keyspaces();
            pull = Pull.of(
                    cluster,
                    keyspaces.stream().map(typed -> keyspace(typed, present)).toList());
        }
        try (Workspace workspace = Workspace.untitled(Project.EMPTY, terminal.resources())) {
            workspace.edit(pull.edit());
            requireFree(target);
            workspace.saveAs(target.file());
        }
        pull.notes().forEach(terminal::note);
        terminal.note("Wrote " + pull.summary() + " to " + target.file() + ".");
        return ExitStatus.DONE;
    }

    private void requireFree(ProjectPaths target) {
        OutputGuard.NONE.checkProject(target);
        if (!overwrite && target.isTaken()) {
            throw new Refusal(
                    ErrorCode.FILE_EXISTS,
                    (Files.exists(target.file()) ? target.file() : target.data()) + " exists already.",
                    "Choose another --output, or give --overwrite.");
        }
    }

    /** A shell eats the quotes of a name with capitals, so the name as it was typed comes first. */
    private static Identifier keyspace(String typed, List<Identifier> present) {
        Identifier exact = new Identifier(typed.replace("\"", ""));
        return present.contains(exact) ? exact : Identifier.unquoted(exact.text());
    }
}
