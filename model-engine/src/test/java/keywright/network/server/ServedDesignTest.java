package keywright.network.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.datastax.oss.driver.api.core.CqlSession;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import keywright.design.examples.Example;
import keywright.design.project.Project;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusals;
import keywright.language.schema.Table;
import keywright.workspace.Resources;
import keywright.workspace.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServedDesignTest {
    private static final Resources RESOURCES = new Resources(InstantSource.system(), Runnable::run);

    @TempDir
    private Path folder;

    private static long count(CqlSession session, Table table) {
        return session.execute("SELECT count(*) FROM " + table.qualifiedName())
                .one()
                .getLong(0);
    }

    @Test
    void clientsSeeTheTablesRowsAndDatacenterOfScripts() throws IOException {
        Path script = Files.writeString(folder.resolve("shop.cql"), """
                CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3};
                USE shop;
                CREATE TABLE orders (id int PRIMARY KEY, total int);
                INSERT INTO orders (id, total) VALUES (1, 30);
                DELETE FROM orders WHERE id = ?;
                """);

        try (KeywrightServer server = KeywrightServer.start(script);
                CqlSession session = Drivers.connect(server)) {
            assertThat(server.datacenter()).isEqualTo("east");
            assertThat(session.execute("SELECT total FROM shop.orders WHERE id = 1")
                            .one()
                            .getInt(0))
                    .isEqualTo(30);
        }
    }

    @Test
    void aMistakeInAScriptIsThrownWithItsPlace() throws IOException {
        Path script = Files.writeString(
                folder.resolve("bad.cql"), Drivers.KEYSPACE + ";\nCREATE TABLE k.t (id nothing PRIMARY KEY);");

        Refusals.assertRefused(ErrorCode.INVALID_INPUT, () -> KeywrightServer.start(script))
                .hasMessageContaining("bad.cql:2");
    }

    @Test
    void clientsSeeAWorkspacesGeneratedRowsAndChangeNothingInIt() {
        try (Workspace workspace = Workspace.untitled(Example.CLOUD_AUDIT.project(), RESOURCES)) {
            Project before = workspace.project();
            Table table = before.schema().tables().get(0);
            for (int run = 0; run < 2; run++) {
                try (KeywrightServer server =
                                KeywrightServer.start(workspace.snapshot().sandbox(RESOURCES.clock(), share -> {}), 0);
                        CqlSession session = Drivers.connect(server)) {
                    session.execute("ALTER TABLE " + table.qualifiedName() + " ADD extra int");
                    assertThat(session.execute("SELECT extra FROM " + table.qualifiedName() + " LIMIT 3"))
                            .hasSize(3);

                    session.execute("TRUNCATE " + table.qualifiedName());
                    assertThat(count(session, table)).isZero();
                }
            }
            assertThat(workspace.project()).isEqualTo(before);
            assertThat(workspace.isModified()).isFalse();
        }
    }
}
