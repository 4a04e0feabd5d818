package keywright.conformance.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static keywright.conformance.cluster.Fixtures.QUICKLY;
import static keywright.conformance.cluster.Fixtures.UNWATCHED;
import static keywright.conformance.cluster.Fixtures.feed;
import static keywright.conformance.cluster.Fixtures.load;
import static keywright.conformance.cluster.Fixtures.pulled;
import static keywright.conformance.cluster.Fixtures.rows;
import static keywright.conformance.cluster.Fixtures.run;
import static keywright.conformance.cluster.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleConsumer;
import keywright.advice.migration.Migration;
import keywright.advice.migration.MigrationStep;
import keywright.analysis.partition.TableAnalysis;
import keywright.analysis.ring.Ring;
import keywright.conformance.node.CassandraNode;
import keywright.conformance.node.OnCassandra;
import keywright.conformance.node.SharedNode;
import keywright.data.dataset.Proposal;
import keywright.data.model.Entity;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.project.file.ProjectFile;
import keywright.language.cql.Cql;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Ids;
import keywright.language.schema.Replication;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.network.cluster.Connection;
import keywright.network.cluster.LiveCluster;
import keywright.network.cluster.LiveComparison;
import keywright.network.cluster.Measurement;
import keywright.network.cluster.Pull;
import keywright.network.cluster.SchemaRollout;
import keywright.text.importer.Importer;
import keywright.workspace.Workspace;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Schemas and rows, to and from a real node. */
@OnCassandra
class LiveClusterTest {
    private static final String FEATURES = "cluster_features";
    private static final String SHOP = "cluster_shop";
    private static final int RECORDS = 6_000;

    @TempDir
    static Path inputs;

    private static CassandraNode node;
    private static LiveCluster cluster;
    private static LiveCluster readOnly;
    private static TableAnalysis ofFile;

    @TempDir
    Path folder;

    @BeforeAll
    static void loadAFile() throws Exception {
        node = SharedNode.get();
        cluster = LiveCluster.open(Fixtures.plain(node.address().getPort(), true), null);
        readOnly = LiveCluster.open(Fixtures.plain(node.address().getPort(), false), null);
        try (InputStream features = LiveClusterTest.class.getResourceAsStream("features.cql")) {
            run(cluster, new String(features.readAllBytes(), UTF_8));
        }
        run(cluster, """
                CREATE KEYSPACE cluster_shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
                CREATE TABLE cluster_shop.sales (shop int, item int, note text, PRIMARY KEY (shop, item));
                CREATE TABLE cluster_shop.scratch (k int, c int, v text, PRIMARY KEY (k, c));
                """);
        try (Workspace workspace = pulled(cluster, SHOP)) {
            Table sales = table(workspace, "sales");
            feed(workspace, sales, skewedSales());
            ofFile = analysis(workspace, sales);
            load(cluster, workspace, sales);
        }
    }

    /** Some shops are far larger than others, and some records share a key. */
    private static Path skewedSales() throws IOException {
        Random random = new Random(7);
        StringBuilder text = new StringBuilder("shop,item,note\n");
        for (int record = 0; record < RECORDS; record++) {
            int shop = (int) (900 * Math.pow(random.nextDouble(), 2));
            text.append(
                    shop + "," + random.nextInt(150) + "," + (record % 9 == 0 ? "" : "n" + (RECORDS - record)) + "\n");
        }
        return Files.writeString(inputs.resolve("sales.csv"), text);
    }

    @AfterAll
    static void dropKeyspaces() {
        if (cluster != null) {
            run(cluster, "DROP KEYSPACE IF EXISTS " + FEATURES + "; DROP KEYSPACE IF EXISTS " + SHOP);
            cluster.close();
            readOnly.close();
        }
    }

    private static TableAnalysis analysis(Workspace workspace, Table table) {
        return workspace.snapshot().report(table).analysis().orElseThrow();
    }

    private static List<List<String>> embedded(Workspace workspace, String select) {
        return rows(workspace.newConsole(inputs).execute(Cql.parseOne(select)));
    }

    private Measurement measure(
            LiveCluster source, Workspace workspace, String table, long rows, DoubleConsumer progress) {
        Measurement measured = new Measurement(
                source, new Measurement.Request(table(workspace, table), rows, QUICKLY, folder), progress);
        workspace.edit(measured.edit());
        return measured;
    }

