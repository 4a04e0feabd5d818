package keywright.engine.plan;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.IntStream;
import keywright.engine.execute.Engine;
import keywright.engine.execute.Session;
import keywright.language.cql.Cql;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the recorded scripts cannot show: the shape of a plan, and the words and places of a refusal. */
class PlannerTest {
    private static final Planner PLANNER = plannerOf("""
            CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
            USE shop;
            CREATE TABLE orders (store text, day date, at timestamp, id int, state text, total int, note text,
                items list<text>, tags set<text>, PRIMARY KEY ((store, day), at, id));
            CREATE INDEX by_state ON orders (state);
            CREATE INDEX by_tag ON orders (tags);
            CREATE INDEX by_total ON orders (total) USING 'sai';
            CREATE FUNCTION twice(n int) RETURNS NULL ON NULL INPUT RETURNS int LANGUAGE java AS 'return 2 * n;';
            """);
    private static final String PARTITION = "store = ? AND day = ?";

    private static Planner plannerOf(String script) {
        Engine engine = Engine.inMemory(InstantSource.fixed(Instant.EPOCH));
        Session session = engine.newSession();
        Cql.parse(script).forEach(session::execute);
        return new Planner(engine.schema(), session.keyspace());
    }

    private static Plan plan(String cql) {
        return PLANNER.plan(Cql.parseOne(cql).statement());
    }

    private static ReadPlan read(String where) {
        return (ReadPlan) plan("SELECT * FROM orders WHERE " + where);
    }

    private static List<String> columns(List<Restriction> restrictions) {
        return restrictions.stream()
                .map(restriction -> restriction.column().name().text())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            store = ? AND day = ?                  | ONE_PARTITION
            store IN (?) AND day = ?               | ONE_PARTITION
            store = ? AND day = ? AND state = ?    | ONE_PARTITION
            store = ? AND day IN ?                 | SEVERAL_PARTITIONS
            state = ?                              | INDEX
            token(store, day) > ? AND total > ?    | INDEX
            token(store, day) > ?                  | TOKEN_RANGE
            store = ? ALLOW FILTERING              | FULL_SCAN
            state > ? ALLOW FILTERING              | FULL_SCAN
            """)
    void aReadStatesHowItFindsItsPartitions(String where, AccessPath access) {
        assertThat(read(where).access()).isEqualTo(access);
    }

    @Test
    void restrictionsAreSortedIntoKeyIndexAndFilter() {
        ReadPlan plan =
                read("note = ? AND id > ? AND state = ? AND at = ? AND day = ? AND store = ? LIMIT 20 ALLOW FILTERING");

        assertThat(columns(plan.partitions().key())).containsExactly("store", "day");
        assertThat(columns(plan.rows().prefix())).containsExactly("at");
        assertThat(columns(plan.rows().range())).containsExactly("id");
        assertThat(columns(plan.filtering().indexed())).containsExactly("state");
        assertThat(columns(plan.filtering().filters())).containsExactly("note");
        assertThat(plan.filtering().isRequired()).isTrue();
        assertThat(plan.limit().constant()).hasValue(20);
    }

    @Test
    void aConditionalBatchIsHeldToOnePartitionAndOneKindOfConditionForEachRow() {
        String batch = """
                BEGIN BATCH
                  INSERT INTO orders (store, day, at, id) VALUES ('a', '2026-01-01', 0, 1) IF NOT EXISTS;
                  UPDATE orders SET total = 1 WHERE store = %s AND day = '2026-01-01' AND at = 0 AND id = %d IF total = 0;
                APPLY BATCH""";

        assertThat(plan(batch.formatted("'a'", 2))).isInstanceOf(BatchPlan.class);
        assertThat(plan(batch.formatted("?", 2))).isInstanceOf(BatchPlan.class);
        assertRefused(batch.formatted("'b'", 2), ErrorCode.INVALID_CONDITION, "one partition");
        assertRefused(batch.formatted("'a'", 1), ErrorCode.INVALID_CONDITION, "one row");
    }

    private void assertRefused(String cql, ErrorCode code, String named) {
        Diagnostic refusal = ((Plan.Refused) plan(cql)).diagnostic();
        assertThat(refusal.code()).isEqualTo(code);
        assertThat(refusal.problem()).containsIgnoringCase(named);
    }

    @Test
    void aNeedlessAllowFilteringIsKnownAndPlaced() {
        String cql = "SELECT * FROM orders WHERE " + PARTITION + " ALLOW FILTERING";
        Filtering filtering = ((ReadPlan) plan(cql)).filtering();

        assertThat(filtering.isRequired()).isFalse();
        assertThat(filtering.clause().textIn(cql)).isEqualTo("ALLOW FILTERING");
    }

    @Test
    void partitionsAreCountedUnlessAListIsBound() {
        assertThat(read("store IN (?, ?, ?) AND day IN (?, ?)").partitions().count())
                .hasValue(6);
        assertThat(read("store IN ? AND day = ?").partitions().count()).isEmpty();
    }

    @Test
    void markersHaveTheNamesAndTypesOfTheirReceivers() {
        Plan batch = plan("""
                BEGIN BATCH USING TIMESTAMP ?
                  UPDATE orders USING TTL ? SET items[?] = :item WHERE store = 'a' AND day IN ? AND (at, id) = (?, 1);
                APPLY BATCH""");

        assertThat(batch.markers())
                .extracting(marker -> marker.index() + " " + marker.name() + " " + marker.type())
                .containsExactly(
                        "0 [timestamp] bigint",
                        "1 [ttl] int",
                        "2 idx(items) int",
                        "3 item text",
                        "4 in(day) frozen<list<date>>",
                        "5 at timestamp");
    }

    @Test
    void aWriteStatesWhichChangesRewriteACollectionOrReadFirst() {
        WritePlan write = (WritePlan) plan("UPDATE orders SET tags = ?, items = items - ?, note = ? WHERE " + PARTITION
                + " AND at = ? AND id = ?");

        assertThat(write.changes())
                .extracting(ColumnOperation::rewritesCollection)
                .containsExactly(true, false, false);
        assertThat(write.changes()).extracting(ColumnOperation::readsFirst).containsExactly(false, true, false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SELECT * FROM orders WHERE store = ?                         | store = ?       | lacks day          | Add day = ?                   | NEEDS_FILTERING
            SELECT * FROM orders WHERE store = ? AND day > ?             | day > ?         | which is hashed    | day is a clustering column    | NEEDS_FILTERING
            SELECT * FROM orders WHERE KEY AND id = ?                    | id = ?          | only if at is      | Give at with =                | NEEDS_FILTERING
            SELECT * FROM orders WHERE KEY AND at > ? AND id = ?         | id = ?          | after a range on at | clustered by id first         | NEEDS_FILTERING
            SELECT * FROM orders WHERE KEY AND note = ?                  | note = ?        | has no index       | Make note a clustering column | NEEDS_FILTERING
            SELECT * FROM orders WHERE state = ? AND note = ?            | note = ?        | its test of note   | ALLOW FILTERING               | NEEDS_FILTERING
            SELECT * FROM orders WHERE state IN (?, ?)                   | state IN (?, ?) | by_state           | one query for each value      | NEEDS_FILTERING
            SELECT * FROM orders WHERE KEY ORDER BY total                | total           | only clustering    | clustered by total            | INVALID_ORDERING
            SELECT * FROM orders WHERE store IN ? AND day = ? ORDER BY at | at             | while paging is on | PAGING OFF                    | INVALID_ORDERING
            SELECT * FROM orders LIMIT 0                                 | 0               | 1 or more          | Leave it out                  | INVALID_LIMIT
            SELECT * FROM orders WHERE store = null AND day = '2026-01-01' | store = null  | cannot be null     | Give store a value            | NULL_NOT_ALLOWED
            UPDATE orders SET id = ? WHERE KEY AND at = ? AND id = ?     | id = ?          | cannot be updated  | delete the old one            | INVALID_ASSIGNMENT
            DELETE FROM orders WHERE state = ?                           | state = ?       | serves only SELECT | SELECT store, day, at, id     | INVALID_RESTRICTION
            """)
    void aRefusalPointsAtTheFaultAndNamesTheRuleAndTheWayOut(
            String statement, String place, String rule, String advice, ErrorCode code) {
        String cql = statement.replace("KEY", PARTITION);
        Diagnostic refusal = ((Plan.Refused) plan(cql)).diagnostic();

        assertThat(refusal.code()).isEqualTo(code);
        assertThat(refusal.span().textIn(cql)).isEqualTo(place);
        assertThat(refusal.problem()).contains(rule);
        assertThat(refusal.advice()).contains(advice);
    }

