package keywright.engine.execute;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import keywright.engine.plan.BatchPlan;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.WritePlan;
import keywright.engine.rows.TableMutation;
import keywright.language.diagnostics.Span;
import keywright.language.expression.Bindings;
import keywright.language.expression.function.FunctionContext;
import keywright.storage.store.Key;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.Row;

/**
 * Measures a plan without bind markers, apart from any engine and with no effect. It throws a {@link Refusal} where a run
 * would be refused for its values.
 */
public final class DryRun {
    private DryRun() {}

    /** The cost of reading to the end with paging off, however many tombstones that meets. The time is in seconds. */
    public static ReadCost of(ReadPlan plan, PartitionSource rows, long now) {
        ReadCommand lookup = new ReadCommand(plan, unbound(clockAt(now)), now);
        return new ResultPager(lookup, rows, new ReadCounters(lookup, false), 0, Span.NONE).drain();
    }

    /** The size that Cassandra holds against its limits on batches, if the rows that the batch changes are empty. */
    public static long bytes(BatchPlan batch, long now) {
        EngineClock clock = clockAt(now);
        long timestamp = clock.nextTimestamp();
        WriteBudget budget = new WriteBudget();
        List<TableMutation> mutations = new ArrayList<>();
        for (WritePlan plan : batch.writes()) {
            Bindings none = unbound(clock);
            BoundWrite write = new BoundWrite(WriteTarget.of(plan, none, budget), none, clock, budget, timestamp, now);
            for (Key key : write.partitions()) {
                mutations.add(new TableMutation(plan.table(), write.mutation(key, clustering -> Row.EMPTY)));
            }
        }
        return WriteSizes.ofBatch(mutations);
    }

    private static EngineClock clockAt(long now) {
        return new EngineClock(InstantSource.fixed(Instant.ofEpochSecond(now)), Duration.ZERO);
    }

    private static Bindings unbound(EngineClock clock) {
        return new Bindings(Map.of(), new FunctionContext(clock));
    }
}
