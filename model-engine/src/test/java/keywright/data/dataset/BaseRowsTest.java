package keywright.data.dataset;

import static java.util.stream.Collectors.joining;
import static keywright.data.dataset.Fixtures.file;
import static keywright.data.dataset.Fixtures.load;
import static keywright.data.dataset.Fixtures.name;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import keywright.data.model.AbsentValues;
import keywright.data.model.Entity;
import keywright.engine.execute.Engine;
import keywright.engine.execute.Outcome;
import keywright.engine.execute.Session;
import keywright.language.cql.Cql;
import keywright.language.schema.Schema;
import keywright.storage.store.PartitionSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BaseRowsTest {
    private static final InstantSource CLOCK = InstantSource.fixed(Instant.parse("2025-06-01T00:00:00Z"));

    @TempDir
    Path folder;

    private static Session over(Schema schema, Entity entity) {
        Engine engine = Engine.inMemory(CLOCK);
        PartitionSource base = TableData.of(schema.tables().get(0), Feed.of("d"), entity, load(entity))
                .baseRows();
        engine.adopt(schema, table -> base);
        return engine.newSession();
    }

    private static Outcome.Rows select(Session session, String query) {
        return (Outcome.Rows) session.execute(Cql.parseOne(query));
    }

    private static List<String> rows(Session session, String query) {
        Outcome.Rows result = select(session, query);
        return result.rows().stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(place -> result.columns().get(place).type().display(row.get(place)))
                        .collect(joining(" ")))
                .toList();
    }

    /** The same random records, as a table's base and as inserts. */
    private record Twins(Session actual, Session expected) {
        void run(String statement) {
            assertThat(actual.execute(Cql.parseOne(statement))).isNotInstanceOf(Outcome.Refused.class);
            expected.execute(Cql.parseOne(statement));
        }

        void assertAgreeOn(String query) {
            assertThat(rows(actual, query)).as(query).isNotEmpty().isEqualTo(rows(expected, query));
        }
    }

    private Twins twins() {
        Schema schema = Fixtures.schema("""
                CREATE TABLE t (a int, b text, c int, d text, s int static, v int, w int, PRIMARY KEY ((a, b), c, d))
                WITH CLUSTERING ORDER BY (c DESC, d ASC)""");
        Engine inserted = Engine.inMemory(CLOCK);
        inserted.adopt(schema, table -> PartitionSource.EMPTY);
        Session expected = inserted.newSession();
        SplittableRandom random = new SplittableRandom(7);
        List<String> lines = new ArrayList<>(List.of("a,b,c,d,s,v,w"));
        for (int record = 0; record < 1500; record++) {
            String key = "%d,'p%d',%d,'%s'"
                    .formatted(
                            random.nextInt(4),
                            random.nextInt(2),
                            random.nextInt(-9, 9),
                            "x".repeat(random.nextInt(1, 9)));
            int column = random.nextInt(3);
            lines.add(key.replace("'", "") + ",".repeat(column + 1) + record + ",".repeat(2 - column));
            expected.execute(Cql.parseOne("INSERT INTO k.t (a, b, c, d, %s) VALUES (%s, %d) USING TIMESTAMP %d"
                    .formatted("svw".charAt(column), key, record, record)));
        }
        return new Twins(over(schema, file(folder, String.join("\n", lines))), expected);
    }

    @Test
    void answersAsIfEachRecordHadBeenInserted() {
        Twins twins = twins();

        for (String where : List.of(
                "",
                "WHERE token(a, b) > 0",
                "WHERE a = 1 AND b = 'p0' AND c > -3 AND c <= 4",
                "WHERE a = 2 AND b = 'p1' AND c = 0 AND d >= 'xxx' ORDER BY c ASC",
                "WHERE a = 3 AND b = 'p1' ORDER BY c ASC LIMIT 30")) {
            twins.assertAgreeOn("SELECT * FROM k.t " + where);
        }
        assertThat(rows(twins.actual(), "SELECT * FROM k.t WHERE a = 9 AND b = 'p0'"))
                .isEmpty();
    }

    @Test
    void anIndexFindsWholeRowsAndFollowsWritesOverTheBase() {
        Twins twins = twins();
        twins.run("CREATE INDEX ON k.t (v) USING 'sai'");
        twins.run("CREATE INDEX ON k.t (d)");
        twins.run("UPDATE k.t SET v = 7 WHERE a = 1 AND b = 'p0' AND c IN (1, 2, 3) AND d IN ('x', 'xx')");
        twins.run("DELETE FROM k.t WHERE a = 2 AND b = 'p1' AND c > 0");

        for (String where : List.of("v < 60", "v = 7", "v > 1400 AND v < 1490", "d = 'xxx'")) {
            String query = "SELECT * FROM k.t WHERE " + where;
            twins.assertAgreeOn(query);
            assertThat(select(twins.actual(), query).cost())
                    .isEqualTo(select(twins.expected(), query).cost());
        }
        assertThat(rows(twins.actual(), "SELECT * FROM k.t WHERE v = -1")).isEmpty();
    }

    @Test
    void aViewsPartitionHoldsTheRowsWhoseValueStillStands() {
        Entity entity = file(folder, "id,v,w\n1,a,x\n2,a,\n2,,y\n3,a,z\n3,b,\n4,c,\n5,c,\n6,c,\n7,c,\n8,c,\n9,c,\n");
        Session session = over(Fixtures.schema("CREATE TABLE t (id int PRIMARY KEY, v text, w text)"), entity);
        session.execute(Cql.parseOne("""
                CREATE MATERIALIZED VIEW k.by_v AS SELECT * FROM k.t
                WHERE v IS NOT NULL AND id IS NOT NULL PRIMARY KEY (v, id)"""));

        assertThat(rows(session, "SELECT id, w FROM k.by_v WHERE v = 'a'")).containsExactly("1 x", "2 y");
    }

    @Test
    void theLaterWriteTimeWinsAndThenTheLaterRecord() {
        Entity entity = file(folder, "id,v,at\n1,a,2024-01-02\n1,b,2024-01-01\n2,d,2024-01-01\n2,c,2024-01-01\n")
                .withTime(name("at"));

        Session session = over(Fixtures.schema("CREATE TABLE t (id int PRIMARY KEY, v text)"), entity);

        assertThat(rows(session, "SELECT v, writetime(v) FROM k.t WHERE id IN (1, 2)"))
                .containsExactly("a 1704153600000000", "c 1704067200000000");
    }

    @Test
    void aBoundNullHidesTheEarlierValueAndLeavesATombstone() {
        Entity entity = file(folder, "id,v\n1,a\n1,\n").withNulls(AbsentValues.BOUND);

        Session session = over(Fixtures.schema("CREATE TABLE t (id int PRIMARY KEY, v text)"), entity);

        assertThat(rows(session, "SELECT * FROM k.t")).containsExactly("1 null");
        assertThat(select(session, "SELECT * FROM k.t").cost().tombstones()).isOne();
    }

    @Test
    void countersAddUpAndStatementsWriteOverTheBase() {
        Session session = over(
                Fixtures.schema("CREATE TABLE t (id int PRIMARY KEY, n counter)"), file(folder, "id,n\n1,5\n1,7\n"));

        session.execute(Cql.parseOne("UPDATE k.t SET n = n + 1 WHERE id = 1"));

        assertThat(rows(session, "SELECT n FROM k.t")).containsExactly("13");
    }
}
