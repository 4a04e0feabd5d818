package keywright.engine.execute;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import keywright.engine.plan.AccessPath;
import keywright.engine.plan.BatchPlan;
import keywright.engine.plan.Plan;
import keywright.engine.plan.Planner;
import keywright.engine.plan.ReadPlan;
import keywright.engine.rows.WrittenRows;
import keywright.language.cql.Cql;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.Statement;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Ids;
import keywright.language.schema.Table;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import keywright.storage.store.Cell;
import keywright.storage.store.Liveness;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.Slice;
import keywright.storage.store.Store;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a real node cannot be asked in a short script: base rows, the clock, pages, cancelling, and the large limits. */
class EngineTest {
    private static final InstantSource REAL_TIME = InstantSource.fixed(Instant.parse("2026-01-01T00:00:00Z"));

    private final WrittenRows written = new WrittenRows(Store.inMemory());
    private final Engine engine = new Engine(written, new Ids(0), REAL_TIME);
    private final Session session = engine.newSession();

    @BeforeEach
    void createTable() {
        run("CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}");
        run("USE k");
        run("CREATE TABLE t (p int, c int, v text, PRIMARY KEY (p, c)) WITH gc_grace_seconds = 3600");
    }

    private Outcome attempt(String cql) {
        return session.execute(Cql.parseOne(cql));
    }

    private Outcome run(String cql) {
        Outcome outcome = attempt(cql);
        assertThat(outcome).as(cql).isNotInstanceOf(Outcome.Refused.class);
        return outcome;
    }

    private Outcome.Rows select(String cql) {
        return (Outcome.Rows) run(cql);
    }

    /** The problem with a statement that passes a limit. */
    private String excess(String cql) {
        Diagnostic refusal = refusal(cql);
        assertThat(refusal.code()).isEqualTo(ErrorCode.LIMIT_EXCEEDED);
        return refusal.problem();
    }

    private Diagnostic refusal(String cql) {
        return ((Outcome.Refused) attempt(cql)).diagnostic();
    }