    @Test
    void aCallOfAUsersFunctionIsNoFaultThoughItIsNeverRun() {
        assertThat(plan("INSERT INTO orders (store, day, at, id) VALUES ('a', '2026-01-01', 0, twice(1))"))
                .isInstanceOf(WritePlan.class);
    }

    @Test
    void thousandsOfRelationsOrOfChangesByPositionAreRefused() {
        Plan read = plan("SELECT * FROM orders WHERE total = 1" + " AND tags CONTAINS ?".repeat(1000));
        Plan write = plan("UPDATE orders SET note = ?" + ", items[0] = ?".repeat(1001) + " WHERE store = ?");

        assertThat(((Plan.Refused) read).diagnostic())
                .returns(ErrorCode.LIMIT_EXCEEDED, Diagnostic::code)
                .extracting(Diagnostic::problem, STRING)
                .contains("1,000 relations");
        assertThat(((Plan.Refused) write).diagnostic())
                .returns(ErrorCode.LIMIT_EXCEEDED, Diagnostic::code)
                .extracting(Diagnostic::problem, STRING)
                .contains("1,000 times");
    }

    @Test
    void inListsThatMultiplyPastTheLimitAreRefused() {
        String hundred = IntStream.range(0, 100).mapToObj(Integer::toString).collect(joining(", ", "(", ")"));
        String where = "store = 'a' AND day IN %1$s AND at IN %1$s AND id IN ".formatted(hundred);

        assertThat(plan("SELECT * FROM orders WHERE " + where + "(1, 2)")).isInstanceOf(ReadPlan.class);
        assertThat(((Plan.Refused) plan("SELECT * FROM orders WHERE " + where + hundred)).diagnostic())
                .returns(ErrorCode.LIMIT_EXCEEDED, Diagnostic::code)
                .extracting(Diagnostic::problem, STRING)
                .contains("100,000 combinations");
    }
}
