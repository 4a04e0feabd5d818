package keywright.network.server;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.datastax.oss.driver.api.core.ConsistencyLevel;
import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.BatchStatement;
import com.datastax.oss.driver.api.core.cql.BatchType;
import com.datastax.oss.driver.api.core.cql.ColumnDefinition;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.cql.ResultSet;
import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import com.datastax.oss.driver.api.core.cql.TraceEvent;
import com.datastax.oss.driver.api.core.data.CqlDuration;
import com.datastax.oss.driver.api.core.metadata.schema.SchemaChangeListenerBase;
import com.datastax.oss.driver.api.core.metadata.schema.TableMetadata;
import com.datastax.oss.driver.api.core.servererrors.AlreadyExistsException;
import com.datastax.oss.driver.api.core.servererrors.InvalidQueryException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the Java driver can do with the server. The recorded scripts of the conformance module judge its answers. */
class DriverProtocolTest {
    @AutoClose
    private static final KeywrightServer SERVER = KeywrightServer.start();

    @AutoClose
    private static final CqlSession SESSION = Drivers.connect(SERVER);

    @BeforeAll
    static void createTables() {
        SESSION.execute(Drivers.KEYSPACE);
        SESSION.execute("CREATE TABLE k.t (p int, c int, v text, d duration, PRIMARY KEY (p, c))");
    }

    private static Row one(String cql) {
        return SESSION.execute(cql).one();
    }

    @ParameterizedTest
    @CsvSource({"V4, none", "V4, lz4", "V4, snappy", "V5, none", "V5, lz4"})
    void aValueOfManySegmentsTravelsBothWaysWithAnyCredentials(String version, String compression) {
        String text = new SplittableRandom(1)
                .ints(200_000, 0, 1000)
                .mapToObj(Integer::toString)
                .collect(joining());
        CqlDuration duration = CqlDuration.from("1mo2d3s");
        try (CqlSession session = Drivers.builder(SERVER, version, compression)
                .withAuthCredentials("ada", "any")
                .withKeyspace("k")
                .build()) {
            session.execute(session.prepare("INSERT INTO t (p, c, v, d) VALUES (1, 1, ?, ?)")
                    .bind(text, duration));

            Row row = session.execute("SELECT v, d FROM t WHERE p = 1").one();

            assertThat(row.getString("v")).isEqualTo(text);
            assertThat(row.getCqlDuration("d")).isEqualTo(duration);
        }
    }

    @Test
    void theDriverReadsTheSchemaAndTheRingAndHearsOfChanges() throws Exception {
        CompletableFuture<TableMetadata> created = new CompletableFuture<>();
        SchemaChangeListenerBase listener = new SchemaChangeListenerBase() {
            @Override
            public void onTableCreated(TableMetadata table) {
                created.complete(table);
            }
        };
        try (CqlSession other = Drivers.builder(SERVER, "V4", "none")
                .withSchemaChangeListener(listener)
                .build()) {
            UUID before = one("SELECT schema_version FROM system.local").getUuid(0);

            ResultSet result = SESSION.execute(
                    "CREATE TABLE k.heard (a int, b text, PRIMARY KEY (a, b)) WITH CLUSTERING ORDER BY (b DESC)");

            assertThat(result.getExecutionInfo().isSchemaInAgreement()).isTrue();
            assertThat(one("SELECT schema_version FROM system.local").getUuid(0))
                    .isNotEqualTo(before);
            assertThat(created.get(1, TimeUnit.MINUTES).describe(false)).contains("CLUSTERING ORDER BY (\"b\" DESC)");
            assertThat(other.getMetadata().getTokenMap().orElseThrow().getTokenRanges())
                    .hasSize(16);
            assertThat(one("DESCRIBE TABLE system.local").getString("create_statement"))
                    .contains("host_id uuid");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"V4", "V5"})
    void aPreparedStatementFollowsItsTableThoughAnotherClientPreparedItAgainFirst(String version) {
        String table = "k.growing_" + version;
        SESSION.execute("CREATE TABLE " + table + " (p int PRIMARY KEY, z int)");
        SESSION.execute("INSERT INTO " + table + " (p, z) VALUES (1, 26)");
        try (CqlSession session = Drivers.builder(SERVER, version, "none").build()) {
            PreparedStatement all = session.prepare("SELECT * FROM " + table);
            PreparedStatement ofOther = SESSION.prepare("SELECT * FROM " + table);
            SESSION.execute("ALTER TABLE " + table + " ADD a text");

            assertThat(SESSION.execute(ofOther.bind()).one().getFormattedContents())
                    .isEqualTo("[p:1, a:NULL, z:26]");
            assertThat(session.execute(all.bind()).one().getFormattedContents()).isEqualTo("[p:1, a:NULL, z:26]");

            SESSION.execute("DROP TABLE " + table);
            assertThatThrownBy(() -> session.execute(all.bind())).isInstanceOf(InvalidQueryException.class);
        }
    }

