package keywright.conformance.benchmark;

import static keywright.conformance.benchmark.TimedTable.ROWS_PER_PARTITION;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.AsyncResultSet;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import keywright.engine.execute.Engine;
import keywright.engine.execute.Outcome;
import keywright.engine.execute.Session;
import keywright.language.cql.Cql;
import keywright.language.cql.tree.Statement;
import keywright.language.types.Values;
import keywright.storage.Bytes;

/** Single-row writes and whole-partition reads with bound values, in operations a second. Every answer is checked. */
public final class Throughput {
    private static final int ROUNDS = 3;
    private static final int IN_FLIGHT = 64;

    private final CqlSession node;
    private final Session embedded = Engine.inMemory(InstantSource.system()).newSession();
    private final int rows;
    private final int partitions;

    public Throughput(CqlSession node, int rows) {
        this.node = node;
        this.partitions = Math.max(1, rows / ROWS_PER_PARTITION);
        this.rows = partitions * ROWS_PER_PARTITION;
    }

    /** The lines of a table. */
    public List<String> measure() {
        TimedTable.SCHEMA.forEach(statement -> embedded.execute(Cql.parseOne(statement)));
        TimedTable.SCHEMA.forEach(node::execute);
        try {
            return List.of(
                    "Operations a second, median of " + ROUNDS + " rounds after one to warm up. Cassandra's include its"
                            + " protocol and driver.",
                    "| | Keywright, one thread | Cassandra, one at a time | Cassandra, " + IN_FLIGHT + " in flight |",
                    "| --- | --- | --- | --- |",
                    writes(),
                    reads());
        } finally {
            node.execute("DROP KEYSPACE " + TimedTable.KEYSPACE);
        }
    }

    private String writes() {
        String cql = TimedTable.INSERT + "(?, ?, ?)";
        Statement parsed = Cql.parseOne(cql).statement();
        PreparedStatement prepared = node.prepare(cql);
        return compare(
                "Single-row write",
                rows,
                0,
                row -> embedded.execute(
                        parsed,
                        Map.of(
                                0, Values.ofInt(TimedTable.sensor(row, rows)),
                                1, Values.ofInt(row),
                                2, Bytes.utf8(TimedTable.note(row)))),
                row -> node.executeAsync(prepared.bind(TimedTable.sensor(row, rows), row, TimedTable.note(row))));
    }

    private String reads() {
        Statement parsed = Cql.parseOne(TimedTable.SELECT).statement();
        PreparedStatement prepared = node.prepare(TimedTable.SELECT);
        return compare(
                "Read of a partition of " + ROWS_PER_PARTITION + " rows",
                rows / 2,
                ROWS_PER_PARTITION,
                read -> embedded.execute(parsed, Map.of(0, Values.ofInt(read % partitions))),
                read -> node.executeAsync(prepared.bind(read % partitions)));
    }

    private static String compare(
            String label,
            int count,
            int rowsEach,
            IntFunction<Outcome> onKeywright,
            IntFunction<CompletionStage<AsyncResultSet>> onNode) {
        double ours = rate(
                count,
                () -> IntStream.range(0, count).forEach(index -> check(rowsOf(onKeywright.apply(index)), rowsEach)));
        IntFunction<CompletionStage<Void>> checked =
                index -> onNode.apply(index).thenAccept(result -> check(result.remaining(), rowsEach));
        double concurrent = rate(count, () -> inChains(IN_FLIGHT, count, checked));
        double serial = rate(count, () -> inChains(1, count, checked));
        return String.format(
                Locale.ROOT,
                "| %s | %,.0f | %,.0f (Keywright: %.1f times) | %,.0f (%.1f times) |",
                label,
                ours,
                serial,
                ours / serial,
                concurrent,
                ours / concurrent);
    }

    private static int rowsOf(Outcome outcome) {
        if (outcome instanceof Outcome.Refused refused) {
            throw new IllegalStateException(refused.diagnostic().message());
        }
        return outcome instanceof Outcome.Rows result ? result.rows().size() : 0;
    }

    private static void check(int rows, int expected) {
        if (rows != expected) {
            throw new IllegalStateException("An answer has " + rows + " rows, not " + expected + ".");
        }
    }

    /** In each chain, the answer to one request sends the next, with no other thread to wake. */
    private static void inChains(int chains, int count, IntFunction<CompletionStage<Void>> operation) {
        CompletableFuture<Void> start = new CompletableFuture<>();
        CompletableFuture<?>[] ends = new CompletableFuture<?>[chains];
        Arrays.fill(ends, start);
        for (int index = 0; index < count; index++) {
            int next = index;
            ends[index % chains] = ends[index % chains].thenCompose(previous -> operation.apply(next));
        }
        start.complete(null);
        CompletableFuture.allOf(ends).join();
    }

    private static double rate(int count, Runnable round) {
        round.run();
        double[] rates = new double[ROUNDS];
        for (int index = 0; index < ROUNDS; index++) {
            long start = System.nanoTime();
            round.run();
            rates[index] = count * 1e9 / (System.nanoTime() - start);
        }
        Arrays.sort(rates);
        return rates[ROUNDS / 2];
    }
}
