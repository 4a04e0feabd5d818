package keywright.conformance.cluster;

import static keywright.conformance.cluster.Fixtures.PATIENT_SECONDS;
import static keywright.conformance.cluster.Fixtures.QUICKLY;
import static keywright.conformance.cluster.Fixtures.UNWATCHED;
import static keywright.conformance.cluster.Fixtures.rows;
import static keywright.conformance.cluster.Fixtures.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import keywright.conformance.node.CassandraNode;
import keywright.conformance.node.OnCassandra;
import keywright.language.cql.Cql;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.SchemaCql;
import keywright.language.types.Identifier;
import keywright.network.cluster.Connection;
import keywright.network.cluster.Connection.Encryption;
import keywright.network.cluster.LiveCluster;
import keywright.network.cluster.LiveSession;
import keywright.network.cluster.Measurement;
import keywright.network.cluster.Pull;
import keywright.network.cluster.Reply;
import keywright.network.cluster.TablePair;
import keywright.network.cluster.TablePair.TableName;
import keywright.network.cluster.Trace;
import keywright.network.cluster.Verification;
import keywright.workspace.Workspace;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A node that asks for a password and speaks only TLS. The last test kills it. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@OnCassandra
class SecuredNodeTest {
    /** The name and the password of the superuser of every new node. */
    private static final String FIRST_USER = "cassandra";

    private static final String PASSWORD = "correct horse";

    @TempDir
    static Path keys;

    private static Identity identity;
    private static Identity stranger;
    private static CassandraNode node;

    @BeforeAll
    @Timeout(600)
    static void startNode() throws Exception {
        assumeTrue(CassandraNode.canStartOwn());
        identity = Identity.create(keys, "node", "ip:127.0.0.1");
        stranger = Identity.create(keys, "stranger", "dns:localhost");
        node = CassandraNode.startOwn("authenticator: PasswordAuthenticator\nauthorizer: CassandraAuthorizer\n"
                + "permissions_validity: 0ms\ntombstone_warn_threshold: 5\ntombstone_failure_threshold: 10\n"
                + "client_encryption_options: {enabled: true, optional: false, store_type: PKCS12, keystore: '"
                + identity.keyStore() + "', keystore_password: " + Identity.PASSWORD + "}\n");
        try (LiveCluster cluster = openOnceTheFirstUserExists()) {
            run(cluster, """
                    CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
                    CREATE TABLE shop.items (id int PRIMARY KEY, name text);
                    CREATE ROLE ada WITH LOGIN = true AND PASSWORD = 'correct horse';
                    GRANT SELECT ON KEYSPACE shop TO ada;
                    """);
            for (int id = 0; id < 100; id++) {
                run(cluster, "INSERT INTO shop.items (id, name) VALUES (" + id + ", 'item')");
            }
        }
    }

    private static LiveCluster openOnceTheFirstUserExists() {
        while (true) {
            try {
                return LiveCluster.open(connection(FIRST_USER, trusting(identity)), FIRST_USER);
            } catch (Refusal notYet) {
                assertThat(notYet).hasMessageContaining("password");
            }
        }
    }

    @AfterAll
    static void stopNode() {
        if (node != null) {
            node.close();
        }
    }

    private static Encryption trusting(Identity authority) {
        return new Encryption(true, authority.certificate().toString());
    }

    private static Connection connection(String user, Encryption encryption) {
        return new Connection(
                "secured", "127.0.0.1", node.address().getPort(), user, encryption, true, PATIENT_SECONDS);
    }

    private static void assertRefused(Connection connection, String password, String words) {
        assertThatThrownBy(() -> LiveCluster.open(connection, password).close())
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(words)
                .hasMessageNotContaining("horse");
    }

