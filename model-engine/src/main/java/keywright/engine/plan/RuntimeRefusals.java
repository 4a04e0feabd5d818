package keywright.engine.plan;

import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import keywright.engine.rows.RowLayout;
import keywright.language.cql.tree.Operator;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.Refusal;
import keywright.language.expression.Bindings;
import keywright.language.expression.CompiledTerm;
import keywright.language.expression.function.FunctionContext;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.storage.store.Key;

/** Finds, without data, the refusals that Cassandra makes only as it runs a statement. */
final class RuntimeRefusals {
    /** The value of now() never decides whether a statement is refused. */
    private final Bindings none = new Bindings(Map.of(), new FunctionContext(InstantSource.fixed(Instant.EPOCH)));

    private final boolean hasUserFunctions;

    RuntimeRefusals(Schema schema) {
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
        for (ColumnOperation change : write.changes()) {
            CompiledTerm value = change.value();
            if (value != null && !value.isUnset(none)) {
                value.evaluate(none);
            }
        }
    }

    private void rehearseTransaction(List<WritePlan> writes) {
        List<Key> first = List.of();
        Map<List<Key>, IfClause.Kind> demands = new HashMap<>();
        for (WritePlan write : writes) {
            RowLayout layout = RowLayout.of(write.table());
            List<Key> partitions = write.partitions().keys(layout, none);
            first = first.isEmpty() ? partitions : first;
            write.checkOnePartition(partitions, first);
            IfClause ifClause = write.ifClause();
            if (ifClause != null) {
                boolean onRow =
                        write.namesRows() && (ifClause.kind() != IfClause.Kind.CONDITIONS || ifClause.tests(false));
                List<Key> row = onRow ? write.rows().keys(layout, none) : List.of();
                ifClause.checkBeside(demands.computeIfAbsent(row, unused -> ifClause.kind()));
            }
        }
    }

    private void rehearseKeys(Table table, PartitionKeyRestrictions partitions, ClusteringRestrictions rows) {
        partitions.range(none);
        List<Key> keys = partitions.isNamed() ? partitions.keys(RowLayout.of(table), none) : List.of();
        partitions.checkNotEmpty(keys);
        KeyCombinations.checkProduct(keys.size(), rows.slices(table, none).size());
    }
}
