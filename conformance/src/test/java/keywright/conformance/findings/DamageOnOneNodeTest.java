package keywright.conformance.findings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.cql.Statement;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import keywright.conformance.node.CassandraNode;
import keywright.conformance.node.OnCassandra;
import keywright.conformance.node.SharedNode;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;

/** What the findings foretell happens on a real node, and does not once the case is mended. */
@OnCassandra
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DamageOnOneNodeTest {
    /** A node warns its client of more than 1,000 tombstones. */
    private static final int ROWS = 1_200;

    private static final Pattern TOMBSTONES = Pattern.compile("(\\d++) tombstone cells");
    private static final String TIME_WINDOWS =
            "compaction = {'class': 'TimeWindowCompactionStrategy', 'min_threshold': 2,"
                    + " 'compaction_window_unit': 'DAYS', 'compaction_window_size': 1, 'expired_sstable_check_frequency_seconds': 0}";

    private final List<FindingCase> cases = new ArrayList<>();
    private CassandraNode node;
    private CqlSession session;

    @BeforeAll
    void connect() throws IOException, InterruptedException {
        node = SharedNode.get();
        session = node.connect();
    }

    @AfterAll
    void cleanUp() {
        cases.forEach(each -> session.execute("DROP KEYSPACE " + each.keyspace()));
        session.close();
    }

    private FindingCase empty() {
        FindingCase created = new FindingCase(session, "damage_" + cases.size(), 1);
        cases.add(created);
        return created;
    }

    private FindingCase run(String file) {
        return empty().running(file);
    }

    @Test
    void theDeleteOfABatchBeatsItsInsert() {
        assertThat(run("batch-delete-wins/broken.cql").answer(0, "role")).isEmpty();
        assertThat(run("batch-delete-wins/mended.cql").answer(0, "role")).containsExactly("editor");
    }

    @Test
    void aDeletedCounterDoesNotStartAgainFromZero() {
        assertThat(run("counter-after-delete/broken.cql").answer(0, "n")).containsExactly(12L);
    }

    @Test
    void aWriteTimeInMillisecondsLoses() {
        assertThat(run("timestamp-in-milliseconds/broken.cql").answer(0, "cents"))
                .containsExactly(100);
        assertThat(run("timestamp-in-milliseconds/mended.cql").answer(0, "cents"))
                .containsExactly(200);
    }

    @Test
    void aRetriedWriteOfAListIsStoredTwice() {
        assertThat(run("list-append/broken.cql").answer(0, "stops"))
                .containsExactly(List.of("pier", "pier"), List.of("a", "b", "a", "b"));
    }

    @Test
    void theTokensBetweenTwoDatesAreNotThoseDays() {
        assertThat(run("token-as-range/broken.cql").answer(0, "at"))
                .doesNotContain(Instant.parse("2026-03-03T00:00:00Z"), Instant.parse("2026-03-04T00:00:00Z"));
    }

    @Test
    void aViewHoldsTheRowThatItsFilterRulesOut() {
        assertThat(run("view-filter-ignored.cql").answer(0, "signed_by"))
                .singleElement()
                .isNull();
    }

    @Test
    @Timeout(120)
    void anIndexFindsNoLongValue() throws InterruptedException {
        FindingCase notes = empty();
        notes.run("CREATE TABLE notes (id int PRIMARY KEY, body text)");
        notes.run("CREATE INDEX ON notes (body) USING 'sai'");
        for (int length : List.of(8192, 8193)) {
            notes.run("INSERT INTO notes (id, body) VALUES (" + length + ", '" + "x".repeat(length) + "')");
        }
        while (!notes.run("SELECT is_queryable FROM system_views.sai_column_indexes WHERE keyspace_name = '"
                        + notes.keyspace() + "'")
                .one()
                .getBoolean(0)) {
            Thread.sleep(50);
        }

        assertThat(notes.run("SELECT id FROM notes")).hasSize(2);
        assertThat(notes.run("SELECT id FROM notes WHERE body = '" + "x".repeat(8192) + "'"))
                .hasSize(1);
        assertThat(notes.run("SELECT id FROM notes WHERE body = '" + "x".repeat(8193) + "'"))
                .isEmpty();
    }

    @Test
    void ifNotExistsAddsNeitherTheIndexNorTheColumn() {
        FindingCase shelves = run("if-not-exists-hides-change.cql");

        assertThatThrownBy(() -> shelves.run("SELECT id FROM leaflets WHERE lang = 'en'"))
                .hasMessageContaining("ALLOW FILTERING");
        assertThatThrownBy(() -> shelves.run("SELECT pages FROM manuals")).hasMessageContaining("Undefined column");
    }

    @Test
    void aTtlThatIsAddedLaterSparesStoredRows() {
        FindingCase pulse = empty();
        pulse.run("CREATE TABLE pulse (dev int PRIMARY KEY, bpm int)");
        pulse.run("INSERT INTO pulse (dev, bpm) VALUES (1, 60)");
        pulse.run("ALTER TABLE pulse WITH default_time_to_live = 3600");
        pulse.run("INSERT INTO pulse (dev, bpm) VALUES (2, 60)");

        assertThat(after(Duration.ofHours(2), pulse.statement("SELECT dev FROM pulse")))
                .map(row -> row.getInt(0))
                .containsExactly(1);
    }

    @Test
    void anUpdateWithoutTheTtlLeavesARowOfNulls() {
        FindingCase broken = run("update-outlives-ttl/broken.cql");
        session.execute(broken.bind(0, "a", "ann", Instant.EPOCH));
        session.execute(broken.bind(1, Instant.EPOCH, "a"));
        FindingCase mended = run("update-outlives-ttl/mended.cql");
        session.execute(mended.bind(0, "a", "ann", Instant.EPOCH));
        session.execute(mended.bind(1, "ann", Instant.EPOCH, "a"));

        assertThat(after(Duration.ofDays(365), broken.statement("SELECT who FROM logins")))
                .singleElement()
                .matches(row -> row.isNull("who"));
        assertThat(after(Duration.ofDays(365), mended.statement("SELECT who FROM logins")))
                .isEmpty();
    }

    @Test
    void aPlainDeleteFromAClientWhoseClockIsBehindLosesToAnEarlierTransaction() {
        assertThat(foldersAfterADelete("mixed-transactions/broken.cql")).hasSize(1);
        assertThat(foldersAfterADelete("mixed-transactions/mended.cql")).isEmpty();
    }

    private List<Row> foldersAfterADelete(String file) {
        FindingCase folders = run(file);
        long slowClock = micros(Instant.now().minusMillis(50));
        session.execute(folders.bind(0, "ann", "inbox", UUID.randomUUID()));
        session.execute(folders.bind(1, "ann", "inbox").setQueryTimestamp(slowClock));
        return folders.run("SELECT * FROM folders").all();
    }

    @Test
    void numbersAsTextSortWrongly() {
        FindingCase timeline = run("numbers-as-text/broken.cql");
        List.of("9", "10")
                .forEach(post -> timeline.run("INSERT INTO timeline (feed, post) VALUES ('a', '" + post + "')"));

        assertThat(timeline.run("SELECT post FROM timeline WHERE feed = 'a' LIMIT 1"))
                .map(row -> row.getString(0))
                .containsExactly("9");
    }

    @Test
    void twoVisitsOfOneInstantAreOneRow() {
        FindingCase visits = run("same-instant-overwrites.cql");
        session.execute(visits.bind(0, "north", Instant.EPOCH, UUID.randomUUID()));
        session.execute(visits.bind(0, "north", Instant.EPOCH, UUID.randomUUID()));

        assertThat(visits.run("SELECT * FROM visits_by_gate")).hasSize(1);
    }

    @Test
    void inWithOrderByIsRefusedOnlyWithPaging() {
        Statement<?> read = run("in-order-by-unpaged.cql").bind(0, "north", 10);

        assertThat(session.execute(read)).isEmpty();
        assertThatThrownBy(() -> session.execute(read.setPageSize(5))).hasMessageContaining("Cannot page");
    }

    @Test
    void appendsToASetAreKeptAndNoLimitOrPageShortensItsRead() {
        FindingCase vans = empty();
        vans.run("CREATE TABLE vans (van text PRIMARY KEY, places set<int>)");
        write(vans, row -> "UPDATE vans SET places = places + {" + row + "} WHERE van = 'a'");

        assertThat(session.execute(vans.statement("SELECT places FROM vans WHERE van = 'a' LIMIT 1")
                        .setPageSize(1)))
                .singleElement()
                .matches(row -> row.getSet(0, Integer.class).size() == ROWS);
    }

    @Test
    void expiredRowsAreTombstonesWithOrWithoutAWhereUntilTheirGraceHasPassed() {
        FindingCase notices = empty();
        notices.run(
                "CREATE TABLE notices (topic text, at int, body text, PRIMARY KEY (topic, at)) WITH default_time_to_live = 3600");
        write(notices, row -> "INSERT INTO notices (topic, at, body) VALUES ('evict', " + row + ", 'b')");

        for (String where : List.of("", "WHERE topic = 'evict'")) {
            Statement<?> peek = notices.statement("SELECT * FROM notices " + where + " LIMIT 100");
            assertThat(tombstones(peek, Duration.ofHours(2))).isEqualTo(ROWS);
            assertThat(tombstones(peek, Duration.ofDays(11))).isZero();
        }
    }

    @Test
    void anExpiredBucketIsNotEmptyEvenIfItsRowsAreAllKey() {
        FindingCase calls = empty();
        calls.run(
                "CREATE TABLE by_duration (hour int, micros int, PRIMARY KEY (hour, micros)) WITH default_time_to_live = 259200");
        write(calls, row -> "INSERT INTO by_duration (hour, micros) VALUES (0, " + row + ")");
        Statement<?> slow = calls.statement("SELECT * FROM by_duration WHERE hour = 0 AND micros >= 0 LIMIT 100");

        assertThat(tombstones(slow, Duration.ofDays(2))).isZero();
        assertThat(tombstones(slow, Duration.ofDays(7))).isEqualTo(ROWS);
        assertThat(tombstones(slow, Duration.ofDays(14))).isZero();
    }

    @Test
    void deletedRowsCostAReadFromZeroAndNotOneThatStartsLaterOrIsFilledByNewerRows() {
        FindingCase journal = empty();
        journal.run("CREATE TABLE journal (entity int, seq int, body text, PRIMARY KEY (entity, seq))");
        write(journal, row -> "DELETE FROM journal WHERE entity = 0 AND seq = " + row);
        write(journal, row -> "INSERT INTO journal (entity, seq, body) VALUES (0, " + (ROWS + row) + ", 'b')");

        assertThat(List.of(
                        "AND seq >= 0",
                        "AND seq >= " + ROWS,
                        "ORDER BY seq DESC LIMIT 100",
                        "ORDER BY seq DESC LIMIT 5000"))
                .map(clause -> tombstones(
                        journal.statement("SELECT * FROM journal WHERE entity = 0 " + clause), Duration.ZERO))
                .containsExactly(ROWS, 0, 0, ROWS);
    }

    @Test
    @Timeout(120)
    void aDeleteInALaterTimeWindowIsNotMergedWithItsData() throws IOException, InterruptedException {
        assumeTrue(CassandraNode.canStartOwn());
        FindingCase trend = empty();
        long earlier = micros(Instant.now().minus(Duration.ofDays(3)));
        for (String table : List.of("apart", "together")) {
            trend.run("CREATE TABLE " + table + " (probe int, at int, PRIMARY KEY (probe, at)) WITH " + TIME_WINDOWS);
            write(
                    trend,
                    row -> "INSERT INTO " + table + " (probe, at) VALUES (0, " + row + ") USING TIMESTAMP " + earlier);
        }
        flush(trend);
        trend.run("DELETE FROM apart WHERE probe = 0 AND at >= 0");
        trend.run("DELETE FROM together USING TIMESTAMP " + earlier + " WHERE probe = 0 AND at >= 0");
        flush(trend);

        awaitFiles(trend, "together", 1);
        assertThat(files(trend, "apart")).isEqualTo(2);
    }

    @Test
    @Timeout(120)
    void aTimeWindowsFileOutlastsItsTtlByTheGraceAndByItsLongestTtl() throws IOException, InterruptedException {
        assumeTrue(CassandraNode.canStartOwn());
        FindingCase trend = empty();
        for (String table : List.of("graced", "mixed", "alike")) {
            trend.run("CREATE TABLE " + table + " (at int PRIMARY KEY) WITH " + TIME_WINDOWS
                    + " AND gc_grace_seconds = " + (table.equals("graced") ? 3600 : 0));
            trend.run("INSERT INTO " + table + " (at) VALUES (0) USING TTL 1");
        }
        trend.run("INSERT INTO mixed (at) VALUES (1) USING TTL 3600");
        flush(trend);

        awaitFiles(trend, "alike", 0);
        assertThat(List.of(files(trend, "graced"), files(trend, "mixed"))).containsExactly(1, 1);
    }

    /** All in one partition, so that they may share a batch of any size. */
    private static void write(FindingCase in, IntFunction<String> statement) {
        in.run(IntStream.range(0, ROWS)
                .mapToObj(statement)
                .collect(Collectors.joining("; ", "BEGIN UNLOGGED BATCH ", "; APPLY BATCH")));
    }

    private static long micros(Instant time) {
        return time.toEpochMilli() * 1000;
    }

    private static Statement<?> later(Duration time, Statement<?> read) {
        return read.setNowInSeconds((int) Instant.now().plus(time).getEpochSecond());
    }

    private List<Row> after(Duration time, Statement<?> read) {
        return session.execute(later(time, read)).all();
    }

    /** Those that the node warns of, so that 0 stands for any number up to its threshold. */
    private int tombstones(Statement<?> read, Duration after) {
        String warnings = String.join(
                " ", session.execute(later(after, read)).getExecutionInfo().getWarnings());
        return TOMBSTONES
                .matcher(warnings)
                .results()
                .mapToInt(count -> Integer.parseInt(count.group(1)))
                .max()
                .orElse(0);
    }

    private void flush(FindingCase in) throws IOException {
        StorageService.of(node, storage -> storage.forceKeyspaceFlush(in.keyspace()));
    }

    /** Lets the keyspace's tables compact as they see fit, until one of them has so many SSTables. */
    private void awaitFiles(FindingCase in, String table, int count) throws IOException, InterruptedException {
        do {
            StorageService.of(node, storage -> storage.enableAutoCompaction(in.keyspace()));
            Thread.sleep(200);
        } while (files(in, table) != count);
    }

    private int files(FindingCase in, String table) throws IOException {
        int[] count = new int[1];
        node.manage(
                "org.apache.cassandra.metrics:type=Table,keyspace=" + in.keyspace() + ",scope=" + table
                        + ",name=LiveSSTableCount",
                Gauge.class,
                gauge -> count[0] = (Integer) gauge.getValue());
        return count[0];
    }

    /** One of a node's metrics. */
    public interface Gauge {
        Object getValue();
    }
}
