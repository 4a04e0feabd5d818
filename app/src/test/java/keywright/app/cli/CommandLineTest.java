package keywright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest extends CommandTest {
    private static final String SCHEMA = """
            CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
            CREATE TABLE k.t (p text, c int, "Note" text, PRIMARY KEY (p, c));
            """;

    @BeforeEach
    void writeInputs() throws IOException {
        write("schema.cql", SCHEMA);
        write("data.csv", """
                P,C,Note,Written At
                a,1,x,2026-01-01 10:00:00
                a,1,y,2026-01-01 11:00:00
                a,2,,2026-01-02 10:00:00
                租户,1,z,2026-01-02 10:00:00
                """);
    }

    @Test
    void runPrintsALineOfJsonForEachStatement() throws IOException {
        write("s.cql", """
                INSERT INTO k.t (p, c) VALUES ('租户', 1);
                SELECT token(p), "Note"
                  FROM k.t;
                SELECT * FROM k.t WHERE c = 1;
                SELEKT 1;
                """);

        Result result = call("run @schema.cql @s.cql --format jsonl --keep-going");

        List<String> lines = result.out().lines().toList();
        assertThat(result.status()).isEqualTo(1);
        assertThat(lines).hasSize(6).startsWith("{\"line\":1,\"ok\":true}");
        assertThat(lines.get(3))
                .isEqualTo(
                        "{\"line\":2,\"ok\":true,\"columns\":[\"system.token(p)\",\"Note\"],\"rows\":[[-1825093298295123433,null]],\"cost\":{\"partitions\":1,\"rowsScanned\":1,\"liveRows\":1,\"tombstones\":0}}");
        assertThat(lines.get(4)).startsWith("{\"line\":4,\"ok\":false,\"error\":\"invalid\"");
        assertThat(lines.get(5)).startsWith("{\"line\":5,\"ok\":false,\"error\":\"syntax\"");
    }

    @Test
    void runStopsAtTheFirstRefusalAndGivesItsPlace() throws IOException {
        write("s.cql", "SELECT count(*) FROM k.t;\nSELECT nope FROM k.t;\nSELECT p FROM k.t;");

        Result result = call("run @schema.cql @s.cql");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out().lines()).startsWith("count", "-----", "    0").doesNotContain("p");
        assertThat(result.err()).contains("s.cql:2:8: error: ");
    }

    @Test
    void runKeepsTablesAndRowsInAProjectAndItsCsvHoldsNoFormula() throws IOException {
        write("insert.cql", "INSERT INTO k.t (p, c) VALUES ('=1+1', -1);");
        write("select.cql", "SELECT p, c FROM k.t;");

        assertThat(call("run @schema.cql @insert.cql --project @p.keywright.json")
                        .err())
                .contains("Started the project");

        assertThat(call("run @select.cql --project @p.keywright.json --format csv")
                        .out()
                        .lines())
                .containsExactly("p,c", "'=1+1,-1");
    }

    @Test
    void runStartsNoProjectOverTheRowsOfALostOne() throws IOException {
        write("insert.cql", "INSERT INTO k.t (p, c) VALUES ('a', 1);");
        call("run @schema.cql @insert.cql --project @p.keywright.json");
        Files.delete(folder.resolve("p.keywright.json"));

        assertThat(call("run @schema.cql --project @p.keywright.json").status()).isEqualTo(2);
        assertThat(folder.resolve("p.keywright.json")).doesNotExist();
    }

    @Test
    void analyzeTakesTypesAndKeyFromASchema() throws IOException {
        Result result = call("analyze @data.csv --schema @schema.cql --format json --nodes 4 --rf 2");

        JsonNode table = result.json().at("/tables/0");
        assertThat(table.get("table").asText()).isEqualTo("k.t");
        assertThat(table.get("key").asText()).isEqualTo("(p, c)");
        assertThat(Stream.of("sourceRows", "rows", "overwrittenRows", "partitions")
                        .map(name -> table.get(name).asInt()))
                .containsExactly(4, 3, 1, 2);
        assertThat(table.at("/largest/1/token").textValue()).isEqualTo("-1825093298295123433");
        assertThat(table.get("nodes")
                        .valueStream()
                        .mapToLong(node -> node.get("bytes").asLong())
                        .sum())
                .isEqualTo(2 * table.at("/bytes/total").asLong());
        assertThat(table.has("projected")).isFalse();
        assertThat(result.json().get("findings").findValuesAsText("rule")).contains("overwritten-rows");
    }

    @Test
    void analyzeTriesKeysInOrderAndSpellsThemSoThatTheyCanBeGivenAgain() throws IOException {
        JsonNode tables =
                call("analyze @data.csv --key (P,c) --key ((p,DAY(written_at)),written_at~desc) --time written_at --rate 5 --format json")
                        .json()
                        .get("tables");

        assertThat(tables.valueStream().map(table -> table.get("key").asText()))
                .containsExactly("(p, c)", "((p, day(written_at)), written_at DESC)");
        assertThat(tables.at("/1/partitions").asInt()).isEqualTo(3);
        assertThat(tables.at("/1/largest/0/key").toString()).isEqualTo("[\"a\",\"2026-01-01\"]");
        assertThat(tables.at("/1/projected/maxBytes").asLong())
                .isGreaterThan(tables.at("/1/bytes/max").asLong());
    }

    @Test
    void checkFailsAtTheSeverityThatItIsGiven() throws IOException {
        write("q.cql", "USE k;\n\nSELECT * FROM t WHERE c = ? ALLOW FILTERING;");

        Result result = call("check @schema.cql @q.cql --format json");

        assertThat(result.status()).isZero();
        assertThat(result.json().get("tables").toString()).isEqualTo("[\"k.t\"]");
        assertThat(result.json().get("findings"))
                .anySatisfy(finding -> assertThat(Stream.of("rule", "severity", "line", "table")
                                .map(name -> finding.get(name).asText()))
                        .containsExactly("allow-filtering", "warning", "3", "k.t"));
        assertThat(call("check @schema.cql @q.cql --fail-on warning").status()).isEqualTo(1);
    }

    @Test
    void checkPlacesAProjectsFindingOnItsLineInSarif() throws IOException {
        write("p.keywright.json", """
                {"formatVersion": 1,
                 "queries": [
                   {"name": "Lost", "cql": "SELECT * FROM nowhere.t"}]}
                """);

        Result result = call("check @p.keywright.json --format sarif");

        JsonNode found = result.json(ExitStatus.FAILED).at("/runs/0/results/0");
        assertThat(found.get("ruleId").asText()).isEqualTo("refused-statement");
        assertThat(found.at("/locations/0/physicalLocation/region/startLine").asInt())
                .isEqualTo(3);
    }

    @Test
    void checkFailsOnAProjectsTableThatCassandraWouldNotCreate() throws IOException {
        write("p.keywright.json", """
                {"formatVersion": 1, "keyspaces": [{"name": "k", "tables": [
                  {"name": "draft", "columns": [{"name": "a", "type": "int"}]},
                  {"name": "counts", "partitionKey": ["a"], "options": {"default_time_to_live": 60},
                   "columns": [{"name": "a", "type": "int"}, {"name": "n", "type": "counter"}]}]}]}
                """);

        Result result = call("check @p.keywright.json");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out())
                .contains("json:2: error", "no partition key", "json:3: error", "Counters cannot expire");
    }

    @Test
    void checkJudgesAProjectsTablesAndQueriesAsTheScriptsAfterItLeaveThem() throws IOException {
        write("p.keywright.json", """
        {"formatVersion": 1, "keyspaces": [{"name": "k", "tables": [
          {"name": "t", "partitionKey": ["a"], "columns": [{"name": "a", "type": "int"}, {"name": "b", "type": "int"}]}]}],
         "queries": [{"name": "B", "cql": "SELECT b FROM k.t WHERE a = ?"}]}
        """);
        write("next.cql", """
        ALTER TABLE k.t DROP b;
        ALTER TABLE k.t WITH compaction = {'class': 'TimeWindowCompactionStrategy'};
        """);

        assertThat(call("check @p.keywright.json @next.cql").out())
                .contains("json:2: warning: Time windows", "json:3: error");
    }

    @Test
    void checkKnowsEachStatementOfAScriptWhenItJudgesAnotherAndNamesTheTableOfOneThatIsRefused() throws IOException {
        write("q.cql", """
        CREATE TABLE outbox (shard int, id bigint, PRIMARY KEY (shard, id));
        SELECT * FROM outbox WHERE shard = ? LIMIT 100;
        DELETE FROM outbox WHERE shard = ? AND id = ?;
        DELETE FROM outbox WHERE id = ?;
        """);

        JsonNode findings =
                call("check @q.cql --format json").json(ExitStatus.FAILED).get("findings");

        assertThat(findings.findValuesAsText("rule")).containsExactly("tombstones", "refused-statement");
        assertThat(findings.findValuesAsText("table")).containsExactly("app.outbox", "app.outbox");
    }

    @Test
    void recordsWithoutAKeyValueAreOnlyANoteWhileAnotherTableHoldsThem() throws IOException {
        write("lookup.cql", SCHEMA + "CREATE TABLE k.by_note (note text PRIMARY KEY, p text);");
        String analyze = "analyze @data.csv --schema @lookup.cql";

        assertThat(call(analyze + " --notes").out()).contains("info: 1 record without a key", "t holds");
        assertThat(call(analyze + " --table by_note").out()).contains("error: 1 record without a key");
    }

    @Test
    void aPersonWhoWatchesSeesABarThatIsWipedAtTheEnd() {
        watched = true;

        assertThat(call("analyze @data.csv --key (p) --key PRIMARY~KEY~(c)").err())
                .contains("\rAnalyzing [#####")
                .endsWith("  \r");
    }

    @Test
    void checkDoesNotRefuseReadsOfAServersOwnTables() throws IOException {
        write("q.cql", "SELECT * FROM system.size_estimates; SELECT role FROM system_auth.roles;");

        assertThat(call("check @q.cql --format json").json().get("findings")).isEmpty();
    }

    @Test
    void analyzeSaysWhyARateGaveNoProjection() {
        assertThat(call("analyze @data.csv --schema @schema.cql --rate 10").err())
                .contains("--time");
    }

    @Test
    void checkDoesNotPassAKeyThatNoRecordFills() throws IOException {
        write("p.keywright.json", """
                {"formatVersion": 1, "datasets": [{"name": "d", "file": {"path": "data.csv"}}],
                 "keyspaces": [{"name": "k", "tables": [{"name": "t", "partitionKey": ["absent"],
                   "columns": [{"name": "absent", "type": "int"}], "feed": {"dataset": "d"}}]}]}
                """);

        assertThat(call("check @p.keywright.json").complaint()).contains("absent");
    }

    @Test
    void exportedCqlRuns() {
        call("export @schema.cql --format cql --output @out.cql");

        assertThat(call("run @out.cql").status()).isZero();
        assertThat(folder.resolve("out.cql")).content().contains("\"Note\" text");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run @missing.cql                                   | missing.cql
            run @schema.cql --format xml                       | xml
            run @schema.cql --project @no/p.keywright.json     | p.keywright.json
            analyze @data.csv                                  | written_at timestamp
            analyze @data.csv --key (p,                        | cannot be read
            analyze @data.csv --key (nope)                     | nope
            analyze @data.csv --key (p,p)                      | p
            analyze @data.csv --key (day(note))                | note
            analyze @data.csv --key (p) --time nope            | nope
            analyze @data.csv --key (p) --rate -1              | rate
            analyze @data.csv --key (p) --keep soon            | soon
            analyze @data.csv --key (p) --nodes 0              | --nodes
            analyze @data.csv --key (p) --type note=int        | line 2
            analyze @data.csv --schema @schema.cql --table u   | k.t
            analyze @schema.cql --schema @schema.cql           | has its own schema
            check @data.csv                                    | data file
            check                                              | FILE
            export @schema.cql --format cql --output @schema.cql | overwritten
            analyse @data.csv                                  | analyse
            """)
    void anUnusableCallGetsOneMessageThatNamesTheCause(String call, String cause) {
        Result result = call(call);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err().lines())
                .singleElement()
                .asString()
                .startsWith("keywright: ")
                .contains(cause);
    }

    @Test
    void withoutADisplayItSaysWhatToDoAndAnalyzesTheExample() {
        window = file -> {
            throw new UnsupportedOperationException("Unable to open DISPLAY");
        };

        Result result = call("");

        assertThat(result.status()).isZero();
        assertThat(result.err()).contains("no display", "xvfb");
        assertThat(result.out()).contains("audit.events_by_tenant", "[hot-partition]");
    }

    @Test
    void diffTakesTheKeyspaceThatAScriptLeavesUnsaidFromTheOtherDesign() throws IOException {
        write("new.cql", "CREATE TABLE t (p text, c int, more int, PRIMARY KEY (p, c))");

        assertThat(call("diff @schema.cql @new.cql").out())
                .contains("2 steps", "\nALTER TABLE k.t ADD more int;", "\n-- ALTER TABLE k.t DROP \"Note\";");
        assertThat(call("diff @schema.cql @new.cql --destructive").out()).contains("\nALTER TABLE k.t DROP");
    }

    @Test
    void diffRefusesAScriptWithAMistakeRatherThanDropWhatItLost() throws IOException {
        write("new.cql", SCHEMA.replace("CREATE TABLE", "CRATE TABLE"));

        Result result = call("diff @schema.cql @new.cql --destructive");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("new.cql:2");
    }

    @Test
    void theReviewOfScriptsHoldsTheirQueriesAndNoFolder() throws IOException {
        write("q.cql", "SELECT * FROM k.t; SELECT * FROM k.t WHERE p = ?; GRANT SELECT ON k.t TO reader;");

        assertThat(call("export @schema.cql @q.cql --format html").out())
                .contains("Q1 q.cql:1", "Q2 q.cql:1", "full-scan", "q.cql:1: GRANT")
                .doesNotContain(folder.toString());
    }

    /** In the call, {@code @name} is a file of the test's folder, and {@code ~} a space within an argument. */
    private Result call(String call) {
        return keywright(Stream.of(call.split(" ", -1))
                .filter(word -> !word.isEmpty())
                .map(word ->
                        word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word.replace('~', ' '))
                .toArray());
    }
}
