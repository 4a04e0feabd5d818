package keywright.conformance.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static keywright.conformance.app.LiveCommandsTest.keywright;
import static org.assertj.core.api.Assertions.assertThat;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.BatchStatement;
import com.datastax.oss.driver.api.core.cql.BatchType;
import com.datastax.oss.driver.api.core.cql.BatchableStatement;
import com.datastax.oss.driver.api.core.cql.Row;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import keywright.conformance.node.CassandraNode;
import keywright.conformance.node.OnCassandra;
import keywright.conformance.node.SharedNode;
import keywright.language.cql.Cql;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Moves a table to a bucketed and sharded key by following what {@code diff} prints, while an application writes and
 * deletes, and with the backfill's process killed once. The property {@code keyChange.rows} sets the size.
 */
@OnCassandra
class KeyChangeTest {
    private static final int ROWS = Integer.getInteger("keyChange.rows", 2_000);
    private static final int TENANTS = 200;
    private static final int DAYS = 3;
    private static final int SHARDS = 4;
    private static final Instant FIRST = Instant.parse("2025-01-01T00:00:00Z");
    private static final Pattern WORD = Pattern.compile("'([^']*)'|\\S+");
    private static final String COLUMNS = "tenant int, at timestamp, id int, note text, score int, tags set<int>";
    private static final String SCHEMA = """
            CREATE KEYSPACE key_change WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
            CREATE TABLE key_change.events (%s, %s);
            """;
    private static final String OLD_ROW = "tenant = ? AND at = ? AND id = ?";

    @TempDir
    Path folder;

    private CassandraNode node;
    private CqlSession session;

    @Test
    void bothTablesEndWithTheSameRows() throws Exception {
        node = SharedNode.get();
        try (CqlSession opened = node.connect()) {
            session = opened;
            try {
                migrate();
            } finally {
                session.execute("DROP KEYSPACE IF EXISTS key_change");
            }
        }
    }

    private void migrate() throws Exception {
        String old = SCHEMA.formatted(COLUMNS, "PRIMARY KEY (tenant, at, id)");
        String rekeyed = SCHEMA.formatted(COLUMNS, "day date, part int, PRIMARY KEY ((tenant, day, part), at, id)");
        execute(old);
        fill();
        String steps = keywright(Stream.of(
                "diff",
                Files.writeString(folder.resolve("old.cql"), old),
                Files.writeString(folder.resolve("new.cql"), rekeyed),
                "--column",
                "day=day(at)",
                "--column",
                "part=shard(id, 4)"));

        execute(steps);
        AtomicBoolean running = new AtomicBoolean(true);
        CompletableFuture<Integer> application = CompletableFuture.supplyAsync(() -> writeToBoth(running));
        String resumed;
        String verified;
        try {
            killABackfill(steps);
            resumed = keywright(Stream.concat(command(steps, "backfill"), Stream.of("--checkpoint", checkpoint())));
            verified = keywright(command(steps, "verify"));
        } finally {
            running.set(false);
        }

        int changes = application.join();
        List<String> rows = contents("events");
        System.out.println(resumed + verified + changes + " changes meanwhile, " + rows.size() + " rows at the end");
        assertThat(changes).isGreaterThan(100);
        assertThat(resumed).contains("going on after the first");
        assertThat(verified).contains("and no others");
        assertThat(contents("events_v2")).hasSizeGreaterThan(ROWS / 10).isEqualTo(rows);
    }

    private void execute(String script) {
        Cql.parse(script).forEach(statement -> session.execute(statement.span().textIn(script)));
    }

    private void fill() {
        String insert =
                "INSERT INTO key_change.events (tenant, at, id, note, score, tags) VALUES (?, ?, ?, ?, ?, ?) USING TTL ?";
        for (int first = 0; first < ROWS; first += 20) {
            List<BatchableStatement<?>> batch = new ArrayList<>();
            for (int id = first; id < first + 20; id++) {
                batch.add(
                        bound(insert, tenantOf(id), timeOf(id), id, "first", id, Set.of(id), id % 3 == 0 ? 90_000 : 0));
            }
            session.execute(BatchStatement.newInstance(BatchType.UNLOGGED, batch));
        }
    }

    private Stream<Object> command(String steps, String name) {
        String line = steps.lines()
                .filter(text -> text.startsWith("-- $ keywright " + name))
                .findFirst()
                .orElseThrow();
        return Stream.concat(
                WORD.matcher(line.replace("HOST", "127.0.0.1"))
                        .results()
                        .skip(3)
                        .map(word -> word.group(word.group(1) == null ? 0 : 1)),
                Stream.of("--port", node.address().getPort(), "--timeout", 120));
    }