    private static List<String> lines(Outcome.Rows page) {
        return page.rows().stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(i -> page.columns().get(i).type().display(row.get(i)))
                        .collect(joining(" ")))
                .toList();
    }

    private static String numbers(int from, int to) {
        return IntStream.range(from, to).mapToObj(Integer::toString).collect(joining(", ", "(", ")"));
    }

    private Table table() {
        return engine.schema().tables().get(0);
    }

    private void giveBaseRows() {
        Column value = table().valueColumns().get(0);
        DerivedRows base = new DerivedRows(table());
        for (int number : List.of(1, 2)) {
            base.add(
                    column -> Values.ofInt(number),
                    row -> row.add(Cell.of(value.id().value(), Liveness.of(0), Bytes.utf8("base"))));
        }
        PartitionSource rows = base.build();
        engine.adopt(engine.schema(), table -> rows);
    }

    @Test
    void writesLieOverTheBaseRowsAndTruncateHidesBoth() {
        giveBaseRows();
        run("UPDATE t SET v = 'written' WHERE p = 1 AND c = 1");
        run("INSERT INTO t (p, c, v) VALUES (2, 3, 'new')");
        assertThat(lines(select("SELECT * FROM t"))).containsExactly("1 1 written", "2 2 base", "2 3 new");

        run("TRUNCATE t");
        assertThat(select("SELECT * FROM t").rows()).isEmpty();
    }

    @Test
    void indexesViewsAndConditionsSeeTheBaseRows() {
        giveBaseRows();
        run("CREATE INDEX ON t (v)");
        run("CREATE MATERIALIZED VIEW by_v AS SELECT * FROM t"
                + " WHERE v IS NOT NULL AND p IS NOT NULL AND c IS NOT NULL PRIMARY KEY (v, c, p)");
        run("DELETE FROM t WHERE p = 1");

        assertThat(lines(select("SELECT p FROM t WHERE v = 'base'"))).containsExactly("2");
        assertThat(lines(select("SELECT p FROM by_v WHERE v = 'base'"))).containsExactly("2");
        assertThat(lines(select("INSERT INTO t (p, c) VALUES (2, 2) IF NOT EXISTS")))
                .containsExactly("false 2 2 base");
    }

    @Test
    void asTheClockMovesAValueExpiresAndCompactionClearsItsTombstone() {
        run("INSERT INTO t (p, c, v) VALUES (1, 1, 'brief') USING TTL 60");

        engine.advanceClock(Duration.ofSeconds(60));
        engine.compact(table());
        assertThat(select("SELECT * FROM t").cost()).isEqualTo(new ReadCost(AccessPath.FULL_SCAN, 1, 1, 0, 1, 0));

        engine.advanceClock(Duration.ofHours(2));
        engine.compact(table());
        assertThat(written.snapshot().of(table()).partitions(Slice.ALL)).isExhausted();
    }

    @Test
    void theClockStaysAheadInTheNextEngineAndNeverGoesBack() {
        engine.advanceClock(Duration.ofDays(3));

        assertThat(new Engine(written, new Ids(0), REAL_TIME).now()).isEqualTo("2026-01-04T00:00:00Z");
        assertThatThrownBy(() -> engine.advanceClock(Duration.ofSeconds(-1))).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> engine.advanceClock(Duration.ofSeconds(Long.MAX_VALUE)))
                .isInstanceOf(Refusal.class);
    }

    @Test
    void laterPagesShowTheRowsAsTheyWereAndAddToTheCost() {
        run("UPDATE t SET v = 'x' WHERE p = 1 AND c IN (1, 2, 3)");
        run("PAGING 2");
        Outcome.Rows first = select("SELECT c FROM t WHERE p = 1");
        run("DELETE FROM t WHERE p = 1");
        Outcome.Rows second = (Outcome.Rows) first.nextPage();

        assertThat(lines(first)).containsExactly("1", "2");
        assertThat(first.cost().rowsScanned()).isEqualTo(2);
        assertThat(lines(second)).containsExactly("3");
        assertThat(second.cost()).isEqualTo(new ReadCost(AccessPath.ONE_PARTITION, 1, 3, 3, 0, 3));
        assertThat(second.hasMore()).isFalse();
    }

    @Test
    void anIndexCostsOnlyTheRowsThatItFinds() {
        run("UPDATE t SET v = 'common' WHERE p IN (1, 2, 3) AND c IN (1, 2)");
        run("UPDATE t SET v = 'rare' WHERE p = 2 AND c = 2");
        assertThat(select("SELECT * FROM t WHERE v = 'rare' ALLOW FILTERING").cost())
                .isEqualTo(new ReadCost(AccessPath.FULL_SCAN, 3, 6, 6, 0, 1));

        run("CREATE INDEX ON t (v)");
        assertThat(select("SELECT * FROM t WHERE v = 'rare'").cost())
                .isEqualTo(new ReadCost(AccessPath.INDEX, 1, 1, 1, 0, 1));
    }

    @Test
    void whereCassandraWronglyFindsNothingTheReadSaysSo() {
        run("ALTER TABLE t ADD s int STATIC");
        run("CREATE INDEX ON t (s)");
        run("INSERT INTO t (p, c, s) VALUES (1, 1, 1)");
        Outcome.Rows blind = select("SELECT c FROM t WHERE p = 1 AND c = 1 AND s = 1");

        assertThat(blind.rows()).isEmpty();
        assertThat(blind.warnings()).singleElement(STRING).contains("finds nothing");
        assertThat(run("SELECT c FROM t WHERE p = 1 AND s = 1").warnings())
                .singleElement(STRING)
                .contains("first page");
        assertThat(run("SELECT c FROM t WHERE s = 1").warnings()).isEmpty();
    }

    @Test
    void aRowThatAnExpiredInsertHidesIsReported() {
        run("ALTER TABLE t ADD w int");
        run("UPDATE t SET w = 1 WHERE p = 1 AND c = 1");
        run("INSERT INTO t (p, c, v) VALUES (1, 1, 'brief') USING TTL 10");
        assertThat(run("SELECT v FROM t").warnings()).isEmpty();
        engine.advanceClock(Duration.ofSeconds(11));

        assertThat(select("SELECT v FROM t").rows()).isEmpty();
        assertThat(run("SELECT v FROM t").warnings()).singleElement(STRING).contains("last INSERT has expired");
        assertThat(run("SELECT v, w FROM t").warnings()).isEmpty();
    }

    @Test
    void anIndexThatTellsDecimalsApartByTheirPlacesCarriesAWarning() {
        run("ALTER TABLE t ADD (legacy decimal, attached decimal)");
        run("CREATE INDEX ON t (legacy)");
        run("CREATE INDEX ON t (attached) USING 'sai'");

        assertThat(run("SELECT c FROM t WHERE legacy = 25").warnings())
                .singleElement(STRING)
                .contains("25.00");
        assertThat(run("SELECT c FROM t WHERE attached = 25").warnings()).isEmpty();
    }

    @Test
    void jsonThatCassandraSortsByItsTextCarriesAWarning() {
        session.setPageSize(0);
        String query = "SELECT JSON %s FROM t WHERE p IN (1, 2) ORDER BY c";

        assertThat(run(query.formatted("*")).warnings()).singleElement(STRING).contains("by its text");
        assertThat(run(query.formatted("p, c, v")).warnings()).isEmpty();
    }

    @Test
    void aVectorThatAnIndexOverlooksCarriesAWarning() {
        run("CREATE TABLE u (p int PRIMARY KEY, n int, v vector<float, 1>)");
        run("CREATE INDEX ON u (n) USING 'sai'");
        String query = "SELECT p FROM u WHERE p = 1 AND v = [0] %s ALLOW FILTERING";

        assertThat(run(query.formatted("AND n = 1")).warnings())
                .singleElement(STRING)
                .contains("any vector");
        assertThat(run(query.formatted("")).warnings()).isEmpty();
    }

    @Test
    void boundsThatCassandraMayMispairCarryAWarning() {
        run("CREATE TABLE u (p int, a int, b int, c int, PRIMARY KEY (p, a, b, c))");
        String rows = " FROM u WHERE p = 1 AND a IN (1, 2) AND (b, c) < (7, 0) AND ";

        assertThat(run("SELECT c" + rows + "(b) > (5)").warnings())
                .singleElement(STRING)
                .contains("repeats a value");
        assertThat(run("DELETE" + rows + "(b) > (5)").warnings())
                .singleElement(STRING)
                .contains("repeats a value");
        assertThat(run("SELECT c" + rows + "(b, c) > (5, 0)").warnings()).isEmpty();
    }

    @Test
    void aReadWarnsAboveAThousandTombstonesOfOnePartition() {
        run("DELETE FROM t WHERE p IN (1, 2) AND c IN " + numbers(0, 1000));
        assertThat(run("SELECT * FROM t WHERE p IN (1, 2)").warnings()).isEmpty();

        run("DELETE FROM t WHERE p = 1 AND c = -1");
        assertThat(run("SELECT * FROM t WHERE p = 1").warnings())
                .singleElement(STRING)
                .contains("1,001 tombstones");
    }

    @Test
    void aReadFailsAboveAHundredThousandTombstonesOfOnePage() {
        run("DELETE FROM t WHERE p IN " + numbers(0, 100) + " AND c IN " + numbers(0, 1000));
        assertThat(select("SELECT * FROM t").cost().tombstones()).isEqualTo(100_000);

        run("DELETE FROM t WHERE p = 1 AND c = -1");
        assertThat(refusal("SELECT * FROM t").code()).isEqualTo(ErrorCode.TOO_MANY_TOMBSTONES);

        run("INSERT INTO t (p, c) VALUES (50, -1)");
        run("PAGING 1");
        assertThat(lines(select("SELECT count(*) FROM t"))).containsExactly("1");
    }

    @Test
    void aDryRunMeasuresAReadAndABatch() {
        run("UPDATE t SET v = 'x' WHERE p = 1 AND c IN (1, 2, 3)");
        run("DELETE FROM t WHERE p = 1 AND c = 1");
        Planner planner = new Planner(engine.schema(), session.keyspace());
        Plan read = planner.plan(Cql.parseOne("SELECT * FROM t LIMIT 1").statement());
        Plan batch = planner.plan(Cql.parseOne("BEGIN BATCH INSERT INTO t (p, c, v) VALUES (1, 1, 'xy');"
                        + " INSERT INTO t (p, c) VALUES (2, 2); APPLY BATCH")
                .statement());
        long now = engine.now().getEpochSecond();

        assertThat(DryRun.of((ReadPlan) read, written.snapshot().of(table()), now))
                .isEqualTo(new ReadCost(AccessPath.FULL_SCAN, 1, 2, 1, 1, 1));
        assertThat(DryRun.bytes((BatchPlan) batch, now)).isEqualTo(130);
    }

    @Test
    void anInterruptCancelsAScan() {
        run("INSERT INTO t (p, c) VALUES (1, 1)");
        ParsedStatement scan = Cql.parseOne("SELECT * FROM t");

        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> session.execute(scan)).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    @Test
    void aStatementThatIsRunAgainFollowsItsValuesAndTheSchema() {
        Statement select = Cql.parseOne("SELECT * FROM t WHERE p = ?").statement();
        run("UPDATE t SET v = 'x' WHERE p IN (1, 2) AND c = 0");

        assertThat(lines((Outcome.Rows) session.execute(select, Map.of(0, Values.ofInt(1)))))
                .containsExactly("1 0 x");
        assertThat(lines((Outcome.Rows) session.execute(select, Map.of(0, Values.ofInt(2)))))
                .containsExactly("2 0 x");
        engine.newSession().execute(Cql.parseOne("ALTER TABLE k.t DROP v"));
        assertThat(((Outcome.Rows) session.execute(select, Map.of(0, Values.ofInt(2)))).columns())
                .hasSize(2);
    }

    @Test
    void aBatchAcrossPartitionsWarnsAndThenFailsBySize() {
        String batch =
                "BEGIN BATCH INSERT INTO t (p, c, v) VALUES (1, 1, '%s'); INSERT INTO t (p, c) VALUES (%d, 2); APPLY BATCH";

        assertThat(run(batch.formatted("x".repeat(6000), 2)).warnings())
                .singleElement(STRING)
                .contains("5 KiB");
        assertThat(run(batch.formatted("x".repeat(51_072), 2)).warnings()).hasSize(1);
        assertThat(excess(batch.formatted("x".repeat(51_073), 2))).contains("50 KiB");
        assertThat(run(batch.formatted("x".repeat(60_000), 1)).warnings()).isEmpty();
    }

    @Test
    void aBatchThatMultipliesIntoMillionsOfRowsIsRefused() {
        String delete = "DELETE FROM t WHERE p IN " + numbers(0, 300) + " AND c IN " + numbers(0, 300) + "; ";

        assertThat(excess("BEGIN BATCH " + delete.repeat(50) + "APPLY BATCH")).contains("2,000,000 rows and cells");
    }

    @Test
    void aBatchOfMillionsOfPartitionsIsRefusedBeforeItsLaterKeysAreWorkedOut() {
        run("CREATE TABLE grid (a int, b int, v int, PRIMARY KEY ((a, b)))");
        String delete = "DELETE FROM grid WHERE a IN " + numbers(0, 300) + " AND b IN " + numbers(0, 300) + "; ";
        String faulty = "DELETE FROM grid WHERE a = 1 AND b = from_json('\"no\"'); ";

        assertThat(excess("BEGIN BATCH " + delete.repeat(25) + faulty + "APPLY BATCH"))
                .contains("2,000,000");
    }

    @Test
    void aRangeToDeleteCannotEndOrBeginAtNull() {
        assertThat(refusal("DELETE FROM t WHERE p = 1 AND c < null").code()).isEqualTo(ErrorCode.WRITE_FAILED);
        assertThat(refusal("DELETE FROM t WHERE p = 1 AND c > null").code()).isEqualTo(ErrorCode.WRITE_FAILED);
    }

    @Test
    void keysAndIndexedValuesHaveALongestSize() {
        run("CREATE TABLE texts (p text, c text, v text, PRIMARY KEY (p, c))");
        run("CREATE INDEX ON texts (v) USING 'sai'");
        String insert = "INSERT INTO texts (p, c, v) VALUES ('%s', '%s', '%s')";
        String longest = "x".repeat(65_535);

        run(insert.formatted(longest, longest, "x".repeat(8192)));
        assertThat(excess(insert.formatted(longest + "x", "c", "v"))).contains("partition key");
        assertThat(excess(insert.formatted("p", longest + "x", "v"))).contains("clustering");
        assertThat(run(insert.formatted("p", "c", "x".repeat(8193))).warnings())
                .singleElement(STRING)
                .contains("texts_v_idx");
    }

    @Test
    void arithmeticThatCassandraTypesByChanceCarriesAWarning() {
        String insert = "INSERT INTO t (p, c) VALUES (1, %s)";
        List<String> statements = List.of(
                insert.formatted("60 * 60 * 24"),
                insert.formatted("24 * (60 * 60)") + " IF NOT EXISTS",
                "BEGIN BATCH " + insert.formatted("100 + 100 + 100") + " APPLY BATCH",
                "SELECT * FROM t WHERE p = 1 AND c < 60 * 60 * 24");

        assertThat(statements)
                .allSatisfy(cql ->
                        assertThat(run(cql).warnings()).singleElement(STRING).contains("by chance"));
    }

    @Test
    void slicesOfAMapThatShareTheirStartCarryAWarning() {
        run("CREATE TABLE maps (p int PRIMARY KEY, m map<int, int>, f frozen<map<int, int>>, s set<int>)");
        String select = "SELECT %s FROM maps WHERE p = 1";

        assertThat(List.of("m[1], m[1..]", "m[1..2], m[1..4]", "m[..2], m[..3]"))
                .allSatisfy(
                        selectors -> assertThat(run(select.formatted(selectors)).warnings())
                                .singleElement(STRING)
                                .contains("same key"));
        assertThat(List.of("m[1], m[2]", "m[1], writetime(m[1])", "m[1..2], m[2..4]", "f[1], f[1..]", "s[1], s[1..]"))
                .allSatisfy(selectors ->
                        assertThat(run(select.formatted(selectors)).warnings()).isEmpty());
    }

    @Test
    void mixedBoundsOnATupleColumnCarryAWarning() {
        run("CREATE TABLE pairs (p int, c tuple<int, int>, PRIMARY KEY (p, c))");

        for (String rows : List.of("SELECT * FROM pairs WHERE p = 1 AND ", "DELETE FROM pairs WHERE p = 1 AND ")) {
            assertThat(run(rows + "c >= (1, 2) AND (c) < ((3, 4))").warnings())
                    .singleElement(STRING)
                    .contains("parentheses");
            assertThat(run(rows + "(c) >= ((1, 2)) AND (c) < ((3, 4))").warnings())
                    .isEmpty();
            assertThat(run(rows + "c >= (1, 2) AND c < (3, 4)").warnings()).isEmpty();
        }
    }

    @Test
    void arithmeticOfOneCertainTypeCarriesNoWarning() {
        run("CREATE TABLE events (p int PRIMARY KEY, at timestamp, v text)");
        List<String> statements = List.of(
                "INSERT INTO t (p, c) VALUES (1, 3600 * 24)",
                "INSERT INTO t (p, c) VALUES (1, (int) 60 * (int) 60 * (int) 24)",
                "INSERT INTO events (p, at, v) VALUES (1, to_timestamp(now()) - 1d - 1h, 'a' + 'b' + 'c')",
                "SELECT c * 60 * 60 FROM t WHERE p = 1");

        assertThat(statements).allSatisfy(cql -> assertThat(run(cql).warnings()).isEmpty());
    }

    @Test
    void anOrderOfMapValuesThatCassandraGetsWrongCarriesAWarning() {
        run("CREATE TABLE stock (p int PRIMARY KEY, counts map<text, int>)");
        String update = "UPDATE stock SET counts['a'] = 1 WHERE p = 1 IF counts['a'] %s 0";

        assertThat(run(update.formatted(">")).warnings()).singleElement(STRING).contains("so > may");
        assertThat(run(update.formatted("=")).warnings()).isEmpty();
        run("ALTER TABLE stock ADD flags map<boolean, int>");
        assertThat(run("DELETE FROM stock WHERE p = 1 IF flags[true] = 0").warnings())
                .singleElement(STRING)
                .contains("so = may");
    }

    @Test
    void shellCommandsThatCqlshRejectsAreRefusedWithAdvice() {
        assertThat(refusal("SHOW TABLES;").advice()).contains("DESCRIBE TABLES");
        assertThat(refusal("CONSISTENCY local_qorum;").advice()).isEqualTo("Did you mean LOCAL_QUORUM?");
        assertThat(run("show version;")).isInstanceOf(Outcome.Skipped.class);
        assertThat(run("CONSISTENCY;")).isInstanceOf(Outcome.Skipped.class);
    }

    @Test
    void aTimeOfTheWrongTypeIsToldItsConversion() {
        run("CREATE TABLE events (id timeuuid PRIMARY KEY, at timestamp)");

        assertThat(refusal("INSERT INTO events (id, at) VALUES (now(), now())").advice())
                .contains("to_timestamp");
        assertThat(refusal("INSERT INTO events (id) VALUES (uuid())").advice()).contains("now()");
    }

    @Test
    void shellCommandsAreHandedBackOrSkippedWithANote() {
        assertThat(run("COPY t FROM 'rows.csv'")).isInstanceOf(Outcome.NeedsFiles.class);
        assertThat(((Outcome.Skipped) run("CONSISTENCY QUORUM")).note()).contains("one node");
        assertThat(refusal("PAGING sometimes").code()).isEqualTo(ErrorCode.SYNTAX_ERROR);

        run("PAGING OFF");
        assertThat(session.pageSize()).isZero();
    }

    @Test
    void theSystemsTablesCannotBeWritten() {
        assertThat(refusal("TRUNCATE system_schema.tables").code()).isEqualTo(ErrorCode.SYSTEM_KEYSPACE);
        assertThat(refusal("SELECT * FROM system_auth.roles").advice()).contains("system_schema");
    }
}
