package keywright.engine.execute;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import keywright.engine.plan.BatchPlan;
import keywright.engine.plan.WritePlan;
import keywright.engine.rows.TableMutation;
import keywright.language.expression.Bindings;
import keywright.language.schema.Table;
import keywright.storage.store.Key;
import keywright.storage.store.Mutation;

/** Carries out one write or one batch: all of it or, if any part is refused, none. */
final class WriteExecutor {
    private final Engine engine;
    private final WriteBudget budget = new WriteBudget();
    private final long timestamp;
    private final long defaultTimestamp;
    private final long now;

    WriteExecutor(Engine engine, RequestOptions options) {
        this.engine = engine;
        timestamp = engine.clock().nextTimestamp();
        now = options.now(engine.clock());
        // A client knows only real time, and its writes must not lose to those made since the clock was advanced.
        OptionalLong ofClient = options.timestamp();
        defaultTimestamp = ofClient.isPresent()
                ? ofClient.getAsLong()
                        + TimeUnit.MICROSECONDS.convert(engine.clock().offset())
                : timestamp;
    }

    Outcome write(WritePlan plan, Bindings bindings) {
        boolean conditional = plan.ifClause() != null;
        BoundWrite write = bind(target(plan, bindings), bindings, conditional ? timestamp : defaultTimestamp);
        List<BoundWrite> writes = List.of(write);
        return conditional ? transact(writes, false) : store(writes, mutations(write), List.of());
    }

    Outcome write(BatchPlan batch, Bindings bindings) {
        long shared = batch.stamp().timestampOr(defaultTimestamp, bindings);
        return write(batch, Collections.nCopies(batch.writes().size(), bindings), shared);
    }

    /** A batch in which each write has values of its own. */
    Outcome write(BatchPlan batch, List<Bindings> bindings) {
        return write(batch, bindings, defaultTimestamp);
    }

    private Outcome write(BatchPlan batch, List<Bindings> bindings, long shared) {
        List<WritePlan> plans = batch.writes();
        if (batch.isConditional()) {
            return transact(
                    IntStream.range(0, plans.size())
                            .mapToObj(i -> bind(target(plans.get(i), bindings.get(i)), bindings.get(i), timestamp))
                            .toList(),
                    true);
        }
        // Cassandra meets a fault in any partition key first, and then those of each statement in turn.
        List<WriteTarget> targets = IntStream.range(0, plans.size())
                .mapToObj(i -> target(plans.get(i), bindings.get(i)))
                .toList();
        List<BoundWrite> writes = new ArrayList<>();
        List<TableMutation> mutations = new ArrayList<>();
        for (int i = 0; i < plans.size(); i++) {
            BoundWrite write = bind(targets.get(i), bindings.get(i), shared);
            writes.add(write);
            mutations.addAll(mutations(write));
        }
        return store(writes, mutations, WriteSizes.checkBatch(batch.kind(), mutations));
    }

    private WriteTarget target(WritePlan plan, Bindings bindings) {
        return WriteTarget.of(plan, bindings, budget);
    }

    private BoundWrite bind(WriteTarget target, Bindings bindings, long unlessGiven) {
        return new BoundWrite(target, bindings, engine.clock(), budget, unlessGiven, now);
    }

    private List<TableMutation> mutations(BoundWrite write) {
        List<TableMutation> mutations = new ArrayList<>(write.partitions().size());
        Table table = write.plan().table();
        for (Key key : write.partitions()) {
            BoundWrite.Stored stored =
                    clustering -> ExistingPartition.of(engine, table, key, now).row(clustering);
            mutations.add(new TableMutation(table, write.mutation(key, stored)));
        }
        return mutations;
    }

    private Outcome transact(List<BoundWrite> writes, boolean isBatch) {
        Table table = writes.get(0).plan().table();
        Key key = LightweightTransaction.partitionOf(writes);
        LightweightTransaction transaction =
                new LightweightTransaction(writes, key, ExistingPartition.of(engine, table, key, now));
        if (!transaction.applies()) {
            return transaction.notApplied(isBatch);
        }
        List<Mutation> parts =
                writes.stream().map(write -> write.mutation(key, transaction)).toList();
        TableMutation whole = new TableMutation(table, new TransactionTimestamps(timestamp).of(parts));
        return LightweightTransaction.applied(
                store(writes, List.of(whole), List.of()).warnings());
    }

    private Outcome store(List<BoundWrite> writes, List<TableMutation> mutations, List<String> batchWarnings) {
        Set<String> warnings = new LinkedHashSet<>(batchWarnings);
        for (TableMutation mutation : mutations) {
            WriteSizes.check(mutation.mutation());
            IndexedValues.check(mutation, warnings::add);
            Table table = mutation.table();
            if (!table.triggers().isEmpty()) {
                warnings.add(
                        "The triggers of " + table.qualifiedName() + " were not run: Keywright runs no user code.");
            }
        }
        writes.forEach(BoundWrite::checkStorable);
        engine.write(mutations);
        SilentDamage.report(writes, mutations, engine, now, warnings);
        return new Outcome.Done(List.copyOf(warnings));
    }
}