    @Test
    void aUserWhoMayOnlyReadPullsOverTlsAndIsRefusedAWrite() {
        try (LiveCluster cluster = LiveCluster.open(connection("ada", trusting(identity)), PASSWORD)) {
            assertThat(Pull.of(cluster, List.of()).summary()).isEqualTo("1 keyspace, 1 table and 1 node");
            assertThat(rows(run(cluster, "SELECT name FROM shop.items WHERE id = 7")))
                    .containsExactly(List.of("\"item\""));
            assertThatThrownBy(() -> run(cluster, "DELETE FROM shop.items WHERE id = 7"))
                    .hasMessageContaining("no MODIFY permission");
        }
    }

    @Test
    void aUserWhoWouldReadMasksCannotCopyOrCompareThem() {
        Identifier keyspace = new Identifier("vault");
        TablePair tables = new TablePair(
                new TableName(keyspace, new Identifier("a")), new TableName(keyspace, new Identifier("b")), Map.of());
        try (LiveCluster owner = LiveCluster.open(connection(FIRST_USER, trusting(identity)), FIRST_USER);
                LiveCluster reader = LiveCluster.open(connection("ada", trusting(identity)), PASSWORD)) {
            run(owner, """
                    CREATE KEYSPACE vault WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
                    CREATE TABLE vault.a (k int PRIMARY KEY, v text MASKED WITH DEFAULT);
                    CREATE TABLE vault.b (k int PRIMARY KEY, v text);
                    GRANT SELECT ON KEYSPACE vault TO ada;
                    """);
            Predicate<LiveCluster> agree =
                    cluster -> Verification.run(cluster, tables, QUICKLY, false, InstantSource.system(), UNWATCHED)
                            .agrees();
            try {
                assertThatThrownBy(() -> agree.test(reader)).hasMessageContaining("UNMASK");
                run(owner, "GRANT UNMASK ON KEYSPACE vault TO ada");
                assertThat(List.of(owner, reader)).allMatch(agree);
            } finally {
                run(owner, "DROP KEYSPACE vault");
            }
        }
    }

    @Test
    void aSampleThatMissesTheLargestPartitionReportsWhatTheNodeKnowsOfIt(@TempDir Path folder) throws Exception {
        try (LiveCluster owner = LiveCluster.open(connection(FIRST_USER, trusting(identity)), FIRST_USER);
                LiveCluster reader = LiveCluster.open(connection("ada", trusting(identity)), PASSWORD);
                Workspace workspace = Fixtures.pulled(owner, "shop")) {
            run(owner, "INSERT INTO shop.items (id, name) VALUES (500, '" + "x".repeat(3_000_000) + "')");
            node.flush("shop");
            // A node writes this row itself, but only up to an hour after a repair.
            run(owner, """
                    INSERT INTO system.top_partitions (keyspace_name, table_name, top_type, top)
                    VALUES ('shop', 'items', 'SIZES', [('7', 20), ('500', 3000000)])
                    """);
            Measurement.Request few = new Measurement.Request(Fixtures.table(workspace, "items"), 10, QUICKLY, folder);

            Measurement sample = new Measurement(owner, few, Fixtures.UNWATCHED);

            workspace.edit(sample.edit());
            assertThat(rows(workspace.newConsole(folder).execute(Cql.parseOne("SELECT id FROM shop.items"))))
                    .hasSize(10)
                    .doesNotContain(List.of("500"));
            assertThat(workspace
                            .project()
                            .entityOf(Fixtures.table(workspace, "items").id())
                            .orElseThrow()
                            .ring()
                            .largestBytes())
                    .isEqualTo(4 << 20);
            assertThat(sample.notes())
                    .contains(
                            "The table's largest partition has up to 4.19 MB in one SSTable, by the system_views of 1 node.",
                            "The last full repair found these largest: 500 (3 MB), 7 (20 B).");
            assertThat(new Measurement(reader, few, Fixtures.UNWATCHED).notes())
                    .anyMatch(note -> note.startsWith("The nodes gave no size"));
        }
    }

    @Test
    void aTraceCountsTheTablesRowsAndNotThoseOfTheUsersPermissions() {
        try (LiveCluster cluster = LiveCluster.open(connection("ada", trusting(identity)), PASSWORD)) {
            Reply reply = new LiveSession(cluster).execute("SELECT * FROM shop.items WHERE id = 7", Map.of(), false);

            Trace trace = ((Reply.Answer) reply).trace();
            assertThat(trace.events()).anyMatch(event -> event.activity().endsWith("query on role_permissions"));
            assertThat(trace.liveRows()).isEqualTo(1);
        }
    }

