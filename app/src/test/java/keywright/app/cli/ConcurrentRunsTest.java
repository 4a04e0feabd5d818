package keywright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class ConcurrentRunsTest extends CommandTest {
    private static final String KEYSPACE =
            "CREATE KEYSPACE IF NOT EXISTS k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};";

    @Test
    void runsThatStartTogetherTakeTurns() throws Exception {
        Path project = folder.resolve("p.keywright.json");
        List<Callable<Result>> runs = new ArrayList<>();
        for (String table : List.of("a", "b", "c", "d")) {
            Path script = write(table + ".cql", KEYSPACE + "CREATE TABLE k." + table + " (p int PRIMARY KEY);");
            runs.add(() -> keywright("run", script, "--project", project));
        }

        ExecutorService threads = Executors.newCachedThreadPool();
        for (Future<Result> run : threads.invokeAll(runs)) {
            run.get().output();
        }
        threads.shutdown();

        assertThat(keywright("export", project, "--format", "cql").output()).contains("k.a", "k.b", "k.c", "k.d");
    }

    @Test
    void anEditMadeToTheFileDuringARunIsNotOverwritten() throws IOException {
        Path project = write("p.keywright.json", "{\"formatVersion\": 2, \"keyspaces\": [{\"name\": \"k\"}]}");
        String edited = Files.readString(project).replace("\"k\"", "\"j\"");
        Path script = write("s.cql", "CREATE TABLE k.t (p int PRIMARY KEY); INSERT INTO k.t (p) VALUES (1);");
        clock = () -> {
            replaceKeepingItsTime(project, edited);
            return Instant.EPOCH;
        };

        assertThat(keywright("run", script, "--project", project).complaint()).contains("has changed");
        assertThat(project).hasContent(edited);
    }

    private static void replaceKeepingItsTime(Path file, String text) {
        try {
            FileTime before = Files.getLastModifiedTime(file);
            Files.setLastModifiedTime(Files.writeString(file, text), before);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
