package keywright.app.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where each rule on scripts speaks, and where it keeps quiet. A case's statements start on line 10, one to a line. */
class ScriptRulesTest extends CheckTest {
    private static final String SCHEMA = """
            CREATE KEYSPACE k WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3};
            USE k;
            CREATE TABLE t (p int, c int, v text, w text, s int STATIC, PRIMARY KEY (p, c));
            CREATE TABLE n (p text, id uuid, n counter, PRIMARY KEY (p, id));
            CREATE TABLE w (p int, c int, v text, PRIMARY KEY (p, c)) WITH default_time_to_live = 864000 AND compaction = {'class': 'TimeWindowCompactionStrategy'};
            CREATE KEYSPACE two WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 2, 'west': 3};
            CREATE TABLE two.t (p int PRIMARY KEY, v text);
            CREATE TYPE u (a int);
            CREATE INDEX by_w ON t (w) USING 'sai';
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            BEGIN BATCH DELETE FROM t WHERE p=? INSERT INTO t (p,c) VALUES (?,?) APPLY BATCH | batch-timestamp:warning@10
            BEGIN BATCH DELETE FROM t WHERE p=? AND c=? INSERT INTO t (p,c) VALUES (?,?) APPLY BATCH | batch-timestamp:info@10
            BEGIN BATCH DELETE FROM t WHERE p=1 AND c<5 INSERT INTO t (p,c) VALUES (1,4) APPLY BATCH | batch-timestamp:error@10
            BEGIN BATCH DELETE FROM t WHERE p=1 AND c<5 INSERT INTO t (p,c) VALUES (1,5) APPLY BATCH |
            BEGIN BATCH DELETE FROM t WHERE p=1 INSERT INTO t (p,c) VALUES (2,5) APPLY BATCH |
            BEGIN BATCH INSERT INTO t (p,c) VALUES (1,5) DELETE FROM t WHERE p=1 APPLY BATCH |
            BEGIN BATCH DELETE v FROM t WHERE p=1 AND c=1 UPDATE t SET w='a' WHERE p=1 AND c=1 APPLY BATCH |
            BEGIN BATCH DELETE v FROM t WHERE p=1 AND c=1 UPDATE t SET v='a' WHERE p=1 AND c=1 APPLY BATCH | batch-timestamp:error@10
            BEGIN BATCH DELETE FROM t USING TIMESTAMP ? WHERE p=? INSERT INTO t (p,c) VALUES (?,?) APPLY BATCH |
            BEGIN BATCH UPDATE t SET v='z' WHERE p=1 AND c=1 UPDATE t SET v='a' WHERE p=1 AND c=1 APPLY BATCH | batch-timestamp:warning@10
            BEGIN BATCH UPDATE t SET v=? WHERE p=? AND c=? UPDATE t SET v=? WHERE p=? AND c=? APPLY BATCH |
            UPDATE t SET v=? WHERE p=? AND c=1 IF v=?; UPDATE t SET v=? WHERE p=? AND c=2 |
            UPDATE t SET v=? WHERE p=? AND c=1 IF v=?; UPDATE t SET v=? WHERE p=? AND c IN (1,2); DELETE FROM t WHERE p=? | mixed-transactions:warning@11,12
            UPDATE t SET v=? WHERE p=? AND c=? IF v=?; UPDATE t SET w=? WHERE p=? AND c=? | mixed-transactions:info@11
            UPDATE t SET s=? WHERE p=? IF s=?; INSERT INTO t (p,c,v) VALUES (?,?,?) |
            BEGIN BATCH UPDATE t SET v=? WHERE p=? AND c=0 IF v=? INSERT INTO t (p,c,v) VALUES (?,?,?) APPLY BATCH |
            INSERT INTO t (p,c) VALUES (?,?) IF NOT EXISTS; DELETE FROM t WHERE p=? AND c<? | mixed-transactions:info@11
            DELETE FROM t WHERE p=? AND c=? IF EXISTS; DELETE FROM two.t WHERE p=? IF EXISTS; DELETE FROM t WHERE p=?; DELETE FROM two.t WHERE p=? | mixed-transactions:warning@12,13
            CREATE TABLE cows_by_farm (farm text, cow_id timeuuid, PRIMARY KEY (farm, cow_id)) | unbounded-partition:info@10
            CREATE TABLE by_room (room text, message_id timeuuid, PRIMARY KEY (room, message_id)) | unbounded-partition:warning@10
            CREATE TABLE by_room (room text, id timeuuid, PRIMARY KEY (room, id)) WITH CLUSTERING ORDER BY (id DESC) | unbounded-partition:warning@10
            CREATE TABLE gifts (receiver_id uuid, at timestamp, PRIMARY KEY (receiver_id, at)) | unbounded-partition:info@10
            CREATE TABLE messages (receiver_id uuid, at timestamp, PRIMARY KEY (receiver_id, at)) | unbounded-partition:warning@10
            CREATE TABLE yields (cow int, day date, hour int, PRIMARY KEY (cow, day, hour)) | unbounded-partition:info@10
            CREATE TABLE yields (cow int, day date, hour int, at timestamp, PRIMARY KEY (cow, day, hour, at)) | unbounded-partition:warning@10
            CREATE TABLE cures (cow int, illness text, at timestamp, PRIMARY KEY (cow, illness, at)) | unbounded-partition:info@10
            CREATE TABLE cures (status text, cow int, at timestamp, PRIMARY KEY (status, cow, at)) | unbounded-partition:warning@10
            CREATE TABLE yields_temp (cow int, at timestamp, PRIMARY KEY (cow, at)) | unbounded-partition:info@10
            CREATE TABLE barn_temp (sensor int, at timestamp, PRIMARY KEY (sensor, at)) | unbounded-partition:warning@10
            CREATE TABLE legs (tx text, at timestamp, PRIMARY KEY (tx, at)) |
            CREATE TABLE a (cow int, at timestamp, PRIMARY KEY (cow, at)); CREATE TABLE b (cow int, at timestamp, PRIMARY KEY (cow, at)) | unbounded-partition:warning@10,11
            CREATE TABLE a (cow int, at timestamp, PRIMARY KEY (cow, at)); CREATE TABLE b (pig int, at timestamp, PRIMARY KEY (pig, at)) | unbounded-partition:warning@10 unbounded-partition:warning@11
            CREATE TABLE recipes (applied boolean, version int, PRIMARY KEY (applied, version)) | uneven-nodes:warning@10
            CREATE TABLE schema_migration (applied boolean, version int, PRIMARY KEY (applied, version)) |
            SELECT absent FROM t; DELETE absent FROM t WHERE p=? AND c=?; SELECT gone FROM t | refused-statement:error@10,11 refused-statement:error@12
            SELECT p FROM t WHERE v=? ALLOW FILTERING; SELECT c FROM t WHERE v='a' ALLOW FILTERING; SELECT p FROM two.t WHERE v=? ALLOW FILTERING | allow-filtering:warning@10,11 allow-filtering:warning@12
            ALTER TABLE t ADD tags set<text>; UPDATE t SET tags = tags + ? WHERE p=? AND c=? | growing-collection:info@11
            ALTER TABLE t ADD tags set<text>; UPDATE t SET tags = tags + ? WHERE p=? AND c=?; UPDATE t SET tags = tags - ? WHERE p=? AND c=? |
            ALTER TABLE t ADD tags set<text>; UPDATE t SET tags = tags + {'read'} WHERE p=? AND c=? |
            SELECT * FROM absent; DELETE FROM absent WHERE p=? | refused-statement:error@10,11
            CREATE KEYSPACE x WITH replication = ${copies}; CREATE TABLE x.t (p int PRIMARY KEY) WITH gc_grace_seconds = '{{ grace }}' |
            INSERT INTO t (p,c,v) VALUES (0,0,'seed'); UPDATE t SET v=? WHERE p=? AND c=? IF v=? | mixed-transactions:info@10
            DELETE FROM t USING TIMESTAMP 1790000000 WHERE p=1 | timestamp-unit:warning@10
            BEGIN BATCH USING TIMESTAMP 1790000000000000000 DELETE FROM t WHERE p=1 APPLY BATCH | timestamp-unit:warning@10
            DELETE FROM t USING TIMESTAMP 7 WHERE p=1 |
            INSERT INTO t (p,c,v,w) VALUES (?,?,?,?) USING TTL ?; UPDATE t SET v=? WHERE p=? AND c=? | update-outlives-ttl:warning@11
            INSERT INTO t (p,c,v,w) VALUES (?,?,?,?) USING TTL ?; UPDATE t SET v=null WHERE p=? AND c=? |
            INSERT INTO t (p,c,w) VALUES (?,?,?) USING TTL ?; INSERT INTO t (p,c,w) VALUES (?,?,?); UPDATE t SET v=? WHERE p=? AND c=? |
            INSERT INTO t (p,c,w) VALUES (?,?,?) USING TTL 60; UPDATE t SET s=? WHERE p=? | static-outlives-rows:info@11
            UPDATE n SET n=n+1 WHERE p=? AND id=?; DELETE FROM n WHERE p=? AND id=? | counter-after-delete:info@11
            UPDATE n SET n=n+1 WHERE p='a' AND id=?; DELETE FROM n WHERE p='b' |
            CONSISTENCY ONE; UPDATE t SET v=? WHERE p=? AND c=?; SELECT v FROM t WHERE p=? | consistency-level:info@12
            CONSISTENCY ONE; UPDATE t SET v=? WHERE p=? AND c=?; CONSISTENCY QUORUM; SELECT v FROM t WHERE p=? | consistency-level:warning@13
            UPDATE t SET v=? WHERE p=? AND c=?; CONSISTENCY ONE; SELECT v FROM t WHERE p=? |
            CONSISTENCY ALL; UPDATE t SET v=? WHERE p=? AND c=?; CONSISTENCY ONE; SELECT v FROM t WHERE p=? | consistency-level:warning@11
            CONSISTENCY LOCAL_QUORUM; SELECT v FROM two.t WHERE p=? | consistency-level:warning@11
            CONSISTENCY QUORUM; UPDATE two.t SET v=? WHERE p=?; SELECT v FROM two.t WHERE p=? |
            CONSISTENCY LOCAL_SERIAL; SELECT v FROM t WHERE p=? | consistency-level:info@11
            CONSISTENCY ANY; SELECT v FROM t WHERE p=? | consistency-level:warning@11
            SELECT v FROM t WHERE token(p) > token(?) LIMIT 100; SELECT v FROM t WHERE token(p) > ? AND token(p) <= ? |
            PAGING OFF; SELECT v FROM t WHERE p IN (1,2) ORDER BY c DESC |
            SELECT v FROM t; SELECT count(*) FROM t | full-scan:info@10 full-scan:warning@11
            INSERT INTO w (p,c) VALUES (?,?); INSERT INTO w (p,c) VALUES (?,?) USING TTL 60 | twcs-mixed-writes:warning@10,11
            INSERT INTO w (p,c) VALUES (?,?) USING TIMESTAMP ? | twcs-mixed-writes:info@10
            UPDATE w SET v=? WHERE p=? AND c=? |
            CREATE TABLE h (p int PRIMARY KEY) WITH default_time_to_live = 86400 AND compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_unit': 'HOURS'} | twcs-windows:warning@10
            CREATE TABLE a (p int PRIMARY KEY) WITH gc_grace_seconds = 0; CREATE TABLE b (p int PRIMARY KEY) WITH gc_grace_seconds = 0; DELETE FROM a WHERE p=?; DELETE FROM b WHERE p=? | replication:warning@10,11
            CREATE TABLE a (p int PRIMARY KEY) WITH gc_grace_seconds = 86400 AND default_time_to_live = 3600; DELETE FROM a WHERE p=? |
            CREATE TABLE a (p int PRIMARY KEY) WITH gc_grace_seconds = 86400 AND default_time_to_live = 90000; DELETE FROM a WHERE p=? | replication:warning@10
            CREATE TABLE a (p int PRIMARY KEY) WITH gc_grace_seconds = 600 AND default_time_to_live = 600 | grace-and-hints:info@10
            CREATE TABLE IF NOT EXISTS t (p int, c int, v text, PRIMARY KEY (p, c)); CREATE INDEX IF NOT EXISTS by_w ON t (w) USING 'sai'; CREATE TYPE IF NOT EXISTS u (a int) |
            CREATE TABLE IF NOT EXISTS t (p int, c int, PRIMARY KEY ((p, c))); CREATE INDEX IF NOT EXISTS by_w ON t (v) USING 'sai'; CREATE TYPE IF NOT EXISTS u (a text) | ignored-definition:warning@10 ignored-definition:warning@11 ignored-definition:warning@12
            ALTER KEYSPACE k WITH replication = {'class': 'NetworkTopologyStrategy', 'west': 3} | risky-migration:error@10
            ALTER KEYSPACE k WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3, 'west': 3} | risky-migration:info@10
            ALTER KEYSPACE k WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 5} | risky-migration:warning@10
            ALTER KEYSPACE two WITH replication = {'class': 'NetworkTopologyStrategy', 'west': 3} |
            ALTER TABLE t DROP v; DROP TABLE n; DROP TABLE IF EXISTS absent; DROP INDEX by_w | risky-migration:info@10 risky-migration:info@11
            CREATE CUSTOM INDEX ON t (v) USING 'org.apache.cassandra.index.sasi.SASIIndex'; SELECT absent FROM t WHERE v LIKE ? | not-portable:warning@10 refused-statement:error@11
            """)
    void aScriptHasItsFindingsAndNoOthers(String statements, String expected) throws IOException {
        assertThat(check(statements.replace("; ", ";\n") + ";")).isEqualTo(Objects.toString(expected, ""));
    }

    @ParameterizedTest
    @CsvSource({
        "w, 8192, ''",
        "w, 8193, long-indexed-value:warning@10",
        "v, 8193, ''",
        "v, 9000000, large-row:warning@10"
    })
    void aLongValueIsJudgedByWhereItGoes(String column, int length, String expected) throws IOException {
        assertThat(check("INSERT INTO t (p, c, " + column + ") VALUES (1, 1, '" + "x".repeat(length) + "');"))
                .isEqualTo(expected);
    }

    @Test
    void hundredsOfTablesAndADozenIndexesAreEachOneWarning() throws IOException {
        String tables = IntStream.range(0, 200)
                .mapToObj("CREATE TABLE t%d (p int PRIMARY KEY);"::formatted)
                .collect(joining());
        String indexes = IntStream.range(0, 10)
                .mapToObj("ALTER TABLE t ADD x%1$d int; CREATE INDEX ON t (x%1$d) USING 'sai';"::formatted)
                .collect(joining());

        assertThat(check(tables + indexes)).isEqualTo("many-indexes:warning@3 many-tables:warning@7");
    }

    private String check(String statements) throws IOException {
        return summary(write("app.cql", SCHEMA + statements));
    }
}
