package keywright.engine.execute;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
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
    private final Bindings bindings;
    private final WriteBudget budget = new WriteBudget();
    private final long timestamp;
    private final long now;

    WriteExecutor(Engine engine, Bindings bindings) {
        this.engine = engine;
        this.bindings = bindings;
        timestamp = engine.clock().nextTimestamp();
        now = engine.clock().seconds();
    }

    Outcome write(WritePlan plan) {
        BoundWrite write = bind(target(plan), timestamp);
        List<BoundWrite> writes = List.of(write);
        return plan.ifClause() == null ? store(writes, mutations(write), List.of()) : transact(writes, false);
    }

    Outcome write(BatchPlan batch) {
        long shared = batch.stamp().timestampOr(timestamp, bindings);
        if (batch.isConditional()) {
            return transact(
                    batch.writes().stream()
                            .map(plan -> bind(target(plan), shared))
                            .toList(),
                    true);
        }
        // Cassandra checks the partition keys of all statements first, and then the rest of each statement in turn.
        List<WriteTarget> targets = batch.writes().stream().map(this::target).toList();
        List<BoundWrite> writes = new ArrayList<>();
        List<TableMutation> mutations = new ArrayList<>();
        for (WriteTarget target : targets) {
            BoundWrite write = bind(target, shared);
            writes.add(write);
            mutations.addAll(mutations(write));
        }
        return store(writes, mutations, WriteSizes.checkBatch(batch.kind(), mutations));
    }

    private WriteTarget target(WritePlan plan) {
        return WriteTarget.of(plan, bindings, budget);
    }

    private BoundWrite bind(WriteTarget target, long defaultTimestamp) {
        return new BoundWrite(target, bindings, engine.clock(), budget, defaultTimestamp, now);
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
        return new Outcome.Done(List.copyOf(warnings));
    }
}
