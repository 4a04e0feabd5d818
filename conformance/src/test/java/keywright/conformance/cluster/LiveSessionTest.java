package keywright.conformance.cluster;

import static keywright.conformance.cluster.Fixtures.rows;
import static keywright.conformance.cluster.Fixtures.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import keywright.conformance.node.OnCassandra;
import keywright.conformance.node.SharedNode;
import keywright.engine.execute.Outcome;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.expression.Marker;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.network.cluster.LiveCluster;
import keywright.network.cluster.LiveSession;
import keywright.network.cluster.Reply;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A user's statements on a real node. */
@OnCassandra
class LiveSessionTest {
    private static LiveCluster cluster;
    private static LiveCluster readOnly;

    @BeforeAll
    static void createTheShop() throws Exception {
        int port = SharedNode.get().address().getPort();
        cluster = LiveCluster.open(Fixtures.plain(port, true), null);
        readOnly = LiveCluster.open(Fixtures.plain(port, false), null);
        run(cluster, """
                CREATE KEYSPACE cluster_session WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 2};
                CREATE TABLE cluster_session.sales (shop int, item int, PRIMARY KEY (shop, item));
                CREATE TABLE cluster_session.scratch (k int, c int, v text, PRIMARY KEY (k, c));
                """);
        for (int item = 0; item < 30; item++) {
            run(cluster, "INSERT INTO cluster_session.sales (shop, item) VALUES (" + item % 4 + ", " + item + ")");
        }
    }

    @AfterAll
    static void dropTheShop() {
        if (cluster != null) {
            run(cluster, "DROP KEYSPACE IF EXISTS cluster_session");
            cluster.close();
            readOnly.close();
        }
    }

    private final LiveSession reader = new LiveSession(readOnly);
    private final LiveSession writer = new LiveSession(cluster);

    @BeforeEach
    void useTheShop() {
        reader.use(new Identifier("cluster_session"));
        writer.use(new Identifier("cluster_session"));
    }

    private Outcome outcome(LiveSession session, String cql) {
        return ((Reply.Answer) session.execute(cql, Map.of(), true)).outcome();
    }

    private Diagnostic refusal(LiveSession session, String cql) {
        return ((Outcome.Refused) outcome(session, cql)).diagnostic();
    }

    @Test
    void aReadOnlyConnectionChangesNothingEvenWhenTheUserAgrees() {
        assertThat(refusal(reader, "INSERT INTO scratch (k, c) VALUES (9, 9)").code())
                .isEqualTo(ErrorCode.READ_ONLY_CONNECTION);
        assertThat(refusal(reader, "TRUNCATE sales").code()).isEqualTo(ErrorCode.READ_ONLY_CONNECTION);
        assertThat(rows(outcome(reader, "SELECT * FROM scratch WHERE k = 9"))).isEmpty();
        assertThat(rows(outcome(reader, "SELECT * FROM sales LIMIT 1"))).hasSize(1);
    }

    @Test
    void aTruncateAndAFullScanAreNotSentUntilTheyAreAgreedTo() {
        assertThat(writer.execute("TRUNCATE sales", Map.of(), false))
                .isInstanceOfSatisfying(
                        Reply.Question.class,
                        question ->
                                assertThat(question.warning()).contains("every row of sales", "in cluster_session."));
        assertThat(reader.execute("SELECT count(*) FROM sales", Map.of(), false))
                .isInstanceOf(Reply.Question.class);
        assertThat(reader.execute("SELECT count(*) FROM sales WHERE shop = 1", Map.of(), false))
                .isInstanceOf(Reply.Answer.class);
        assertThat(rows(outcome(reader, "SELECT count(*) FROM sales"))).containsExactly(List.of("30"));
    }

    @Test
    void rowsComeInPagesOfTheChosenSize() {
        outcome(reader, "PAGING 7");

        Outcome first = outcome(reader, "SELECT * FROM sales LIMIT 20");

        assertThat(((Outcome.Rows) first).rows()).hasSize(7);
        assertThat(rows(first)).hasSize(20).doesNotHaveDuplicates();
    }

    @Test
    void aLevelThatTheReplicasCannotMeetIsExplained() {
        outcome(reader, "CONSISTENCY two");

        assertThat(refusal(reader, "SELECT * FROM sales WHERE shop = 1").message())
                .startsWith("TWO needs 2 replicas, and test has 1 up.");
    }

    @Test
    void aLocalLevelSaysThatOnlyOneDatacenterCounts() {
        outcome(reader, "CONSISTENCY LOCAL_QUORUM");

        assertThat(refusal(reader, "SELECT * FROM sales WHERE shop = 1").message())
                .startsWith("LOCAL_QUORUM needs 2 replicas in the datacenter of 127.0.0.1:");
    }

    @Test
    void aReadWithBoundValuesComesWithTheTraceOfItsRowsAndTombstones() {
        outcome(writer, "INSERT INTO scratch (k, c, v) VALUES (1, 1, 'kept')");
        outcome(writer, "INSERT INTO scratch (k, c, v) VALUES (1, 2, null)");
        String select = "SELECT * FROM scratch WHERE k = ?";

        Reply.Answer answer = (Reply.Answer) reader.execute(select, Map.of(0, Values.ofInt(1)), false);

        assertThat(reader.markers(select)).containsExactly(new Marker(0, "k", NativeType.INT));
        assertThat(answer.trace().liveRows()).isEqualTo(2);
        assertThat(answer.trace().tombstones()).isEqualTo(1);
        assertThat(answer.trace().nodes()).isEqualTo(1);
    }

    @Test
    void aKeyspaceThatOnlyTheDesignHasDoesNotBarOtherStatements() {
        reader.use(new Identifier("cluster_only_designed"));

        assertThat(rows(outcome(reader, "SELECT * FROM cluster_session.sales LIMIT 1")))
                .hasSize(1);
        assertThat(refusal(reader, "USE cluster_only_designed").code()).isEqualTo(ErrorCode.UNKNOWN_KEYSPACE);
    }
}
