package keywright.execute;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import keywright.expression.Bindings;
import keywright.plan.BatchPlan;
import keywright.plan.WritePlan;
import keywright.rows.TableMutation;
import keywright.schema.Table;
import keywright.storage.store.Key;
import keywright.storage.store.Mutation;

/** Carries out one write or one batch: all of it or, if any part is refused, none. */
final class Writer {
    private final Engine engine;
    private final Bindings bindings;
    private final WriteBudget budget = new WriteBudget();
    private final long timestamp;
    private final long now;

    Writer(Engine engine, Bindings bindings) {
        this.engine = engine;
        this.bindings = bindings;
        timestamp = engine.clock().nextTimestamp();
        now = engine.clock().seconds();
    }

    Outcome write(WritePlan plan) {
        Write write = bind(target(plan), timestamp);
        List<Write> writes = List.of(write);
        return plan.guard() == null ? store(writes, mutations(write), List.of()) : transact(writes, false);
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
        // Cassandra meets a fault in any partition key first, and then those of each statement in turn.
        List<WriteTarget> targets = batch.writes().stream().map(this::target).toList();
        List<Write> writes = new ArrayList<>();
        List<TableMutation> mutations = new ArrayList<>();
        for (WriteTarget target : targets) {
            Write write = bind(target, shared);
            writes.add(write);
            mutations.addAll(mutations(write));
        }
        return store(writes, mutations, WriteSizes.checkBatch(batch.kind(), mutations));
    }

    private WriteTarget target(WritePlan plan) {
        return WriteTarget.of(plan, bindings, budget);
    }

    private Write bind(WriteTarget target, long defaultTimestamp) {
        return new Write(target, bindings, engine.clock(), budget, defaultTimestamp, now);
    }

    private List<TableMutation> mutations(Write write) {
        List<TableMutation> mutations = new ArrayList<>(write.partitions().size());
        Table table = write.plan().table();
        for (Key key : write.partitions()) {
            Write.Stored stored =
                    clustering -> StoredPartition.of(engine, table, key, now).row(clustering);
            mutations.add(new TableMutation(table, write.mutation(key, stored)));
        }
        return mutations;
    }

    private Outcome transact(List<Write> writes, boolean isBatch) {
        Table table = writes.get(0).plan().table();
        Key key = Transaction.partitionOf(writes);
        Transaction transaction = new Transaction(writes, key, StoredPartition.of(engine, table, key, now));
        if (!transaction.applies()) {
            return transaction.notApplied(isBatch);
        }
        List<Mutation> parts =
                writes.stream().map(write -> write.mutation(key, transaction)).toList();
        TableMutation whole = new TableMutation(table, new Restamping(timestamp).of(parts));
        return Transaction.applied(store(writes, List.of(whole), List.of()).warnings());
    }

    private Outcome store(List<Write> writes, List<TableMutation> mutations, List<String> batchWarnings) {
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
        writes.forEach(Write::checkStorable);
        engine.write(mutations);
        return new Outcome.Done(List.copyOf(warnings));
    }
}
