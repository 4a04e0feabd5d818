package keywright.conformance.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.conformance.database.Answer;
import keywright.conformance.database.Request;
import keywright.conformance.node.OnCassandra;
import keywright.conformance.node.SharedNode;
import keywright.conformance.script.Disagreement;
import keywright.conformance.script.Script;
import keywright.conformance.script.ScriptStep;
import org.junit.jupiter.api.Test;

@OnCassandra
class DiagnosisTest {
    private static final List<Request> OPENING = requests(
            "CREATE KEYSPACE diagnosed WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}",
            "USE diagnosed",
            "CREATE TABLE t (p int, c int, v tinyint, s set<int>, PRIMARY KEY (p, c))");
    private static final String VIEW =
            "CREATE MATERIALIZED VIEW w AS SELECT * FROM t WHERE p IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, p)";

    @Test
    void aMalformedLiteralIsKnown() throws IOException, InterruptedException {
        Script episode = record(requests("INSERT INTO t (p, c, v) VALUES (1, 1, 0x0102)"));

        assertThat(causeOfOnlyDisagreement(episode)).hasValue(KnownDifference.MALFORMED_LITERAL);
    }

    @Test
    void aBlobTooShortForAnyTupleIsKnown() throws IOException, InterruptedException {
        Script episode = record(requests(
                "CREATE TABLE pairs (p int PRIMARY KEY, v tuple<text, int>)",
                "INSERT INTO pairs (p, v) VALUES (1, 0x7f80)"));

        assertThat(causeOfOnlyDisagreement(episode)).hasValue(KnownDifference.MALFORMED_LITERAL);
    }

    @Test
    void aViewThatKeptAFailedDeleteIsKnown() throws IOException, InterruptedException {
        Script episode = record(requests(
                VIEW,
                "INSERT INTO t (p, c) VALUES (1, 1)",
                "DELETE FROM t WHERE p = 1 AND c >= null",
                "SELECT * FROM w"));

        assertThat(causeOfOnlyDisagreement(episode)).hasValue(KnownDifference.STALE_VIEW);
    }

    @Test
    void anIndexThatLostARepeatedStaticValueIsKnown() throws IOException, InterruptedException {
        Script episode = record(requests(
                "CREATE TABLE lists (p int, c int, s list<int> STATIC, PRIMARY KEY (p, c))",
                "CREATE INDEX ON lists (s)",
                "INSERT INTO lists (p, c, s) VALUES (1, 1, [7, 7])",
                "DELETE s[0] FROM lists WHERE p = 1",
                "SELECT p FROM lists WHERE s CONTAINS 7"));

        assertThat(causeOfOnlyDisagreement(episode)).hasValue(KnownDifference.STALE_INDEX);
    }

    @Test
    void aRowThatAFlushBringsBackIsKnown() throws IOException, InterruptedException {
        List<Request> statements = new ArrayList<>(requests(
                "UPDATE t SET s = s + {1} WHERE p = 1 AND c = 1",
                "INSERT INTO t (p, c, v) VALUES (1, 1, 1) USING TTL 10", "ALTER TABLE t ADD added int"));
        statements.add(Request.of("SELECT v FROM t").uncounted().afterWaiting(20));

        assertThat(causeOfOnlyDisagreement(record(statements))).hasValue(KnownDifference.EXPIRED_INSERT);
    }

    @Test
    void anAnswerThatTheNodeDoesNotRepeatIsNotKnown() throws IOException, InterruptedException {
        Script episode = record(requests(VIEW, "INSERT INTO t (p, c) VALUES (1, 1)"));
        List<ScriptStep> steps = new ArrayList<>(episode.steps());
        Request read = Request.of("SELECT c FROM w").uncounted();
        steps.add(ScriptStep.of(steps.size(), read, new Answer.Rows("c int", List.of(), null)));

        assertThat(causeOfOnlyDisagreement(new Script(steps, List.of()))).isEmpty();
    }

    @Test
    void aDisagreementThatOutlastsEveryExperimentIsNotKnown() throws IOException, InterruptedException {
        Script episode = record(requests(
                "CREATE TABLE falling (p int, c int, PRIMARY KEY (p, c)) WITH CLUSTERING ORDER BY (c DESC)",
                VIEW.replace("FROM t", "FROM falling"),
                "INSERT INTO falling (p, c) VALUES (1, 1)",
                "INSERT INTO falling (p, c) VALUES (1, 2)",
                "ALTER TABLE t ADD added int",
                "SELECT c FROM w WHERE c IN (1, 2)"));

        assertThat(causeOfOnlyDisagreement(episode)).isEmpty();
    }

    private static List<Request> requests(String... statements) {
        return Stream.of(statements).map(cql -> Request.of(cql).uncounted()).toList();
    }

    private static Script record(List<Request> statements) throws IOException, InterruptedException {
        return DifferentialRun.record(
                Stream.concat(OPENING.stream(), statements.stream()).toList(), SharedNode.get());
    }

    private static Optional<KnownDifference> causeOfOnlyDisagreement(Script episode)
            throws IOException, InterruptedException {
        List<Disagreement> found = DifferentialRun.disagreements(episode);
        assertThat(found).hasSize(1);
        try (Diagnosis diagnosis = new Diagnosis(SharedNode.get())) {
            return diagnosis.of(episode, found.get(0));
        }
    }
}
