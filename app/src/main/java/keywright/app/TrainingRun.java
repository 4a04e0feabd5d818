package keywright.app;

import com.google.common.reflect.ClassPath;
import com.google.common.reflect.ClassPath.ClassInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Random;
import java.util.UUID;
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
    /** Enough records, with one busy tenant, for the rules on large and hot partitions to have their say. */
    private static final int RECORDS = 2000;

    /** Keywright, and the library that tells a file's encoding. */
    private static final List<String> ARCHIVED_WHOLE = List.of("keywright.", "org.mozilla.universalchardet.");

    private static final List<String> MISSING = List.of("", "NA");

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
            loadTheRest();
        }
        System.exit(0);
    }

    private static void runCommands(Path folder, String script) throws IOException {
        String records =
                Files.writeString(folder.resolve("records.csv"), records()).toString();
        Path project = folder.resolve("example.keywright.json");
        ProjectFile.write(project, Example.CLOUD_AUDIT.project());

        Main.run("analyze", records, "--key", "((tenant, day(at)), at DESC, id)", "--time", "at", "--rate", "10");
        Main.run("analyze", records, "--key", "((tenant), at, id)", "--key", "((id), status, tenant)", "--time", "at");
        Main.run("analyze", records, "--schema", script, "--format", "json");
        Main.run("check", project.toString(), script);
        Main.run("run", script, "--format", "jsonl");
        Main.run("run", script, "--project", project.toString());
        Main.run("export", script, "--format", "svg");
    }

    private static String records() {
        StringBuilder text = new StringBuilder("Tenant,At,Id,Amount,Status\n");
        Random random = new Random(1);
        for (int record = 0; record < RECORDS; record++) {
            text.append(String.join(
                    ",",
                    random.nextBoolean() ? "acme" : "tenant " + random.nextInt(100),
                    Instant.parse("2026-01-01T08:00:00Z")
                            .plus(record, ChronoUnit.HOURS)
                            .toString(),
                    new UUID(random.nextLong(), random.nextLong()).toString(),
                    record % 10 == 0 ? MISSING.get(record / 10 % 2) : String.valueOf(random.nextInt(1000) / 4.0),
                    random.nextInt(5) + "\n"));
        }
        return text.toString();
    }

    /** Which classes a run needs depends on its data, and the first that the archive lacks has Java open the jars. */
    private static void loadTheRest() throws IOException {
        for (ClassInfo known :
                ClassPath.from(TrainingRun.class.getClassLoader()).getAllClasses()) {
            if (ARCHIVED_WHOLE.stream().anyMatch(known.getName()::startsWith)) {
                Class<?> unused = known.load();
            }
        }
    }

    private static void serve(Path script) throws IOException, InterruptedException {
        Main.run("serve", "--help");
        try (KeywrightServer server = KeywrightServer.start(script)) {
            TrainingClient.runAgainst(server);
        } catch (RuntimeException noLoopback) {
            System.err.println("The server is left out of the archive: " + noLoopback);
        }
    }

    private static void openWindow(Path folder) {
        Path project = folder.resolve("shown.keywright.json");
        ProjectFile.write(project, Example.CLOUD_AUDIT.project());
        try {
            KeywrightWindow.rehearse(folder, project);
        } catch (RuntimeException | LinkageError noDesktop) {
            System.err.println("The window is left out of the archive: " + noDesktop);
        }
    }
}