    @Nested
    class Schemas {
        @Test
        void everyFeatureSurvivesPullSavingExportAndApply() {
            List<List<String>> before = rows(run(cluster, "DESCRIBE KEYSPACE " + FEATURES));
            Path file = folder.resolve("pulled.keywright.json");
            assertThat(Pull.of(readOnly, List.of(new Identifier(FEATURES))).notes())
                    .isEmpty();
            try (Workspace workspace = pulled(readOnly, FEATURES)) {
                workspace.saveAs(file);
            }
            String exported = SchemaCql.of(ProjectFile.read(file).project().schema());
            assertThat(exported).contains("gc_grace_seconds = 3600").doesNotContain("gc_grace_seconds = 864000");
            List<String> statements = new ArrayList<>(List.of("DROP KEYSPACE " + FEATURES));
            Cql.parse(exported)
                    .forEach(statement -> statements.add(statement.span().textIn(exported)));

            new SchemaRollout(statements).applyTo(cluster, true, UNWATCHED);

            assertThat(rows(run(cluster, "DESCRIBE KEYSPACE " + FEATURES)))
                    .hasSize(14)
                    .isEqualTo(before);
        }

        @Test
        void theRingOfAPulledProjectHasTheNodesOwnTokens() {
            Path file = folder.resolve("pulled.keywright.json");
            try (Workspace workspace = pulled(readOnly, SHOP)) {
                workspace.saveAs(file);
            }
            Ring ring = Ring.of(ProjectFile.read(file).project().cluster(), new Replication.Simple(1));

            String tokens =
                    rows(run(cluster, "SELECT tokens FROM system.local")).get(0).get(0);
            assertThat(ring.vnodes().stream()
                            .map(vnode -> "\"" + vnode.token() + "\"")
                            .sorted()
                            .toList())
                    .hasToString(tokens);
            assertThat(ring.nodes())
                    .singleElement()
                    .satisfies(only -> assertThat(only.datacenter()).isEqualTo("datacenter1"));
        }

        @Test
        void pullingAgainKeepsTheIdsThatDataAndLayoutHangOn() {
            try (Workspace workspace = pulled(readOnly, SHOP)) {
                Table first = table(workspace, "sales");

                workspace.edit(Pull.of(readOnly, List.of(new Identifier(FEATURES), new Identifier(SHOP)))
                        .edit());

                assertThat(table(workspace, "sales")).isEqualTo(first);
                assertThat(workspace.project().schema().tables())
                        .extracting(Table::id)
                        .hasSize(8)
                        .doesNotHaveDuplicates();
            }
        }

        @Test
        void aCompactTableWithoutClusteringColumnsKeepsItsKey() {
            run(cluster, """
                    CREATE KEYSPACE cluster_compact WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
                    CREATE TABLE cluster_compact.t (k text PRIMARY KEY, v int) WITH COMPACT STORAGE;
                    """);
            try (Workspace workspace = pulled(readOnly, "cluster_compact")) {
                assertThat(SchemaCql.of(workspace.project().schema(), table(workspace, "t")))
                        .contains("PRIMARY KEY", "COMPACT STORAGE");
                assertThat(table(workspace, "t").isDraft()).isFalse();
            } finally {
                run(cluster, "DROP KEYSPACE cluster_compact");
            }
        }

        @Test
        void aComparisonKnowsTheNodesSettingsAndItsDroppedColumns() {
            run(cluster, "ALTER TABLE cluster_shop.scratch ADD gone int; ALTER TABLE cluster_shop.scratch DROP gone");
            Schema design =
                    Importer.ofText("design", """
                    CREATE KEYSPACE cluster_shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
                    CREATE TABLE cluster_shop.sales (shop int, item int, note text MASKED WITH DEFAULT, PRIMARY KEY (shop, item));
                    CREATE TABLE cluster_shop.scratch (k int, c int, v text, gone text, PRIMARY KEY (k, c));
                    """, Schema.EMPTY, new Ids(0)).schema();

            Migration migration = LiveComparison.migrationTo(Project.EMPTY.withSchema(design), readOnly);

            assertThat(migration.runnable(false))
                    .map(MigrationStep::cql)
                    .anyMatch(cql -> cql.contains("note MASKED"))
                    .noneMatch(cql -> cql.contains("ADD gone"));
            assertThat(migration.script(false)).contains("A dropped column");
        }

        @Test
        void aRolloutRunsNothingUnlessWritesAreAllowedAndDropsAgreedTo() {
            SchemaRollout rollout = new SchemaRollout(
                    List.of("ALTER TABLE cluster_shop.scratch ADD extra int", "DROP TABLE cluster_shop.sales"));

            assertThat(codeOf(() -> rollout.applyTo(readOnly, true, UNWATCHED)))
                    .isEqualTo(ErrorCode.READ_ONLY_CONNECTION);
            assertThat(codeOf(() -> rollout.applyTo(cluster, false, UNWATCHED))).isEqualTo(ErrorCode.MISSING_INPUT);
            assertThat(rows(run(cluster, "DESCRIBE KEYSPACE " + SHOP)).toString())
                    .contains("sales")
                    .doesNotContain("extra");
        }

