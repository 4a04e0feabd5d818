package keywright.conformance.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.datastax.oss.driver.api.core.CqlSession;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.stream.Stream;
import keywright.app.cli.Terminal;
import keywright.app.cli.TopCommand;
import keywright.conformance.node.CassandraNode;
import keywright.conformance.node.OnCassandra;
import keywright.conformance.node.SharedNode;
import keywright.design.project.file.ProjectFile;
import keywright.workspace.Resources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command line on a real node. */
@OnCassandra
class LiveCommandsTest {
    @Test
    void aTableIsPulledMeasuredAndAnalysed(@TempDir Path folder) throws Exception {
        CassandraNode node = SharedNode.get();
        Path project = folder.resolve("shop.keywright.json");
        try (CqlSession session = node.connect()) {
            session.execute(
                    "CREATE KEYSPACE cluster_commands WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}");
            try {
                session.execute("CREATE TABLE cluster_commands.sales (shop text PRIMARY KEY)");
                session.execute("INSERT INTO cluster_commands.sales (shop) VALUES ('corner shop')");

                assertThat(at(node, "pull", "--keyspace", "cluster_commands", "--output", project))
                        .isEmpty();
                assertThat(at(node, "measure", project, "--table", "sales"))
                        .startsWith("Read all of cluster_commands.sales: 1 row");
            } finally {
                session.execute("DROP KEYSPACE cluster_commands");
            }
        }

        assertThat(ProjectFile.read(project).project().cluster().members()).isNotEmpty();
        assertThat(keywright(Stream.of("analyze", project))).contains("corner shop");
    }

    private static String at(CassandraNode node, Object... args) {
        return keywright(Stream.concat(
                Stream.of(args),
                Stream.of("--host", "127.0.0.1", "--port", node.address().getPort(), "--timeout", 120)));
    }

    /** The output of a call that must go well. */
    static String keywright(Stream<Object> args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(
                new PrintWriter(out),
                new PrintWriter(err),
                false,
                new Resources(InstantSource.system(), Runnable::run));
        int status = TopCommand.execute(
                terminal, file -> {}, args.map(Object::toString).toArray(String[]::new));
        assertThat(status).as(err::toString).isZero();
        return out.toString();
    }
}
