package keywright.conformance.logs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.BatchStatement;
import com.datastax.oss.driver.api.core.cql.BatchType;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import com.datastax.oss.driver.api.core.cql.Statement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import keywright.analysis.cost.SavedQuery;
import keywright.conformance.node.CassandraNode;
import keywright.conformance.node.CassandraProgram;
import keywright.conformance.node.OnCassandra;
import keywright.data.model.Entity;
import keywright.data.model.Quantity;
import keywright.design.project.Project;
import keywright.language.types.Identifier;
import keywright.workspace.ApplicationImport;
import keywright.workspace.Resources;
import keywright.workspace.Workspace;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A real node runs a workload at known rates, and what it then tells of itself is imported. */
@OnCassandra
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class NodeLogsTest {
    private static final List<String> SCHEMA = List.of(
            "CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}",
            "CREATE TABLE shop.orders (customer_id text, placed timeuuid, note text, PRIMARY KEY (customer_id, placed))",
            "CREATE TABLE shop.customers (customer_id text PRIMARY KEY, email text)",
            "CREATE TABLE shop.visits (page text PRIMARY KEY, hits counter)");
    private static final String SECRET = "secret";
    private static final int SECONDS = 15;
    private static final int TICKS_A_SECOND = 40;
    private static final String ORDER = "INSERT INTO orders (customer_id, placed, note) VALUES (?, now(), ?)";
    private static final String CUSTOMER = "INSERT INTO customers (customer_id, email) VALUES (?, ?)";

    /** The runs a second, by the query that an import should give. */
    private static final Map<String, Double> RATES = Map.of(
            "INSERT INTO shop.orders (customer_id, placed, note) VALUES (?, now(), ?)",
            40.0,
            "SELECT * FROM shop.orders WHERE customer_id = ? LIMIT 10",
            20.0,
            "SELECT email FROM shop.customers WHERE customer_id = ?",
            10.0,
            "UPDATE shop.visits SET hits = hits + ? WHERE page = ?",
            8.0,
            "BEGIN BATCH INSERT INTO shop.customers (customer_id, email) VALUES (?, ?); "
                    + "DELETE FROM shop.orders WHERE customer_id = ?; APPLY BATCH",
            4.0,
            "BEGIN UNLOGGED BATCH UPDATE shop.customers SET email = ? WHERE customer_id = ?; APPLY BATCH",
            2.0);

    private final ExecutorService workers = Executors.newCachedThreadPool();
    private Path folder;

    @BeforeAll
    void runTheWorkload(@TempDir Path scratch) throws Exception {
        folder = scratch;
        Files.writeString(folder.resolve("schema.cql"), String.join(";\n", SCHEMA));
        Path audit = Files.createDirectory(folder.resolve("audit"));
        Path full = Files.createDirectory(folder.resolve("full"));
        String settings =
                "audit_logging_options: {enabled: true, logger: [{class_name: BinAuditLogger}], audit_logs_dir: '"
                        + audit + "'}\n";
        try (CassandraNode node = CassandraNode.startOwn(settings);
                CqlSession session = node.connect()) {
            SCHEMA.forEach(session::execute);
            node.nodetool("enablefullquerylog", "--path", full.toString());
            send(session);
            node.flush("shop");
            Files.writeString(folder.resolve("tablestats.txt"), node.nodetool("tablestats", "shop"));
            Files.writeString(folder.resolve("histograms.txt"), node.nodetool("tablehistograms", "shop", "orders"));
        }
        Files.writeString(
                folder.resolve("audit.log"),
                CassandraNode.tool(List.of("org.apache.cassandra.tools.AuditLogViewer", audit.toString())));
        Files.write(
                folder.resolve("full.log"),
                new CassandraProgram(NodeLogsTest.class, "PrintQueryLog").run("line", List.of(full.toString())));
    }

    /** One customer has a quarter of the orders. */
    private static void send(CqlSession session) throws InterruptedException {
        session.execute("USE shop");
        PreparedStatement order = session.prepare(ORDER);
        PreparedStatement latest = session.prepare("SELECT * FROM orders WHERE customer_id = ? LIMIT 10");
        PreparedStatement customer = session.prepare(CUSTOMER);
        PreparedStatement forget = session.prepare("DELETE FROM orders WHERE customer_id = ?");
        Map<Integer, IntFunction<Statement<?>>> byInterval = Map.of(
                1, tick -> order.bind(SECRET + (tick % 4 == 0 ? "" : tick % 100), SECRET.repeat(50)),
                2, tick -> latest.bind(SECRET + tick),
                4,
                        tick -> SimpleStatement.newInstance(
                                "SELECT email\nFROM customers\nWHERE customer_id = '" + SECRET + "|" + tick + "'"),
                5,
                        tick -> SimpleStatement.newInstance(
                                "UPDATE shop.visits SET hits = hits + " + tick + " WHERE page = '" + SECRET + "'"),
                10,
                        tick -> BatchStatement.newInstance(
                                BatchType.LOGGED, customer.bind(SECRET + tick, null), forget.bind("gone" + tick)),
                20,
                        tick -> SimpleStatement.newInstance("BEGIN UNLOGGED BATCH UPDATE customers SET email = '"
                                + SECRET + "' WHERE customer_id = 'c" + tick + "'; APPLY BATCH"));
        List<CompletableFuture<?>> answers = new ArrayList<>();
        long start = System.nanoTime();
        for (int tick = 0; tick < SECONDS * TICKS_A_SECOND; tick++) {
            TimeUnit.NANOSECONDS.sleep(start + TimeUnit.SECONDS.toNanos(tick) / TICKS_A_SECOND - System.nanoTime());
            for (var kind : byInterval.entrySet()) {
                if (tick % kind.getKey() == 0) {
                    answers.add(
                            session.executeAsync(kind.getValue().apply(tick)).toCompletableFuture());
                }
            }
        }
        answers.forEach(CompletableFuture::join);
    }

    @AfterAll
    void stop() {
        workers.shutdown();
    }

    @ParameterizedTest
    @ValueSource(strings = {"audit.log", "full.log"})
    void aLogGivesBackTheQueriesAndTheirRatesAndNoValue(String log) throws IOException {
        Project project = imported(log);

        assertThat(project.queries()).map(SavedQuery::cql).containsExactlyInAnyOrderElementsOf(RATES.keySet());
        assertThat(project.queries())
                .allSatisfy(query -> assertThat(query.rate()).isCloseTo(RATES.get(query.cql()), withinPercentage(20)));
        assertThat(Files.readString(folder.resolve(log + ".keywright.json"))).doesNotContain(SECRET);
    }

    @Test
    void boundValuesGiveTheBusiestCustomersShare() {
        assertThat(busiestShare(imported("full.log"))).isCloseTo(0.25, withinPercentage(5));
    }

    @Test
    void nodetoolGivesThatShareAndTheSizeOfANote() {
        Project project = imported("tablestats.txt", "histograms.txt");

        assertThat(busiestShare(project)).isCloseTo(0.25, withinPercentage(25));
        assertThat(orders(project)
                        .attribute(new Identifier("note"))
                        .orElseThrow()
                        .fact(Quantity.SIZE)
                        .orElseThrow()
                        .value())
                .isCloseTo(SECRET.length() * 50, withinPercentage(25));
    }

    private static double busiestShare(Project project) {
        return orders(project)
                .parents()
                .get(0)
                .facts()
                .get(Quantity.LARGEST_SHARE)
                .orElseThrow()
                .value();
    }

    private static Entity orders(Project project) {
        return project.schema().tables().stream()
                .filter(table -> table.name().text().equals("orders"))
                .findFirst()
                .flatMap(table -> project.entityOf(table.id()))
                .orElseThrow();
    }

    private Project imported(String... files) {
        try (Workspace workspace = Workspace.untitled(Project.EMPTY, new Resources(InstantSource.system(), workers))) {
            ApplicationImport.into(
                    workspace,
                    Stream.concat(Stream.of("schema.cql"), Stream.of(files))
                            .map(folder::resolve)
                            .toList());
            workspace.saveAs(folder.resolve(files[0] + ".keywright.json"));
            return workspace.project();
        }
    }
}
