package keywright.plan;

import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import keywright.cql.tree.Operator;
import keywright.diagnostics.Diagnostic;
import keywright.diagnostics.Refusal;
import keywright.expression.Bindings;
import keywright.expression.Value;
import keywright.expression.function.Moment;
import keywright.rows.RowLayout;
import keywright.schema.Schema;
import keywright.schema.Table;
import keywright.storage.store.Key;

/** Finds, without data, the refusals that Cassandra makes only as it runs a statement. */
final class Rehearsal {
    /** Which instant now() gives cannot change a verdict. */
    private final Bindings none = new Bindings(Map.of(), new Moment(InstantSource.fixed(Instant.EPOCH)));

    private final boolean hasUserFunctions;

    Rehearsal(Schema schema) {
        hasUserFunctions = schema.keyspaces().stream()
                .anyMatch(keyspace -> !keyspace.routines().isEmpty());
    }

    void of(Plan plan) {
        try {
            if (plan instanceof ReadPlan read) {
                rehearse(read);
            } else if (plan instanceof WritePlan write) {
                rehearse(write);
            } else if (plan instanceof BatchPlan batch) {
                batch.writes().forEach(this::rehearse);
                if (batch.isConditional()) {
                    rehearseTransaction(batch.writes().stream()
                            .filter(write -> write.markers().isEmpty())
                            .toList());
                }
            }
        } catch (Refusal refusal) {
            // A user's function fails here because it is never run, which says nothing of what Cassandra would do.
            if (!hasUserFunctions || refusal.diagnostic().kind() != Diagnostic.Kind.FAILED) {
                throw refusal;
            }
        }
    }

    private void rehearse(ReadPlan read) {
        read.checkPageable();
        read.limit().evaluate(none);
        read.perPartitionLimit().evaluate(none);
        if (read.markers().isEmpty()) {
            rehearseKeys(read.table(), read.partitions(), read.rows());
            read.tests().filter(test -> test.operator() != Operator.IN).forEach(test -> test.values(none));
        }
    }

    private void rehearse(WritePlan write) {
        write.checkReach();
        write.stamp().timestampOr(0, none);
        write.stamp().timeToLive(write.table(), none);
        if (!write.markers().isEmpty()) {
            return;
        }
        rehearseKeys(write.table(), write.partitions(), write.rows());
        for (Change change : write.changes()) {
            Value value = change.value();
            if (value != null && !value.isUnset(none)) {
                value.evaluate(none);
            }
        }
    }

    private void rehearseTransaction(List<WritePlan> writes) {
        List<Key> first = List.of();
        Map<List<Key>, Guard.Kind> demands = new HashMap<>();
        for (WritePlan write : writes) {
            RowLayout layout = RowLayout.of(write.table());
            List<Key> partitions = write.partitions().keys(layout, none);
            first = first.isEmpty() ? partitions : first;
            write.checkOnePartition(partitions, first);
            Guard guard = write.guard();
            if (guard != null) {
                boolean onRow = write.namesRows() && (guard.kind() != Guard.Kind.CONDITIONS || guard.tests(false));
                List<Key> row = onRow ? write.rows().keys(layout, none) : List.of();
                guard.checkBeside(demands.computeIfAbsent(row, unused -> guard.kind()));
            }
        }
    }

    private void rehearseKeys(Table table, PartitionChoice partitions, RowChoice rows) {
        partitions.range(none);
        List<Key> keys = partitions.isNamed() ? partitions.keys(RowLayout.of(table), none) : List.of();
        partitions.checkNotEmpty(keys);
        Combinations.checkProduct(keys.size(), rows.slices(table, none).size());
    }
}
