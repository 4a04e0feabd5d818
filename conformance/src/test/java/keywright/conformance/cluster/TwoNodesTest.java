package keywright.conformance.cluster;

import static keywright.conformance.cluster.Fixtures.QUICKLY;
import static keywright.conformance.cluster.Fixtures.rows;
import static keywright.conformance.cluster.Fixtures.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import keywright.conformance.node.CassandraNode;
import keywright.conformance.node.OnCassandra;
import keywright.network.cluster.LiveCluster;
import keywright.network.cluster.Measurement;
import keywright.network.cluster.Pull;
import keywright.workspace.Workspace;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What one node cannot show. The second test kills one of them. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@OnCassandra
class TwoNodesTest {
    private static final int ROWS = 40;

    private static CassandraNode first;
    private static CassandraNode second;
    private static LiveCluster cluster;

    @BeforeAll
    @Timeout(600)
    static void startNodes() throws Exception {
        assumeTrue(CassandraNode.canStartOwn());
        first = CassandraNode.startOwn("");
        second = first.startPeer();
        cluster = openOnceBothAreUp();
    }

    private static LiveCluster openOnceBothAreUp() {
        while (true) {
            LiveCluster opened = LiveCluster.open(Fixtures.plain(first.address().getPort(), true), null);
            try {
                // The driver takes the nodes in turn, and each must see the other.
                run(opened, "CONSISTENCY ALL;" + "SELECT * FROM system_traces.sessions LIMIT 1;".repeat(4));
                if (Pull.of(opened, List.of()).summary().endsWith("2 nodes")) {
                    return opened;
                }
            } catch (AssertionError notYet) {
                assertThat(notYet).hasMessageContaining("ALL needs");
            }
            opened.close();
        }
    }

    @AfterAll
    static void stopNodes() throws Exception {
        for (AutoCloseable started : new AutoCloseable[] {cluster, second, first}) {
            if (started != null) {
                started.close();
            }
        }
    }

    @Test
    @Order(1)
    void aScriptWritesToEveryReplicaOfATableThatItHasJustCreated() {
        StringBuilder script = new StringBuilder("""
                CONSISTENCY ALL
                CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 2};
                CREATE TABLE shop.items (id int PRIMARY KEY);
                """);
        for (int id = 0; id < ROWS; id++) {
            script.append("INSERT INTO shop.items (id) VALUES (" + id + ");");
        }

        assertThat(rows(run(cluster, script + "SELECT * FROM shop.items"))).hasSize(ROWS);
    }

    @Test
    @Order(2)
    void aScanGoesOnWithTheOtherReplicaWhenItsNodeIsKilled(@TempDir Path folder) {
        try (Workspace workspace = Fixtures.pulled(cluster, "shop")) {
            Measurement.Request all =
                    new Measurement.Request(Fixtures.table(workspace, "items"), Measurement.ALL_ROWS, QUICKLY, folder);
            DoubleConsumer killHalfWay = share -> {
                if (share > 0.5) {
                    first.close();
                }
            };

            assertThat(new Measurement(cluster, all, killHalfWay).summary())
                    .isEqualTo("Read all of shop.items: 40 rows in 40 partitions.");
            assertThat(Pull.of(cluster, List.of()).summary()).isEqualTo("1 keyspace, 1 table and 2 nodes");
        }
    }
}
