package keywright.analysis.partition;

import static keywright.analysis.partition.Design.events;
import static keywright.analysis.partition.Design.zipf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import keywright.data.model.AbsentValues;
import keywright.language.types.Token;
import keywright.language.types.Values;
import keywright.storage.ByteSize;
import keywright.storage.Bytes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnalyzerTest {
    private static final String PAIRS = "(p text, c int, v text, w int, PRIMARY KEY (p, c))";
    private static final String ROWS = "p,c,v,w\na,1,x,1\na,2,yy,\nb,1,,3\na,1,,4\n,5,z,5\n";

    private final Path folder;

    AnalyzerTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @Test
    void countsRowsPartitionsOverwritesAndRecordsWithoutAKey() {
        TableAnalysis analysis = Design.of(PAIRS).csv(folder, ROWS).analysis();

        assertThat(analysis.sourceRows()).isEqualTo(5);
        assertThat(analysis.keylessRows()).isEqualTo(1);
        assertThat(analysis.rows()).isEqualTo(3);
        assertThat(analysis.partitions()).isEqualTo(2);
        assertThat(analysis.overwrites()).isEqualTo(new Overwrites(1, List.of("a", "1")));
        assertThat(analysis.largest())
                .extracting(partition -> partition.key().toString())
                .containsExactly("a", "b");
    }

    @Test
    void partitionsWeighWhatSstablepartitionsReportedForTheSameWrites() {
        Design design = Design.of("(p text, q int, c date, s text STATIC, v text, w bigint, PRIMARY KEY ((p, q), c))")
                .csv(folder, """
                p,q,c,s,v,w,at
                a,1,2025-01-01,first,x,1,2025-01-01
                a,1,2025-01-01,,,2,2025-01-02
                a,1,2025-01-02,,yy,,2025-01-03
                b,2,2025-01-01,,,,2025-01-01
                """);

        assertThat(design.writtenAt("at").analysis().largest())
                .extracting(partition -> partition.bytes().bytes())
                .containsExactly(86L, 42L);
    }

    @Test
    void theRecordThatWasWrittenLastWinsWhereverItStands() {
        String table = "(p int PRIMARY KEY, v text)";
        String early = "1,short,2025-01-01\n";
        String late = "1,much longer than the other,2025-01-02\n";

        PartitionSizes inOrder = Design.of(table)
                .csv(folder, "p,v,at\n" + early + late)
                .writtenAt("at")
                .analysis()
                .sizes();
        PartitionSizes reversed = Design.of(table)
                .csv(folder, "p,v,at\n" + late + early)
                .writtenAt("at")
                .analysis()
                .sizes();

        assertThat(reversed).isEqualTo(inOrder);
    }

    @Test
    void decimalsThatSortAlikeAreOneClusteringButTwoPartitions() {
        String rows = "p,c\n1.0,1.0\n1.0,1.00\n1.00,1.0\n";

        TableAnalysis analysis = Design.of("(p decimal, c decimal, PRIMARY KEY (p, c))")
                .csv(folder, rows)
                .analysis();

        assertThat(analysis.partitions()).isEqualTo(2);
        assertThat(analysis.overwrites().rows()).isEqualTo(1);
    }

    @Test
    void aCompositeKeyLoadsTheReplicasOfItsToken() {
        TableAnalysis analysis = Design.of("(p text, c int, PRIMARY KEY ((p, c)))")
                .csv(folder, "p,c\nÿé,-7\n")
                .analysis();

        long token = Token.of(List.of(Bytes.utf8("ÿé"), Values.ofInt(-7)));
        assertThat(analysis.nodes())
                .filteredOn(load -> load.bytes().equals(analysis.sizes().total()))
                .extracting(NodeLoad::node)
                .containsExactlyInAnyOrderElementsOf(analysis.ring().replicasOf(token));
    }

    @Test
    void percentilesAndHistogramDescribeEveryPartition() {
        PartitionSizes sizes = Design.of(PAIRS)
                .csv(folder, "p,c", 1099, row -> (row < 99 ? "s" + (100 + row) : "huge") + "," + row)
                .analysis()
                .sizes();

        assertThat(sizes.p50()).isEqualTo(sizes.p99()).isLessThan(new ByteSize(40));
        assertThat(sizes.total().bytes())
                .isEqualTo(99 * sizes.p50().bytes() + sizes.max().bytes());
        assertThat(sizes.histogram())
                .extracting(PartitionSizes.Bin::partitions)
                .startsWith(99L, 0L)
                .endsWith(0L, 1L);
    }

    @Test
    void rowsWrittenByCqlTakeTheBytesThatTheSameRecordsDo() {
        String table = "(p text, c int, v text, s int STATIC, tags set<text>, m map<int, text>, PRIMARY KEY (p, c))";
        Design fed = Design.of(table)
                .csv(folder, "p,c,v,s,tags,m\na,1,x,7,\"[\"\"u\"\"]\",\"{\"\"1\"\":\"\"z\"\"}\"\na,2,,7,,\n");
        Design written = Design.of(table).run("""
                INSERT INTO t (p, c, v, s, tags, m) VALUES ('a', 1, 'x', 7, {'u'}, {1: 'z'}) USING TIMESTAMP 5;
                INSERT INTO t (p, c, s) VALUES ('a', 2, 7) USING TIMESTAMP 5;""");

        assertThat(written.analysis().sizes()).isEqualTo(fed.analysis().sizes());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "INSERT INTO t (p, c) VALUES ('p0', 3); INSERT INTO t (p, c) VALUES ('p0', -1)",
                "INSERT INTO t (p, c) VALUES ('new', 1)",
                "DELETE FROM t WHERE p = 'p1' AND c = 1; DELETE FROM t WHERE p = 'p1' AND c = 2",
                "DELETE FROM t WHERE p = 'p2' AND c < 50; INSERT INTO t (p, c) VALUES ('p2', 5)",
                "DELETE FROM t WHERE p = 'p0'; UPDATE t SET v = 'back' WHERE p = 'p0' AND c = 0",
                "TRUNCATE t; INSERT INTO t (p, c) VALUES ('p0', 0)"
            })
    void analysisAndQueriesSeeTheSameRows(String writes) {
        Design design = Design.of(PAIRS)
                .csv(folder, "p,c,v", 90, row -> "p" + row % 3 + "," + row + ",v")
                .run(writes);

        TableAnalysis analysis = design.analysis();

        assertThat(analysis.rows())
                .isEqualTo(design.select("SELECT * FROM t").rows().size());
        for (MeasuredPartition partition : analysis.largest()) {
            assertThat(design.select("SELECT * FROM t WHERE p = '" + partition.key() + "'")
                            .rows())
                    .hasSize((int) partition.rows());
        }
    }

    @Test
    void aDeletedPartitionKeepsItsTombstoneUntilTheGraceHasPassed() {
        Design design = Design.of(PAIRS).csv(folder, ROWS).run("DELETE FROM t WHERE p = 'a'");

        assertThat(design.analysis().partitions()).isEqualTo(2);
        assertThat(design.after(Duration.ofDays(11)).analysis().partitions()).isEqualTo(1);
    }

    @Test
    void aTableWithNoRowsHasNoPartitions() {
        TableAnalysis analysis = Design.of(PAIRS).analysis();

        assertThat(analysis.partitions()).isZero();
        assertThat(analysis.sizes().histogram()).isEmpty();
        assertThat(analysis.spread().peakNodeLoad()).isZero();
    }

    @Test
    void whatIsRememberedFollowsAChangeOfLoad() {
        Analyzer analyzer = new Analyzer(Runnable::run);
        Design design = Design.of(PAIRS).csv(folder, ROWS);
        PartitionSizes unset = design.analysis(analyzer).sizes();

        design.changing(entity -> entity.withNulls(AbsentValues.BOUND));

        assertThat(design.analysis(analyzer).sizes())
                .isEqualTo(design.analysis().sizes())
                .isNotEqualTo(unset);
    }

    @Test
    void noNullIsBoundToAColumnThatTheDataLacks() {
        Design wider = Design.of("(p text, c int, v text, w int, x int, PRIMARY KEY (p, c))")
                .csv(folder, ROWS);
        Design fitting = Design.of(PAIRS).csv(folder, ROWS);

        assertThat(wider.changing(entity -> entity.withNulls(AbsentValues.BOUND))
                        .analysis()
                        .sizes())
                .isEqualTo(fitting.changing(entity -> entity.withNulls(AbsentValues.BOUND))
                        .analysis()
                        .sizes());
    }

    @Test
    void theTimelineShowsWhenEachBucketIsWritten() {
        Heat.Timeline timeline = events("((day), id)")
                .withEvents(5_000, zipf("tenant", 9))
                .analysis()
                .heat()
                .map()
                .orElseThrow();

        assertThat(timeline.allWrites().stream().mapToLong(Long::longValue).sum())
                .isEqualTo(5_000);
        assertThat(timeline.lanes())
                .hasSize(10)
                .allSatisfy(lane -> assertThat(lane.writes())
                        .filteredOn(writes -> writes > 0)
                        .hasSizeBetween(4, 7));
    }

    @Test
    void anInterruptCancelsIt() {
        Design design = Design.of(PAIRS).csv(folder, ROWS);
        design.analysis();
        Thread.currentThread().interrupt();

        assertThatThrownBy(design::analysis).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
