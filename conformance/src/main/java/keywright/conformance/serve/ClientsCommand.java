package keywright.conformance.serve;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import keywright.conformance.node.ScratchFolder;
import keywright.network.server.KeywrightServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the programs in {@code conformance/clients}, each in a copy of its folder. */
@Command(
        name = "clients",
        showDefaultValues = true,
        description = "Run other languages' drivers and Spring Data against the server.")
public final class ClientsCommand implements Callable<Integer> {
    /** Each has a folder of its name. */
    private enum Client {
        python,
        node,
        go,
        spring
    }

    @Parameters(paramLabel = "CLIENT", description = "Any of ${COMPLETION-CANDIDATES}.")
    private List<Client> clients = List.of(Client.values());

    @Option(names = "--folder", description = "Where their programs are.")
    private Path programs = Path.of("conformance", "clients");

    @Option(names = "--python", description = "A Python that has the driver.")
    private String python = "python3";

    @Option(names = "--gopath", description = "A GOPATH that has github.com/gocql/gocql.")
    private String goPath = "/usr/share/gocode";

    @Override
    public Integer call() throws IOException, InterruptedException {
        int failed = 0;
        try (KeywrightServer server = KeywrightServer.start()) {
            // With --port they run on that node, which shows that what they expect is Cassandra's own behaviour.
            int port = Integer.getInteger("cassandra.port", server.address().getPort());
            for (Client client : clients) {
                boolean passed = passes(client, String.valueOf(port));
                System.out.println(client + (passed ? ": passed" : ": FAILED"));
                failed += passed ? 0 : 1;
            }
        }
        return failed == 0 ? 0 : 1;
    }

    private boolean passes(Client client, String port) throws IOException, InterruptedException {
        try (ScratchFolder folder = new ScratchFolder();
                Stream<Path> files = Files.list(programs.resolve(client.name()))) {
            for (Path file : files.toList()) {
                Files.copy(
                        file,
                        folder.path().resolve(file.getFileName().toString().replace(".java.txt", ".java")));
            }
            for (List<String> command : commands(client, port)) {
                ProcessBuilder step = new ProcessBuilder(command)
                        .directory(folder.path().toFile())
                        .inheritIO();
                step.environment().putAll(Map.of("GOPATH", goPath, "GO111MODULE", "off"));
                if (step.start().waitFor() != 0) {
                    return false;
                }
            }
            return true;
        }
    }

    private List<List<String>> commands(Client client, String port) {
        String classPath = "lib/*" + File.pathSeparator + ".";
        return switch (client) {
            case python -> List.of(List.of(python, "check.py", port));
            case node -> List.of(List.of("npm", "install", "--silent"), List.of("node", "check.js", port));
            case go -> List.of(List.of("go", "run", "check.go", port));
            case spring ->
                List.of(
                        List.of(
                                "mvn",
                                "--batch-mode",
                                "--quiet",
                                "dependency:copy-dependencies",
                                "-DoutputDirectory=lib"),
                        List.of("javac", "-parameters", "-proc:none", "-cp", classPath, "SpringDataCheck.java"),
                        List.of("java", "-cp", classPath, "SpringDataCheck", port));
        };
    }
}
