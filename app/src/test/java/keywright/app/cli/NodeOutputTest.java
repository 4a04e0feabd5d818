package keywright.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import keywright.analysis.cost.SavedQuery;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.Quantity;
import keywright.design.project.Project;
import keywright.design.project.file.ProjectFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodeOutputTest extends CommandTest {
    private static final long START = 1_800_000_000_000L;
    private static final String LATEST = "SELECT * FROM shop.orders WHERE customer_id = ?";

    private Path schema;
    private Path project;

    @BeforeEach
    void writeSchema() throws IOException {
        schema = write("schema.cql", """
                CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3};
                CREATE TABLE shop.customers (customer_id text PRIMARY KEY, email text);
                CREATE TABLE shop.orders (customer_id text, placed timeuuid, note text, PRIMARY KEY (customer_id, placed));
                """);
        project = folder.resolve("shop.keywright.json");
    }

    private static String entry(long millis, String fields, String operation) {
        return "INFO  [Native-Transport-Requests-1] 2027-01-15 08:00:00,000 FileAuditLogger.java:51 - user:app"
                + "|host:/10.0.0.1:7000|source:/10.0.0.9|port:40312|timestamp:" + (START + millis) + "|" + fields
                + "|operation:" + operation + "\n";
    }

    private static String read(long millis, String cql) {
        return entry(millis, "type:SELECT|category:QUERY|ks:shop|scope:orders", cql);
    }

    /** Reads of orders, evenly from one second to another. */
    private static String reads(int from, int to, int perSecond) {
        return IntStream.rangeClosed(from * perSecond, to * perSecond)
                .mapToObj(run ->
                        read(run * 1000L / perSecond, "select *\nfrom orders where customer_id = 'ann" + run + "';"))
                .collect(joining());
    }

    private Project imported(Path... inputs) {
        keywright(Stream.of(Stream.of("import"), Stream.of(inputs), Stream.of("--output", project))
                        .flatMap(part -> part)
                        .toArray())
                .output();
        return ProjectFile.read(project).project();
    }

    private SavedQuery onlyQuery(Path... inputs) {
        List<SavedQuery> queries = imported(inputs).queries();
        assertThat(queries).hasSize(1);
        return queries.get(0);
    }

    @Test
    void statementsThatDifferInTheirValuesAreOneQueryWithARateAndAPeak() throws IOException {
        SavedQuery query = onlyQuery(schema, write("audit.log", reads(0, 90, 1) + reads(90, 100, 11)));

        assertThat(query.cql()).isEqualToIgnoringCase(LATEST);
        assertThat(query.rate()).isCloseTo(2, withinPercentage(2));
        assertThat(query.peakRate()).isCloseTo(11, withinPercentage(2));
        assertThat(Files.readString(project)).doesNotContain("ann");
    }

    @Test
    void theLogsOfTwoNodesAddUpAndThoseOfTwoDaysDoNot() throws IOException {
        Path logs = Files.createDirectory(folder.resolve("logs"));
        write("logs/one", reads(0, 50, 4));
        write("logs/two", reads(0, 50, 4));
        assertThat(onlyQuery(schema, logs).rate()).isCloseTo(8, withinPercentage(2));

        try (OutputStream packed = new GZIPOutputStream(Files.newOutputStream(logs.resolve("two")))) {
            packed.write(reads(86_400, 86_450, 4).getBytes(UTF_8));
        }
        assertThat(onlyQuery(logs).rate()).isCloseTo(4, withinPercentage(2));
    }

    @Test
    void aLogGivesItsRateToTheQueryInTheCodeUntilTheUserStatesOne() throws IOException {
        Path code = write("store.py", "import cassandra\ndef latest(s):\n    s.execute(\"" + LATEST + "\")\n");
        imported(schema, code, write("audit.log", reads(0, 100, 2)));

        assertThat(onlyQuery(code).hasLoggedRate()).isTrue();
        SavedQuery updated = onlyQuery(write("audit.log", reads(0, 100, 3)));
        assertThat(updated.rate()).isEqualTo(3.01);
        assertThat(updated.source().file()).isEqualTo("store.py");

        Files.writeString(project, Files.readString(project).replaceFirst("\"rate\": 3.01", "\"rate\": 500"));
        assertThat(onlyQuery(write("audit.log", reads(0, 100, 4))).rate()).isEqualTo(500);
    }

    @Test
    void aFindingHasItsFileAndLineAndNoMessageHasAValue() throws IOException {
        Path log = write(
                "audit.log",
                read(0, "SELECT * FROM orders WHERE customer_id = 'ann'")
                        + entry(1, "type:PREPARE_STATEMENT|category:PREPARE|ks:shop", "SELECT * FROM orders")
                        + read(2, "SELECT * FROM orders WHERE note = 'ann' ALLOW FILTERING")
                        + "WARN  [ReadStage-2] 2027-01-15 08:00:00,000 ReadCommand.java:605 - Read 1 live rows for ann\n"
                        + read(3, "SELECT * FROM billing.cards WHERE owner = 'ann'")
                        + read(4, "SELECT * FROM system.local")
                        + entry(
                                5,
                                "type:REQUEST_FAILURE|category:ERROR",
                                "SELEKT 'ann'; line 1:0 no viable alternative at 'ann'")
                        + read(6, "SELECT * FROM orders WHERE customer_id = 'ann"));

        Result result = keywright("check", schema, log, "--format", "json");

        JsonNode finding = result.json().get("findings").findParents("rule").stream()
                .filter(found -> found.get("rule").asText().equals("allow-filtering"))
                .findFirst()
                .orElseThrow();
        assertThat(finding.get("file").asText()).isEqualTo(log.toString());
        assertThat(finding.get("line").asInt()).isEqualTo(3);
        assertThat(result.json().get("statements").asInt()).isEqualTo(2);
        assertThat(result.json().get("unread").findValuesAsText("line")).containsExactly("8");
        assertThat(result.err())
                .contains("audit.log:5: Left out 1 request, since the design has no table billing.cards.");
        assertThat(result.out() + result.err()).doesNotContainPattern("\\bann\\b");
    }

    @Test
    void aBatchIsPutTogetherFromAmongOtherEntries() throws IOException {
        String first = "type:UPDATE|category:DML|batch:1|ks:shop|scope:customers";
        Path log = write(
                "audit.log",
                entry(0, "type:BATCH|category:DML|batch:1", "BatchId:[1] - BATCH of [2] statements")
                        + entry(0, first, "INSERT INTO customers (customer_id) VALUES (?)")
                        + read(1, LATEST)
                        + entry(0, first, "DELETE FROM orders WHERE customer_id = ?"));

        assertThat(imported(schema, log).queries())
                .map(SavedQuery::cql)
                .containsExactlyInAnyOrder(
                        LATEST,
                        "BEGIN BATCH INSERT INTO shop.customers (customer_id) VALUES (?); DELETE FROM shop.orders WHERE customer_id = ?; APPLY BATCH");
    }

    @Test
    void aSchemaThatNamesNoKeyspaceTakesTheLogsStatements() throws IOException {
        Path bare = write("bare.cql", "CREATE TABLE orders (customer_id text PRIMARY KEY);");

        assertThat(onlyQuery(bare, write("audit.log", read(0, LATEST))).cql())
                .isEqualTo(LATEST.replace("shop.", "app."));
    }

    @Test
    void boundValuesTellHowSkewedReadsAre() throws IOException {
        String dump = IntStream.range(0, 400)
                .mapToObj(run -> """
                        Type: single-query
                        Query start time: %d
                        Protocol version: 5
                        Query: SELECT * FROM orders WHERE customer_id = ?
                        Values:\s
                        00000000 61 %02X                                             a·
                        -----

                        """.formatted(START + run / 10 * 100L, run % 2 == 0 ? 0 : run % 100))
                .collect(joining());

        assertThat(onlyQuery(schema, write("dump.txt", dump)).logged().busiestShare())
                .isEqualTo(0.5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Keyspace: shop  | Table: orders         | Number of partitions (estimate) | Compacted partition maximum bytes: 654949632
            Keyspace : shop | Table: orders         | Number of keys (estimate)       | Compacted partition maximum bytes: 624,61 MiB
            Keyspace: shop  | Column Family: orders | Number of Keys (estimate)       | Compacted row maximum size: 654949632
            ----------------| Table: shop.orders    | Number of partitions (estimate) | Compacted partition maximum bytes: 654949632
            """)
    void tablestatsShowALargePartitionAndCountTheParents(
            String keyspace, String table, String partitions, String largest) throws IOException {
        Path stats = write(
                "stats.txt",
                String.join(
                        "\n\t\t",
                        keyspace,
                        table,
                        "SSTable count: 4",
                        partitions + ": 20000",
                        largest,
                        "Compacted partition mean bytes: 100000",
                        "Maximum tombstones per slice (last five minutes): 5722",
                        "Table (index): orders.by_note",
                        "Compacted partition maximum bytes: 99000000000"));

        assertThat(imported(schema, stats).model().existing("customer").fact(Quantity.COUNT))
                .hasValue(Fact.measured(20_000));
        assertThat(keywright("check", project).out()).contains("Largest partition up to 655 MB", "5,722 tombstones");
    }

    @Test
    void whatNodetoolCountedGrowsByTheInsertsOfALog() throws IOException {
        imported(schema, write("stats.txt", """
                Table: shop.customers
                SSTable count: 1
                Number of partitions (estimate): 5000
                Compacted partition mean bytes: 60
                """));
        String inserts = IntStream.rangeClosed(1, 101)
                .mapToObj(second -> entry(
                        second * 1000L,
                        "type:UPDATE|category:DML|ks:shop",
                        "INSERT INTO customers (customer_id) VALUES (?)"))
                .collect(joining());

        Entity customer = imported(write("audit.log", inserts)).model().existing("customer");

        assertThat(customer.fact(Quantity.COUNT)).hasValue(Fact.measured(5_000));
        assertThat(customer.fact(Quantity.PER_SECOND)).map(Fact::value).hasValue(1.01);
    }

    @Test
    void whatCannotBeUsedGetsItsReason() throws IOException {
        assertThat(keywright("check", write("audit.log", reads(0, 1, 1))).complaint())
                .contains("Give the schema too");
        assertThat(keywright("check", schema, write("20270115-08.cq4", "")).complaint())
                .contains("fqltool dump");
    }
}
