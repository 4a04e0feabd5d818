package keywright.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import keywright.app.cli.Terminal;
import keywright.app.cli.TopCommand;
import keywright.app.window.KeywrightWindow;
import keywright.design.examples.Example;
import keywright.design.project.file.ProjectFile;
import keywright.network.server.KeywrightServer;

/**
 * Does a little of the product's work, so that the launcher can have the JVM archive the classes that it loads. Later
 * runs then need not read and verify them again. The arguments are a scratch folder and the name of the archive.
 *
 * <p>The server has an archive of its own, since nearly all of an archive's pages stay in memory while it idles.
 */
public final class TrainingRun {
    private static final String RECORDS = """
            Tenant,At,Id,Amount
            acme,2026-01-01 08:00:00,50554d6e-29bb-11e5-b345-feff819cdc9f,1.5
            acme,2026-01-02 08:00:00,50554d6e-29bb-11e5-b345-feff819cdc9e,2
            """;
    private static final String SCRIPT = """
            CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
            CREATE TABLE k.t (tenant text, at timestamp, amount double, tags set<text>, PRIMARY KEY (tenant, at));
            INSERT INTO k.t (tenant, at, tags) VALUES ('acme', '2026-01-01', {'a'});
            UPDATE k.t SET amount = 1 WHERE tenant = 'acme' AND at = 0;
            DELETE FROM k.t WHERE tenant = 'acme' AND at < 0;
            SELECT * FROM k.t WHERE tenant = 'acme' LIMIT 1;
            SELECT count(*) FROM k.t WHERE amount > 0 ALLOW FILTERING;
            """;

    private TrainingRun() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        Path script = Files.writeString(folder.resolve("script.cql"), SCRIPT);
        if (args[1].equals("serve")) {
            serve(script);
        } else {
            runCommands(folder, script.toString());
            openWindow(folder);
        }
        System.exit(0);
    }

    private static void runCommands(Path folder, String script) throws IOException {
        String records =
                Files.writeString(folder.resolve("records.csv"), RECORDS).toString();
        Path project = folder.resolve("example.keywright.json");
        ProjectFile.write(project, Example.CLOUD_AUDIT.project());

        run("analyze", records, "--key", "((tenant, day(at)), at DESC, id)", "--time", "at", "--rate", "10");
        run("analyze", records, "--schema", script, "--format", "json");
        run("check", project.toString(), script);
        run("run", script, "--format", "jsonl");
        run("run", script, "--project", project.toString());
        run("export", script, "--format", "svg");
    }

    private static void serve(Path script) throws IOException, InterruptedException {
        run("serve", "--help");
        try (KeywrightServer server = KeywrightServer.start(script)) {
            TrainingClient.runAgainst(server);
        } catch (RuntimeException noLoopback) {
            System.err.println("The server is left out of the archive: " + noLoopback);
        }
    }

    private static void openWindow(Path folder) {
        try {
            KeywrightWindow.rehearse(folder);
        } catch (RuntimeException | LinkageError noDesktop) {
            System.err.println("The window is left out of the archive: " + noDesktop);
        }
    }

    private static void run(String... command) {
        TopCommand.execute(Terminal.system(), file -> {}, command);
    }
}
