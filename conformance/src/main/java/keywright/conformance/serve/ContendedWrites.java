package keywright.conformance.serve;

import static java.util.Objects.requireNonNull;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.cql.ResultSet;
import com.datastax.oss.driver.api.core.cql.Row;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.LongAdder;
import keywright.conformance.node.CassandraNode;

/** Clients, each with a session of its own, that all raise one number by compare-and-set and one counter. */
final class ContendedWrites {
    /** What the clients were told was applied, and what the tables hold in the end. */
    record Tally(long attempts, long swapsApplied, long numberHeld, long counterHeld) {
        /** Each attempt adds one to the counter. */
        boolean lostNothing() {
            return swapsApplied > 0 && swapsApplied == numberHeld && attempts == counterHeld;
        }
    }

    private final CassandraNode node;
    private final LongAdder attempts = new LongAdder();
    private final LongAdder applied = new LongAdder();

    ContendedWrites(CassandraNode node) {
        this.node = node;
    }

    Tally run(int clients, Duration length) throws InterruptedException, ExecutionException {
        ExecutorService threads = Executors.newFixedThreadPool(clients);
        List<CqlSession> sessions = new ArrayList<>();
        try {
            while (sessions.size() < clients) {
                sessions.add(node.connect());
            }
            CqlSession first = sessions.get(0);
            first.execute(
                    "CREATE KEYSPACE race WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}");
            first.execute("CREATE TABLE race.numbers (id int PRIMARY KEY, n bigint)");
            first.execute("CREATE TABLE race.counters (id int PRIMARY KEY, n counter)");
            first.execute("INSERT INTO race.numbers (id, n) VALUES (1, 0) IF NOT EXISTS");
            Instant end = Instant.now().plus(length);
            List<Callable<Boolean>> racers = sessions.stream()
                    .<Callable<Boolean>>map(session -> () -> race(session, end))
                    .toList();
            for (Future<Boolean> racer : threads.invokeAll(racers)) {
                racer.get();
            }
            return new Tally(attempts.sum(), applied.sum(), held(first, "numbers"), held(first, "counters"));
        } finally {
            threads.shutdown();
            sessions.stream()
                    .map(session -> session.closeAsync().toCompletableFuture())
                    .toList()
                    .forEach(CompletableFuture::join);
        }
    }

    private boolean race(CqlSession session, Instant end) {
        PreparedStatement swap = session.prepare("UPDATE race.numbers SET n = ? WHERE id = 1 IF n = ?");
        PreparedStatement count = session.prepare("UPDATE race.counters SET n = n + 1 WHERE id = 1");
        long seen = 0;
        do {
            ResultSet result = session.execute(swap.bind(seen + 1, seen));
            if (result.wasApplied()) {
                applied.increment();
                seen++;
            } else {
                seen = requireNonNull(result.one()).getLong("n");
            }
            session.execute(count.bind());
            attempts.increment();
        } while (Instant.now().isBefore(end));
        return true;
    }

    private static long held(CqlSession session, String table) {
        Row row =
                session.execute("SELECT n FROM race." + table + " WHERE id = 1").one();
        return requireNonNull(row).getLong(0);
    }
}
