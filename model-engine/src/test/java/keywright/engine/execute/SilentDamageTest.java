package keywright.engine.execute;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import keywright.language.cql.Cql;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each outcome is the one that Cassandra 5.0.9 gives, but for the counter whose row is deleted. */
class SilentDamageTest {
    private final Session session = Engine.inMemory(InstantSource.fixed(Instant.parse("2027-01-01T00:00:00Z")))
            .newSession();

    @BeforeEach
    void createTables() {
        run("""
                CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
                USE k;
                CREATE TABLE t (p int, c int, v text, w text, l list<int>, PRIMARY KEY (p, c));
                CREATE TABLE n (p int, c int, n counter, PRIMARY KEY (p, c));
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            BEGIN BATCH DELETE FROM t WHERE p=1; INSERT INTO t (p,c) VALUES (1,1); INSERT INTO t (p,c) VALUES (2,1); APPLY BATCH | was lost
            BEGIN BATCH UPDATE t SET v='z' WHERE p=1 AND c=1; UPDATE t SET v='a' WHERE p=1 AND c=1; APPLY BATCH | was lost
            UPDATE t USING TIMESTAMP 1900000000000 SET v='a' WHERE p=1 AND c=1 | milliseconds
            DELETE FROM t USING TIMESTAMP 1790000000000000000 WHERE p=1 | nanoseconds
            INSERT INTO t (p,c,w) VALUES (1,1,'w') USING TTL 60; UPDATE t SET v='a' WHERE p=1 AND c=1 | for ever
            DELETE FROM n WHERE p=1; UPDATE n SET n=n+1 WHERE p=1 AND c=1 | has been deleted
            DELETE FROM n WHERE p=1 AND c=1; UPDATE n SET n=n+1 WHERE p=1 AND c=1 | has been deleted
            DELETE n FROM n WHERE p=1 AND c=1; UPDATE n SET n=n+1 WHERE p=1 AND c=1 | has been deleted
            UPDATE t SET l=l+[1,2] WHERE p=1 AND c=1; UPDATE t SET l=l+[1,2] WHERE p=1 AND c=1 | twice
            INSERT INTO t (p,c,l) VALUES (1,1,[1]) USING TIMESTAMP 5; INSERT INTO t (p,c,l) VALUES (1,1,[1]) USING TIMESTAMP 5 | twice
            SELECT * FROM t WHERE token(p) >= token(1) AND token(p) < token(5) | hash
            CREATE TABLE IF NOT EXISTS n (p int, c int, m counter, PRIMARY KEY (p, c)) | does not get m
            INSERT INTO t (p,c) VALUES (1,1); ALTER TABLE t WITH default_time_to_live = 60 | never expire
            CREATE MATERIALIZED VIEW m AS SELECT * FROM t WHERE p IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (c, p) | no value in v
            """)
    void theStatementThatDoesTheDamageSaysSo(String script, String words) {
        assertThat(run(script).warnings())
                .anySatisfy(warning -> assertThat(warning).contains(words));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "BEGIN BATCH INSERT INTO t (p,c) VALUES (1,1); DELETE FROM t WHERE p=1; APPLY BATCH",
                "BEGIN BATCH DELETE FROM t WHERE p=1 AND c=1; INSERT INTO t (p,c,v) VALUES (1,2,'a'); APPLY BATCH",
                "BEGIN BATCH UPDATE t SET v='a' WHERE p=1 AND c=1; UPDATE t SET v='z' WHERE p=1 AND c=1; APPLY BATCH",
                "UPDATE t USING TIMESTAMP 1772323200000000 SET v='a' WHERE p=1 AND c=1",
                "INSERT INTO t (p,c) VALUES (1,1) USING TTL 60; UPDATE t USING TTL 60 SET v='a' WHERE p=1 AND c=1",
                "DELETE FROM n WHERE p=1 AND c=2; UPDATE n SET n=n+1 WHERE p=1 AND c=1",
                "UPDATE t SET l=l+[1] WHERE p=1 AND c=1; UPDATE t SET l=l+[2,2] WHERE p=1 AND c=1",
                "SELECT * FROM t WHERE token(p) > token(1)",
                "CREATE TABLE IF NOT EXISTS t (p int, c int, v text, PRIMARY KEY (p, c))",
                "ALTER TABLE t WITH default_time_to_live = 60"
            })
    void oneThatDoesWhatItSaysIsQuiet(String script) {
        assertThat(run(script).warnings()).isEmpty();
    }

    @Test
    void aRepeatedAppendIsNoticedAtTheEndOfALongList() {
        for (int element = 0; element < 200; element++) {
            assertThat(run("UPDATE t SET l=l+[%d] WHERE p=1 AND c=1".formatted(element))
                            .warnings())
                    .isEmpty();
        }
        run("DELETE l[199] FROM t WHERE p=1 AND c=1");

        assertThat(run("UPDATE t SET l=l+[197,198] WHERE p=1 AND c=1").warnings())
                .singleElement()
                .asString()
                .contains("twice");
    }

    @ParameterizedTest
    @CsvSource({"8192, 1", "8193, 0"})
    void anIndexFindsNoValueThatIsTooLongForIt(int length, int found) {
        String value = "x".repeat(length);
        Outcome outcome = run(
                "CREATE INDEX ON t (v) USING 'sai'; INSERT INTO t (p,c,v) VALUES (1,1,'%s'); SELECT p FROM t WHERE v = '%s'"
                        .formatted(value, value));

        assertThat(((Outcome.Rows) outcome).rows()).hasSize(found);
    }

    private Outcome run(String script) {
        List<Outcome> outcomes = new ArrayList<>();
        Cql.parse(script).forEach(statement -> outcomes.add(session.execute(statement)));
        assertThat(outcomes).noneMatch(Outcome.Refused.class::isInstance);
        return outcomes.get(outcomes.size() - 1);
    }
}