        @Test
        void aRolloutStopsAtTheStatementThatFails() {
            SchemaRollout rollout = new SchemaRollout(List.of(
                    "ALTER TABLE cluster_shop.missing ADD v int", "ALTER TABLE cluster_shop.scratch ADD extra int"));

            assertThatThrownBy(() -> rollout.applyTo(cluster, false, UNWATCHED))
                    .hasMessageContainingAll("statement 1 of 2", "missing");
            assertThat(rows(run(cluster, "DESCRIBE KEYSPACE " + SHOP)).toString())
                    .doesNotContain("extra");
        }
    }

    @Nested
    class Data {
        private static final String SALES = "SELECT * FROM cluster_shop.sales";

        @Test
        void aLoadLeavesTheRowsThatTheEmbeddedEngineMakesOfTheFile() {
            try (Workspace workspace = pulled(readOnly, SHOP)) {
                feed(workspace, table(workspace, "sales"), inputs.resolve("sales.csv"));

                assertThat(ofFile.overwrites().rows()).isPositive();
                assertThat(rows(run(cluster, SALES))).isEqualTo(embedded(workspace, SALES));
            }
        }

        @Test
        void aFullScanGivesTheCountsOfTheFileThatWasLoaded() {
            try (Workspace workspace = pulled(readOnly, SHOP)) {
                Measurement scan = measure(readOnly, workspace, "sales", Measurement.ALL_ROWS, UNWATCHED);

                TableAnalysis found = analysis(workspace, table(workspace, "sales"));
                assertThat(found.sourceRows()).isEqualTo(ofFile.rows());
                assertThat(found.partitions()).isEqualTo(ofFile.partitions());
                assertThat(scan.summary())
                        .startsWith("Read all")
                        .contains(Amounts.count(ofFile.partitions(), "partition"));
            }
        }

        @Test
        void aSampleHoldsWholePartitionsAndSaysWhatItMayMiss() {
            String counts = "SELECT shop, count(*) FROM cluster_shop.sales GROUP BY shop";
            try (Workspace workspace = pulled(readOnly, SHOP)) {
                Measurement sample = measure(readOnly, workspace, "sales", 1_000, UNWATCHED);

                assertThat(analysis(workspace, table(workspace, "sales")).rows())
                        .isBetween(1_000L, 1_150L);
                assertThat(embedded(workspace, counts)).isSubsetOf(rows(run(cluster, counts)));
                assertThat(sample.summary()).matches("Sampled [12]\\d(\\.\\d)?% of the ring .*");
                assertThat(sample.notes().get(0)).contains("the largest too");
                workspace.saveAs(folder.resolve("sampled.keywright.json"));
                assertThat(ProjectFile.read(folder.resolve("sampled.keywright.json"))
                                .project())
                        .isEqualTo(workspace.project());
                assertThat(workspace
                                .snapshot()
                                .data(table(workspace, "sales"))
                                .orElseThrow()
                                .ringShare())
                        .isBetween(0.1, 0.3);
            }
        }

        @Test
        void aSampleLargerThanItsTableIsTheWholeTable() {
            try (Workspace workspace = pulled(readOnly, SHOP)) {
                Measurement sample = measure(readOnly, workspace, "sales", RECORDS, UNWATCHED);

                assertThat(sample.summary()).startsWith("Read all");
                assertThat(embedded(workspace, SALES)).isEqualTo(rows(run(cluster, SALES)));
            }
        }

        @Test
        void everyTypeSurvivesALoadAndAScanWithItsWriteTime() {
            String all = "SELECT * FROM cluster_features.every_type";
            try (Workspace workspace = pulled(readOnly, FEATURES)) {
                Table table = table(workspace, "every_type");
                Proposal made = Proposal.of(table, "made");
                Entity few =
                        made.entity().withGenerator(made.entity().generator().withRows(200));
                workspace.edit(new Edit(
                        "Feed", (project, ids) -> project.withNewEntity(few).withFeed(table.id(), made.feed())));
                load(cluster, workspace, table);
                assertThat(rows(run(cluster, all))).isNotEmpty().isEqualTo(embedded(workspace, all));
                run(cluster, """
                        INSERT INTO cluster_features.every_type (id, "Shard No", at, seq, "select", a, raw, wide, money, items, pair, home)
                        VALUES (uuid(), 1, -1, now(), ' NA, "x"
                        \\N ', '', 0x, NaN, 1.50, ['', 'it''s', 'null'], (null, '='), {street: '{'}) USING TIMESTAMP 1234000
                        """);

                measure(readOnly, workspace, "every_type", Measurement.ALL_ROWS, UNWATCHED);

                assertThat(embedded(workspace, all)).isEqualTo(rows(run(cluster, all)));
                assertThat(workspace
                                .snapshot()
                                .data(table)
                                .orElseThrow()
                                .writeTimes()
                                .earliest())
                        .isEqualTo(1_234_000);
            }
        }

