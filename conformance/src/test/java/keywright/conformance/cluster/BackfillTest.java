package keywright.conformance.cluster;

import static keywright.conformance.cluster.Fixtures.QUICKLY;
import static keywright.conformance.cluster.Fixtures.UNWATCHED;
import static keywright.conformance.cluster.Fixtures.rows;
import static keywright.conformance.cluster.Fixtures.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import keywright.conformance.node.OnCassandra;
import keywright.conformance.node.SharedNode;
import keywright.data.dataset.Origin;
import keywright.language.types.Identifier;
import keywright.network.cluster.Backfill;
import keywright.network.cluster.LiveCluster;
import keywright.network.cluster.TablePair;
import keywright.network.cluster.TablePair.TableName;
import keywright.network.cluster.Verification;
import keywright.network.cluster.Verification.Verdict;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a backfill and a verification do with each kind of cell. {@code KeyChangeTest} runs them beside writes. */
@OnCassandra
class BackfillTest {
    private static final Identifier KEYSPACE = new Identifier("cluster_backfill");
    private static final String USE = "USE cluster_backfill;";

    private static LiveCluster cluster;

    @TempDir
    Path folder;

    @BeforeAll
    static void createKeyspace() throws Exception {
        cluster = LiveCluster.open(Fixtures.plain(SharedNode.get().address().getPort(), true), null);
        run(
                cluster,
                "CREATE KEYSPACE cluster_backfill WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}");
    }

    @AfterAll
    static void dropKeyspace() {
        if (cluster != null) {
            run(cluster, "DROP KEYSPACE cluster_backfill");
            cluster.close();
        }
    }