    @Test
    void aPreparedStatementNamesItsMarkersAndThoseOfThePartitionKey() {
        PreparedStatement update = SESSION.prepare("UPDATE k.t USING TTL ? SET v = :text WHERE c IN ? AND p = ?");

        assertThat(update.getVariableDefinitions())
                .map(ColumnDefinition::getName)
                .map(name -> name.asInternal())
                .containsExactly("[ttl]", "text", "in(c)", "p");
        assertThat(update.getPartitionKeyIndices()).containsExactly(3);
    }

    @Test
    void valuesMayBeNamedOrUnsetAndAClientsTimestampCounts() {
        SESSION.execute(SimpleStatement.newInstance(
                        "INSERT INTO k.t (p, c, v) VALUES (:key, :key, :v)", Map.of("v", "kept", "key", 2))
                .setQueryTimestamp(1000));
        PreparedStatement insert = SESSION.prepare("INSERT INTO k.t (p, c, v) VALUES (?, ?, ?)");
        SESSION.execute(insert.bind(2, 2));
        SESSION.execute(insert.bind(2, 2, "older").setQueryTimestamp(999));

        assertThat(one("SELECT v, writetime(v) AS at FROM k.t WHERE p = 2").getFormattedContents())
                .isEqualTo("[v:'kept', at:1000]");
    }

    @Test
    void eachWriteOfAConditionalBatchHasItsOwnValues() {
        PreparedStatement swap = SESSION.prepare("UPDATE k.t SET v = ? WHERE p = 3 AND c = ? IF v = ?");
        SESSION.execute(BatchStatement.newInstance(
                BatchType.LOGGED,
                SimpleStatement.newInstance("INSERT INTO k.t (p, c, v) VALUES (3, 1, 'a')"),
                SimpleStatement.newInstance("INSERT INTO k.t (p, c, v) VALUES (3, ?, ?)", 2, "b")));

        assertThat(SESSION.execute(BatchStatement.newInstance(
                                BatchType.LOGGED, swap.bind("x", 1, "a"), swap.bind("y", 2, "a")))
                        .wasApplied())
                .isFalse();
        assertThat(SESSION.execute(BatchStatement.newInstance(
                                BatchType.LOGGED, swap.bind("x", 1, "a"), swap.bind("y", 2, "b")))
                        .wasApplied())
                .isTrue();
        assertThat(SESSION.execute("SELECT v FROM k.t WHERE p = 3"))
                .map(row -> row.getString(0))
                .containsExactly("x", "y");
    }

    @Test
    void aWriteThatIsStampedInMillisecondsWinsOverTheConditionalWriteBeforeIt() {
        for (int c = 0; c < 100; c++) {
            SESSION.execute("INSERT INTO k.t (p, c, v) VALUES (4, ?, 'first') IF NOT EXISTS", c);
            SESSION.execute(SimpleStatement.newInstance("DELETE FROM k.t WHERE p = 4 AND c = ?", c)
                    .setQueryTimestamp(System.currentTimeMillis() * 1000));
        }

        assertThat(one("SELECT count(*) FROM k.t WHERE p = 4").getLong(0)).isZero();
    }