    @Test
    void aReadThatMeetsTooManyTombstonesNamesThem() {
        try (LiveCluster owner = LiveCluster.open(connection(FIRST_USER, trusting(identity)), FIRST_USER)) {
            run(owner, """
                    CREATE TABLE shop.queue (k int, c int, PRIMARY KEY (k, c));
                    DELETE FROM shop.queue WHERE k = 1 AND c IN (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
                    """);
            try {
                assertThatThrownBy(() -> run(owner, "SELECT * FROM shop.queue WHERE k = 1"))
                        .hasMessageContaining("more tombstones than its tombstone_failure_threshold");
            } finally {
                run(owner, "DROP TABLE shop.queue");
            }
        }
    }

    @Test
    void aTriggerIsPulledThoughDescribeLeavesItOut() {
        try (LiveCluster owner = LiveCluster.open(connection(FIRST_USER, trusting(identity)), FIRST_USER)) {
            // The row that CREATE TRIGGER would leave, if the node had such a class.
            run(owner, """
                    INSERT INTO system_schema.triggers (keyspace_name, table_name, trigger_name, options)
                    VALUES ('shop', 'items', 'Watch', {'class': 'audit.Watch'})
                    """);

            assertThat(SchemaCql.of(Pull.of(owner, List.of()).schema()))
                    .contains("CREATE TRIGGER \"Watch\" ON shop.items USING 'audit.Watch';");
        }
    }

    @Test
    void aWrongOrMissingPasswordIsNamedAsTheCause() {
        assertRefused(connection("ada", trusting(identity)), "wrong horse", "refused the user ada or the password");
        assertRefused(connection(null, trusting(identity)), null, "asks for a user and a password");
    }

    @Test
    void aCertificateFromAnUnknownAuthorityIsRefused() {
        assertRefused(connection("ada", new Encryption(true, null)), PASSWORD, "is not trusted");
        assertRefused(connection("ada", trusting(stranger)), PASSWORD, "is not trusted");
    }

    @Test
    void aTrustedCertificateForAnotherNameIsRefusedThoughTheAddressResolvesToThatName() throws Exception {
        try (ServerSocket impostor = stranger.listen()) {
            Relay.inBackground(() -> impostor.accept().getInputStream().read());
            Connection connection = new Connection(
                    "impostor",
                    "127.0.0.1",
                    impostor.getLocalPort(),
                    "ada",
                    trusting(stranger),
                    false,
                    PATIENT_SECONDS);

            assertRefused(connection, PASSWORD, "was not issued for 127.0.0.1");
        }
    }

    @Test
    void aConnectionWithoutTlsIsToldThatTheClusterMayUseIt() {
        assertRefused(connection("ada", Encryption.NONE), PASSWORD, "whether the cluster uses TLS");
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void aScanWhoseNodeIsKilledEndsWithAPlainMessageAndLeavesNoFile(@TempDir Path folder) {
        Connection hasty =
                new Connection("secured", "127.0.0.1", node.address().getPort(), "ada", trusting(identity), false, 12);
        try (LiveCluster cluster = LiveCluster.open(hasty, PASSWORD);
                Workspace workspace = Fixtures.pulled(cluster, "shop")) {
            Measurement.Request all =
                    new Measurement.Request(Fixtures.table(workspace, "items"), Measurement.ALL_ROWS, QUICKLY, folder);
            DoubleConsumer killHalfWay = share -> {
                if (share > 0.5) {
                    node.close();
                }
            };

            assertThatThrownBy(() -> new Measurement(cluster, all, killHalfWay))
                    .isInstanceOf(Refusal.class)
                    .hasMessageStartingWith("The connection to secured is lost.");
            assertThat(folder).isEmptyDirectory();
        }
    }
}