    @Test
    void everyCellKeepsItsWriteTimeAndTtlHoweverOftenItIsCopied() {
        String columns =
                "k int, c int, s int STATIC, a text, b text, tags set<int>, m map<int, text>, u pair, l list<int>";
        run(cluster, USE + """
                CREATE TYPE pair (x int, y int, z int);
                CREATE TABLE cells (%1$s, PRIMARY KEY (k, c));
                CREATE TABLE cells_v2 (%1$s, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c DESC) AND default_time_to_live = 50000;
                INSERT INTO cells (k, c, s, a, tags, m, u, l) VALUES (1, 1, 1, 'a', {2}, {2: 'two'}, {z: 3}, [1, 1]) USING TIMESTAMP 100;
                UPDATE cells USING TIMESTAMP 200 AND TTL 9999 SET b = 'b', tags = tags + {1}, m[3] = 'three', u.x = 1 WHERE k = 1 AND c = 1;
                INSERT INTO cells (k, c) VALUES (2, 2);
                INSERT INTO cells (k, s) VALUES (3, 3) USING TIMESTAMP 300;
                """.formatted(columns));
        String select = """
                SELECT k, c, s, a, b, tags, m, u, l, writetime(s), writetime(a), writetime(b), writetime(tags), writetime(m),
                writetime(u.x), writetime(u.z), ttl(a), ttl(b) / 1000, ttl(m[2]) FROM\s""";

        for (int run = 0; run < 2; run++) {
            assertThat(backfill(pair("cells", Map.of())).isComplete()).isTrue();
            assertThat(select(select + "cells_v2")).hasSize(3).isEqualTo(select(select + "cells"));
        }
        assertThat(select("SELECT ttl(m[3]) FROM cells_v2 WHERE k = 1").get(0).get(0))
                .matches("9\\d{3}");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aNewerWriteOrDeleteSurvivesTheCopyAndARepairMendsWhatDiffers() {
        run(cluster, USE + """
                CREATE TABLE notes (k int PRIMARY KEY, at timestamp, remark text);
                CREATE TABLE notes_v2 (day date, k bigint, at timestamp, note text, PRIMARY KEY (day, k));
                INSERT INTO notes (k, at, remark) VALUES (1, '2025-01-01 10:00Z', 'old');
                INSERT INTO notes (k, at, remark) VALUES (2, '2025-01-01 11:00Z', 'old');
                INSERT INTO notes (k, remark) VALUES (3, 'timeless');
                UPDATE notes_v2 SET note = 'newer' WHERE day = '2025-01-01' AND k = 1;
                DELETE FROM notes_v2 WHERE day = '2025-01-01' AND k = 2;
                """);
        TablePair notes = pair(
                "notes",
                Map.of(new Identifier("day"), Origin.parse("day(at)"), new Identifier("note"), Origin.parse("remark")));

        assertThat(backfill(notes).keyless()).isEqualTo(1);
        assertThat(select("SELECT k, note FROM notes_v2")).containsExactly(List.of("1", "\"newer\""));

        run(cluster, USE + """
                UPDATE notes SET at = '2025-01-03 00:00Z' WHERE k = 2;
                INSERT INTO notes_v2 (day, k, note) VALUES ('2025-01-09', 1, 'stray');
                """);
        Verification before = verify(notes, false);
        assertThat(List.of(Verdict.MISSING, Verdict.DIFFERENT, Verdict.EXTRA, Verdict.KEYLESS))
                .allMatch(verdict -> before.count(verdict) == 1);

        run(cluster, USE + "DELETE FROM notes WHERE k = 3");
        assertThat(verify(notes, true).count(Verdict.REPAIRED)).isEqualTo(3);
        assertThat(select("SELECT day, k, note FROM notes_v2"))
                .containsExactlyInAnyOrder(
                        List.of("\"2025-01-01\"", "1", "\"old\""), List.of("\"2025-01-03\"", "2", "\"old\""));
    }

    @Test
    void whatCannotBeCopiedTrulyIsRefusedBeforeAnyWrite() throws IOException, InterruptedException {
        run(cluster, USE + """
                CREATE TABLE plain (k int PRIMARY KEY, v int);
                CREATE TABLE plain_v2 (part int, k int, v int, PRIMARY KEY (part, k));
                INSERT INTO plain (k, v) VALUES (1, 1);
                """);
        TablePair sharded = pair("plain", Map.of(new Identifier("part"), Origin.parse("shard(k, 4)")));

        assertThatThrownBy(() -> backfill(pair("plain", Map.of()))).hasMessageContaining("part is in the key");
        assertThatThrownBy(() -> backfill(pair("plain", Map.of(new Identifier("part"), Origin.parse("day(k)")))))
                .hasMessageContaining("needs a timestamp");
        try (LiveCluster readOnly =
                LiveCluster.open(Fixtures.plain(SharedNode.get().address().getPort(), false), null)) {
            assertThatThrownBy(() -> Backfill.run(
                            readOnly, sharded, QUICKLY, folder.resolve("place"), InstantSource.system(), UNWATCHED))
                    .hasMessageContaining("read-only");
        }
        Path other = Files.writeString(folder.resolve("place"), "a user's notes");
        assertThatThrownBy(() -> backfill(sharded)).hasMessageContaining("not the checkpoint");
        assertThat(other).hasContent("a user's notes");
        assertThat(select("SELECT * FROM plain_v2")).isEmpty();
    }

    private static TablePair pair(String table, Map<Identifier, Origin> origins) {
        return new TablePair(
                new TableName(KEYSPACE, new Identifier(table)),
                new TableName(KEYSPACE, new Identifier(table + "_v2")),
                origins);
    }

    private Backfill.Result backfill(TablePair tables) {
        return Backfill.run(cluster, tables, QUICKLY, folder.resolve("place"), InstantSource.system(), UNWATCHED);
    }

    private static Verification verify(TablePair tables, boolean repair) {
        return Verification.run(cluster, tables, QUICKLY, repair, InstantSource.system(), UNWATCHED);
    }

    private static List<List<String>> select(String cql) {
        return rows(run(cluster, USE + cql));
    }
}