    @Test
    void ofManyRequestsInFlightOneWinsEachConditionAndEveryIncrementCounts() {
        SESSION.execute("CREATE TABLE k.counts (p int PRIMARY KEY, n counter)");
        List<CompletableFuture<Boolean>> claims = new ArrayList<>();
        for (int i = 0; i < 400; i++) {
            CompletionStage<Boolean> claim = SESSION.executeAsync(
                            "INSERT INTO k.t (p, c) VALUES (5, ?) IF NOT EXISTS", i / 40)
                    .thenCombine(
                            SESSION.executeAsync("UPDATE k.counts SET n = n + 1 WHERE p = 1"),
                            (claimed, counted) -> claimed.wasApplied());
            claims.add(claim.toCompletableFuture());
        }

        assertThat(claims).filteredOn(CompletableFuture::join).hasSize(10);
        assertThat(one("SELECT n FROM k.counts").getLong(0)).isEqualTo(400);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            SELEC 1                                                    | SyntaxError
            SELECT * FROM k.t; SELECT * FROM k.t                       | SyntaxError
            COPY k.t TO 'rows.csv'                                     | SyntaxError
            SOURCE 'script.cql'                                        | SyntaxError
            SELECT * FROM k.missing                                    | InvalidQueryException
            SELECT * FROM k.t WHERE p = ?                              | InvalidQueryException
            ALTER TABLE k.t WITH compaction = {'class': 'None'}        | InvalidConfigurationInQueryException
            ALTER KEYSPACE k WITH replication = {'class': 'LocalStrategy'} | InvalidQueryException
            CREATE INDEX ON k.t (v) USING 'sai' WITH OPTIONS = {'target': 'v'} | InvalidQueryException
            CREATE MATERIALIZED VIEW k.t AS SELECT * FROM k.t WHERE p IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, p) | InvalidQueryException
            DROP TABLE system.local                                    | UnauthorizedException
            SELECT (int) 1 / (int) 0 FROM system.local                 | FunctionFailureException
            """)
    void aRefusalArrivesAsItsOwnError(String cql, String error) {
        assertThatThrownBy(() -> SESSION.execute(cql))
                .extracting(thrown -> thrown.getClass().getSimpleName())
                .isEqualTo(error);
    }

    @Test
    void errorsNameWhatExistsAndWhichLevelDoesNotSuit() {
        assertThatThrownBy(() -> SESSION.execute("CREATE TABLE k.t (p int PRIMARY KEY)"))
                .isInstanceOf(AlreadyExistsException.class)
                .hasMessageContaining("k.t");
        assertThatThrownBy(() -> SESSION.execute(
                        SimpleStatement.newInstance("SELECT * FROM k.t").setConsistencyLevel(ConsistencyLevel.ANY)))
                .isInstanceOf(InvalidQueryException.class)
                .hasMessageContaining("ANY");
    }

    @Test
    void aLevelIsMetUnlessTheKeyspaceHasTooFewReplicasForIt() {
        SimpleStatement read = SimpleStatement.newInstance("SELECT * FROM k.t WHERE p = -1");

        assertThat(SESSION.execute(read.setConsistencyLevel(ConsistencyLevel.ALL)))
                .isEmpty();
        assertThatThrownBy(() -> SESSION.execute(read.setConsistencyLevel(ConsistencyLevel.THREE)))
                .hasMessageContainingAll("UnavailableException", "3 required");
    }

    @Test
    void whatIsMissingIsNamedInTheWordsThatProgramsLookFor() {
        assertThatThrownBy(() -> SESSION.execute("USE gone")).hasMessageStartingWith("Keyspace 'gone' does not exist");
        assertThatThrownBy(() -> SESSION.execute(
                        SimpleStatement.newInstance("SELECT * FROM t").setKeyspace("gone")))
                .hasMessageStartingWith("Keyspace 'gone' does not exist");
        assertThatThrownBy(() -> SESSION.execute("SELECT * FROM gone.t"))
                .hasMessageStartingWith("keyspace gone does not exist");
        assertThatThrownBy(() -> SESSION.execute("DELETE FROM k.gone WHERE p = 1"))
                .hasMessageStartingWith("table gone does not exist");
    }

    @Test
    void aTraceCountsRowsAndTombstones() {
        SESSION.execute("INSERT INTO k.t (p, c, v) VALUES (6, 1, null)");

        ResultSet traced = SESSION.execute(
                SimpleStatement.newInstance("SELECT * FROM k.t WHERE p = 6").setTracing(true));

        assertThat(traced.getExecutionInfo().getQueryTrace().getEvents())
                .map(TraceEvent::getActivity)
                .contains("Read 1 live rows and 1 tombstone cells");
    }
}
