package keywright.data.dataset;

import static keywright.data.dataset.Fixtures.file;
import static keywright.data.dataset.Fixtures.load;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import keywright.data.model.Entity;
import keywright.engine.execute.Engine;
import keywright.engine.execute.Outcome;
import keywright.engine.execute.Session;
import keywright.language.cql.Cql;
import keywright.language.schema.Schema;
import keywright.storage.Bytes;
import keywright.storage.store.PartitionSource;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Between random writes, an index or a view finds what a filter finds in the same table without them. */
class IndexedReadsTest {
    private static final Pattern ANY_NUMBER = Pattern.compile("<(\\d+)>");
    private static final Schema SCHEMA = Fixtures.schema("""
            CREATE TABLE t (a int, b int, c int, s int static, v text, n int, m map<int, int>, PRIMARY KEY ((a, b), c))
            WITH CLUSTERING ORDER BY (c DESC)""");
    private static final String ROW = " WHERE a = <3> AND b = <9> AND c = <12>";
    private static final List<String> WRITES = List.of(
            "INSERT INTO k.t (a, b, c, v, n, m) VALUES (<3>, <9>, <12>, 'v<9>', <40>, {<5>: <5>})",
            "UPDATE k.t SET v = 'v<9>', n = <40>" + ROW,
            "UPDATE k.t USING TTL 9<9> SET v = 'v<9>', n = <40>" + ROW,
            "UPDATE k.t SET m[<5>] = <5>" + ROW,
            "UPDATE k.t SET s = <6> WHERE a = <3> AND b = <9>",
            "DELETE v, m[<5>] FROM k.t" + ROW,
            "DELETE FROM k.t" + ROW,
            "DELETE FROM k.t WHERE a = <3> AND b = <9> AND c > 9");
    private static final List<String> TESTS = List.of(
            "v = 'v<9>'",
            "n = <40>",
            "n >= 1<9> AND n < 2<9>",
            "n > <40> LIMIT 3",
            "n < <40> AND c = <12>",
            "b = <9>",
            "s = <6>",
            "m[<5>] = <5>",
            "m CONTAINS <5> AND m CONTAINS KEY <5>",
            "a = <3> AND b = <9> AND m CONTAINS <5>");

    private final SplittableRandom random = new SplittableRandom(11);

    @TempDir
    Path folder;

    @ParameterizedTest(name = "over {0} records")
    @ValueSource(ints = {0, 60, 900})
    void anIndexOrAViewFindsWhatAFilterDoes(int records) {
        PartitionSource base = records == 0 ? PartitionSource.EMPTY : dataset(records);
        List<Engine> engines = List.of(engineOver(base), engineOver(base));
        Session indexed = engines.get(0).newSession();
        Session plain = engines.get(1).newSession();
        rows(indexed, "CREATE INDEX ON k.t (v)");
        for (String target : List.of("n", "b", "c", "s", "entries(m)", "values(m)", "keys(m)")) {
            rows(indexed, "CREATE INDEX ON k.t (" + target + ") USING 'sai'");
        }
        rows(indexed, """
                CREATE MATERIALIZED VIEW k.by_v AS SELECT a, b, c, v, n FROM k.t
                WHERE v IS NOT NULL AND a IS NOT NULL AND b IS NOT NULL AND c > 1 PRIMARY KEY ((v, a), b, c)""");

        int found = 0;
        for (int step = 0; step < 400; step++) {
            String write = anyOf(WRITES);
            rows(indexed, write);
            rows(plain, write);
            engines.forEach(engine -> engine.advanceClock(Duration.ofSeconds(1)));

            String query = "SELECT * FROM k.t WHERE " + anyOf(TESTS) + " ALLOW FILTERING";
            List<List<Bytes>> expected = rows(plain, query);
            assertThat(rows(indexed, query)).as(query).isEqualTo(expected);
            found += expected.size();

            String key = " WHERE " + anyOf(List.of("v = 'v<9>' AND a = <3>"));
            assertThat(rows(indexed, "SELECT b, c, n FROM k.by_v" + key))
                    .as(key)
                    .containsExactlyInAnyOrderElementsOf(
                            rows(plain, "SELECT b, c, n FROM k.t" + key + " AND c > 1 ALLOW FILTERING"));
        }
        assertThat(found).isGreaterThan(1000);
    }

    private PartitionSource dataset(int records) {
        StringBuilder text = new StringBuilder("a,b,c,s,v,n,m\n");
        for (int record = 0; record < records; record++) {
            text.append(anyOf(List.of("<3>,<9>,<12>,,v<9>,<40>,\n", "<3>,<9>,<12>,<6>,,<40>,{<5>: <5>}\n")));
        }
        Entity entity = file(folder, text.toString());
        return TableData.of(SCHEMA.tables().get(0), Feed.of("d"), entity, load(entity))
                .baseRows();
    }

    private static Engine engineOver(PartitionSource base) {
        Engine engine = Engine.inMemory(InstantSource.fixed(Instant.parse("2025-06-01T00:00:00Z")));
        engine.adopt(SCHEMA, table -> base);
        return engine;
    }

    /** One of the texts, with a number below N in place of each {@code <N>}. */
    private String anyOf(List<String> texts) {
        return ANY_NUMBER
                .matcher(texts.get(random.nextInt(texts.size())))
                .replaceAll(bound -> Integer.toString(random.nextInt(Integer.parseInt(bound.group(1)))));
    }

    private static List<List<Bytes>> rows(Session session, String statement) {
        Outcome outcome = session.execute(Cql.parseOne(statement));
        assertThat(outcome).as(statement).isNotInstanceOf(Outcome.Refused.class);
        return outcome instanceof Outcome.Rows result ? result.rows() : List.of();
    }
}
