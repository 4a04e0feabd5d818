package keywright.app;

import com.datastax.oss.driver.api.core.CqlSession;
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
 * Runs each command once on a small input, and opens the window unseen, in the folder that it is given. The launcher has the JVM archive the classes
 * that this loads, so that later runs need not read and verify them again.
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

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        String records =
                Files.writeString(folder.resolve("records.csv"), RECORDS).toString();
        String script = Files.writeString(folder.resolve("script.cql"), SCRIPT).toString();
        Path project = folder.resolve("example.keywright.json");
        ProjectFile.write(project, Example.CLOUD_AUDIT.project());

        run("analyze", records, "--key", "((tenant, day(at)), at DESC, id)", "--time", "at", "--rate", "10");
        run("analyze", records, "--schema", script, "--format", "json");
        run("check", project.toString(), script);
        run("run", script, "--format", "jsonl");
        run("run", script, "--project", project.toString());
        run("export", script, "--format", "svg");
        run("serve", "--help");
        serve(Path.of(script));
        openWindow(folder);
        System.exit(0);
    }

    /** The session is left open, since closing it would only wait. */
    private static void serve(Path script) {
        try (KeywrightServer server = KeywrightServer.start(script)) {
            CqlSession session = CqlSession.builder()
                    .addContactPoint(server.address())
                    .withLocalDatacenter(server.datacenter())
                    .build();
            session.execute(session.prepare("INSERT INTO k.t (tenant, at) VALUES (?, 0)")
                    .bind("acme"));
            session.execute("SELECT * FROM k.t WHERE tenant = 'acme'");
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
