package keywright.app.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.config.DefaultDriverOption;
import com.datastax.oss.driver.api.core.config.DriverConfigLoader;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import keywright.workspace.Resources;
import org.junit.jupiter.api.Test;

class ServeCommandTest extends CommandTest {
    private static final String SCHEMA = """
            CREATE KEYSPACE k WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3};
            CREATE TABLE k.orders (id int PRIMARY KEY, customer text);
            """;

    /** Serves until the client is done, and gives what was printed after the first line. */
    private String serve(Consumer<CqlSession> client, Object... arguments) throws IOException, InterruptedException {
        PipedWriter pipe = new PipedWriter();
        BufferedReader output = new BufferedReader(new PipedReader(pipe, 1 << 16));
        StringWriter notes = new StringWriter();
        Terminal terminal =
                new Terminal(new PrintWriter(pipe), new PrintWriter(notes), false, new Resources(clock, Runnable::run));
        String[] call = Stream.concat(
                        Stream.of("serve", "--port", "0"), Stream.of(arguments).map(Object::toString))
                .toArray(String[]::new);
        AtomicInteger status = new AtomicInteger(-1);
        Thread command = new Thread(() -> {
            status.set(TopCommand.execute(terminal, window, call));
            terminal.out().close();
        });
        command.start();

        String listening = output.readLine();
        assertThat(listening).as(notes.toString()).matches("Listening on 127\\.0\\.0\\.1:\\d+");
        try (CqlSession session = connect(Integer.parseInt(listening.substring(listening.indexOf(':') + 1)))) {
            client.accept(session);
        } finally {
            command.interrupt();
            command.join();
        }
        assertThat(status).as(notes.toString()).hasValue(ExitStatus.DONE);
        return output.lines().collect(joining("\n"));
    }

    private static CqlSession connect(int port) {
        Duration patience = Duration.ofMinutes(1);
        return CqlSession.builder()
                .addContactPoint(new InetSocketAddress(InetAddress.getLoopbackAddress(), port))
                .withLocalDatacenter("east")
                .withConfigLoader(DriverConfigLoader.programmaticBuilder()
                        .withDuration(DefaultDriverOption.REQUEST_TIMEOUT, patience)
                        .withDuration(DefaultDriverOption.CONTROL_CONNECTION_TIMEOUT, patience)
                        .withInt(DefaultDriverOption.NETTY_IO_SHUTDOWN_QUIET_PERIOD, 0)
                        .withInt(DefaultDriverOption.NETTY_ADMIN_SHUTDOWN_QUIET_PERIOD, 0)
                        .build())
                .build();
    }

    @Test
    void itSumsUpItsFindingsAndRecordsWhatCheckReadsAndChangesNoInput() throws IOException, InterruptedException {
        Path project = folder.resolve("shop.keywright.json");
        keywright(
                        "run",
                        write("schema.cql", SCHEMA + "INSERT INTO k.orders (id, customer) VALUES (1, 'ada');"),
                        "--project",
                        project)
                .output();
        String saved = Files.readString(project);
        Path record = folder.resolve("queries.cql");

        String summary = serve(
                session -> {
                    assertThat(session.execute("SELECT id FROM k.orders WHERE customer = 'ada' ALLOW FILTERING"))
                            .hasSize(1);
                    session.execute("DELETE FROM k.orders WHERE id = 1");
                },
                project,
                "--record",
                record);

        assertThat(summary).contains("[allow-filtering]", "Learned 2 queries from 2 statements");
        assertThat(record).content().doesNotContain("'ada'");
        assertThat(keywright("check", record).out())
                .contains("[allow-filtering]")
                .doesNotContain("[refused-statement]");
        assertThat(project).hasContent(saved);
        assertThat(keywright("run", write("read.cql", "SELECT customer FROM k.orders;"), "--project", project)
                        .output())
                .contains("ada");
    }

    @Test
    void oneCauseIsSummedUpOnceUnderAllItsStatements() throws IOException, InterruptedException {
        String summary = serve(
                session -> {
                    session.execute("INSERT INTO k.orders (id, customer) VALUES (1, 'bo') IF NOT EXISTS");
                    session.execute("UPDATE k.orders SET customer = 'ada' WHERE id = 1");
                    session.execute("DELETE FROM k.orders WHERE id = 1");
                },
                write("schema.cql", SCHEMA));

        assertThat(summary).containsOnlyOnce("[mixed-transactions]").contains("""
                UPDATE k.orders SET customer = ? WHERE id = ?
                DELETE FROM k.orders WHERE id = ?
                  warning: Writes with and without IF [mixed-transactions]
                """);
    }

    @Test
    void aRecordThatWouldReplaceAnInputOrHasNoFolderIsRefusedBeforeItListens() throws IOException {
        Path schema = write("schema.cql", SCHEMA);

        assertThat(keywright("serve", schema, "--port", "0", "--record", schema).complaint())
                .contains("schema.cql");
        assertThat(keywright("serve", "--port", "0", "--record", folder.resolve("missing/q.cql"))
                        .complaint())
                .contains("q.cql");
        assertThat(schema).hasContent(SCHEMA);
    }

    @Test
    void aPortThatIsTakenOrIsNoneIsRefused() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(keywright("serve", "--port", taken.getLocalPort()).complaint())
                    .contains("Port " + taken.getLocalPort());
        }
        assertThat(keywright("serve", "--port", "70000").complaint()).contains("65535");
    }
}