    private Path checkpoint() {
        return folder.resolve("place");
    }

    private void killABackfill(String steps) throws IOException, InterruptedException {
        Stream<Object> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-cp",
                System.getProperty("java.class.path"),
                "keywright.app.Main");
        Stream<Object> slowly = Stream.of("--checkpoint", checkpoint(), "--rows-per-second", ROWS / 20);
        Path log = folder.resolve("log");
        Process backfill = new ProcessBuilder(Stream.of(java, command(steps, "backfill"), slowly)
                        .flatMap(words -> words)
                        .map(Object::toString)
                        .toList())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            while (!Files.exists(checkpoint()) || Files.readString(checkpoint()).contains("rows 0\n")) {
                assertThat(backfill.waitFor(300, TimeUnit.MILLISECONDS))
                        .as(Files.readString(log, UTF_8))
                        .isFalse();
            }
        } finally {
            backfill.destroyForcibly().waitFor();
        }
    }

    /** As the steps say: one batch for both tables, and a partition's delete for every bucket and shard. */
    private int writeToBoth(AtomicBoolean running) {
        SplittableRandom random = new SplittableRandom(1);
        int changes = 0;
        for (; running.get(); changes++) {
            int id = random.nextInt(ROWS + ROWS / 5);
            int kind = random.nextInt(1_000);
            List<BatchableStatement<?>> batch;
            if (kind < 400) {
                batch = inserts(id, "change " + changes);
            } else if (kind < 700) {
                batch = onRow(
                        "UPDATE %s USING TTL 80000 SET score = " + changes + ", tags = tags + {" + changes % 5 + "}",
                        id);
            } else if (kind < 850) {
                batch = onRow("DELETE note FROM %s", id);
            } else {
                batch = kind < 997 ? onRow("DELETE FROM %s", id) : tenantDeletes(tenantOf(id));
            }
            session.execute(BatchStatement.newInstance(BatchType.LOGGED, batch));
        }
        return changes;
    }

    private List<BatchableStatement<?>> inserts(int id, String note) {
        return List.of(
                bound(
                        "INSERT INTO key_change.events (tenant, at, id, note, score) VALUES (?, ?, ?, ?, 0)",
                        tenantOf(id),
                        timeOf(id),
                        id,
                        note),
                bound(
                        "INSERT INTO key_change.events_v2 (tenant, at, id, day, part, note, score) VALUES (?, ?, ?, ?, ?, ?, 0)",
                        tenantOf(id),
                        timeOf(id),
                        id,
                        dayOf(id),
                        shardOf(id),
                        note));
    }

    private List<BatchableStatement<?>> onRow(String statement, int id) {
        return List.of(
                bound(statement.formatted("key_change.events") + " WHERE " + OLD_ROW, tenantOf(id), timeOf(id), id),
                bound(
                        statement.formatted("key_change.events_v2") + " WHERE " + OLD_ROW + " AND day = ? AND part = ?",
                        tenantOf(id),
                        timeOf(id),
                        id,
                        dayOf(id),
                        shardOf(id)));
    }

    private List<BatchableStatement<?>> tenantDeletes(int tenant) {
        return List.of(
                bound("DELETE FROM key_change.events WHERE tenant = ?", tenant),
                bound(
                        "DELETE FROM key_change.events_v2 WHERE tenant = ? AND day IN ? AND part IN ?",
                        tenant,
                        dayOf(0).datesUntil(dayOf(0).plusDays(DAYS)).toList(),
                        List.of(0, 1, 2, 3)));
    }

    private BatchableStatement<?> bound(String cql, Object... values) {
        return session.prepare(cql).bind(values);
    }

    private static int tenantOf(int id) {
        return id % TENANTS;
    }

    private static Instant timeOf(int id) {
        return FIRST.plusSeconds(id * 7_919L % (DAYS * 86_400));
    }

    private static LocalDate dayOf(int id) {
        return LocalDate.ofInstant(timeOf(id), ZoneOffset.UTC);
    }

    private static int shardOf(int id) {
        CRC32 checksum = new CRC32();
        checksum.update(ByteBuffer.allocate(Integer.BYTES).putInt(id).array());
        return (int) (checksum.getValue() % SHARDS);
    }

    /** Each row with its write times, and with its TTL to the nearest few hours. */
    private List<String> contents(String table) {
        return session
                .execute(
                        "SELECT tenant, at, id, note, score, tags, writetime(note), writetime(score), maxwritetime(tags),"
                                + " (ttl(score) + 5000) / 10000 FROM key_change." + table)
                .all()
                .stream()
                .map(Row::getFormattedContents)
                .sorted()
                .toList();
    }
}