        @Test
        void aPartitionWithOnlyStaticCellsIsNoFaultyRecord() {
            run(cluster, """
                    CREATE KEYSPACE cluster_static WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
                    CREATE TABLE cluster_static.t (k int, c int, s int STATIC, PRIMARY KEY (k, c));
                    INSERT INTO cluster_static.t (k, s) VALUES (1, 1);
                    INSERT INTO cluster_static.t (k, c) VALUES (2, 2);
                    """);
            try (Workspace workspace = pulled(readOnly, "cluster_static")) {
                Measurement scan = measure(readOnly, workspace, "t", Measurement.ALL_ROWS, UNWATCHED);

                assertThat(workspace
                                .snapshot()
                                .data(table(workspace, "t"))
                                .orElseThrow()
                                .keyless())
                        .isEmpty();
                assertThat(scan.notes()).contains("Not counted, for having static cells and no row: 1 partition.");
            } finally {
                run(cluster, "DROP KEYSPACE cluster_static");
            }
        }

        @Test
        void countersAreAddedUpAndReadBack() throws IOException {
            try (Workspace workspace = pulled(readOnly, FEATURES)) {
                Table hits = table(workspace, "Hits");
                feed(workspace, hits, Files.writeString(folder.resolve("hits.csv"), "page,views\nhome,2\nhome,3\n"));
                load(cluster, workspace, hits);

                measure(readOnly, workspace, "Hits", 10, UNWATCHED);

                assertThat(embedded(workspace, "SELECT * FROM cluster_features.\"Hits\""))
                        .containsExactly(List.of("\"home\"", "5"));
            }
        }

        @Test
        void aLoadIsRefusedWhereItMayNotWriteOrTheTableDiffers() throws IOException {
            try (Workspace workspace = pulled(readOnly, SHOP)) {
                workspace.newConsole(folder).execute(Cql.parseOne("ALTER TABLE cluster_shop.scratch ADD w float"));
                Table scratch = table(workspace, "scratch");
                feed(workspace, scratch, Files.writeString(folder.resolve("w.csv"), "k,c,w\n1,2,3.5\n"));

                assertThat(codeOf(() -> load(readOnly, workspace, scratch))).isEqualTo(ErrorCode.READ_ONLY_CONNECTION);
                assertThatThrownBy(() -> load(cluster, workspace, scratch))
                        .hasMessageContaining("no column w of type float");
            }
        }

        @Test
        void aScanGoesOnWhereItWasWhenItsConnectionIsCut() throws IOException {
            try (Relay relay = new Relay(node.address());
                    LiveCluster relayed = LiveCluster.open(Fixtures.plain(relay.port(), false), null);
                    Workspace workspace = pulled(readOnly, SHOP)) {
                AtomicBoolean cut = new AtomicBoolean();

                measure(relayed, workspace, "sales", Measurement.ALL_ROWS, share -> {
                    if (share > 0.5 && !cut.getAndSet(true)) {
                        relay.cut();
                    }
                });

                assertThat(cut).isTrue();
                assertThat(analysis(workspace, table(workspace, "sales")).sourceRows())
                        .isEqualTo(ofFile.rows());
            }
        }

        @Test
        void aCancelledScanLeavesNoFile() {
            try (Workspace workspace = pulled(readOnly, SHOP)) {
                DoubleConsumer cancel = share -> Thread.currentThread().interrupt();

                assertThatThrownBy(() -> measure(readOnly, workspace, "sales", Measurement.ALL_ROWS, cancel))
                        .isInstanceOf(CancellationException.class);
                assertThat(Thread.interrupted()).isTrue();
                assertThat(folder).isEmptyDirectory();
            }
        }
    }

    @Test
    void aReadOnlyConnectionRunsNoPaxos() {
        for (String level : List.of("SERIAL", "LOCAL_SERIAL")) {
            String read = "CONSISTENCY " + level + "; SELECT * FROM cluster_shop.sales WHERE shop = 1";

            assertThatThrownBy(() -> run(readOnly, read)).hasMessageContaining("read-only");
            assertThat(rows(run(cluster, read))).isNotEmpty();
        }
    }

    @Test
    void tlsIsNeverGivenUpForANodeThatLacksIt() {
        Connection secure = new Connection(
                "test", "127.0.0.1", node.address().getPort(), null, new Connection.Encryption(true, null), false, 30);

        assertThatThrownBy(() -> LiveCluster.open(secure, null).close())
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("TLS");
    }

    private static ErrorCode codeOf(ThrowingCallable work) {
        return assertThatExceptionOfType(Refusal.class)
                .isThrownBy(work)
                .actual()
                .code();
    }
}
