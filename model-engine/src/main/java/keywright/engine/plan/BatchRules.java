package keywright.engine.plan;

import keywright.language.cql.tree.Batch;
import keywright.language.cql.tree.Term;
import keywright.language.cql.tree.Using;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Table;

/** Checks which kinds of write Cassandra allows in one batch. */
final class BatchRules {
    private BatchRules() {}

    static void check(Using using, BatchPlan plan) {
        checkUsing(using, plan);
        for (WritePlan write : plan.writes()) {
            checkCounters(plan, write);
        }
        if (plan.isConditional()) {
            plan.writes().forEach(write -> checkConditional(plan.writes().get(0).table(), write));
        }
    }

    private static void checkUsing(Using using, BatchPlan plan) {
        Term ttl = using.ttl();
        if (ttl != null) {
            throw new Refusal(
                    ErrorCode.INVALID_BATCH,
                    ttl.span(),
                    "A batch has no TTL of its own.",
                    "Put USING TTL on each statement.");
        }
        Term timestamp = using.timestamp();
        if (timestamp == null) {
            return;
        }
        boolean counters = plan.kind() == Batch.Kind.COUNTER
                || plan.writes().stream().anyMatch(write -> write.table().hasCounters());
        if (counters || plan.isConditional()) {
            throw new Refusal(
                    ErrorCode.INVALID_BATCH,
                    timestamp.span(),
                    "A batch with " + (counters ? "counters" : "IF") + " takes no timestamp.",
                    "Remove USING TIMESTAMP.");
        }
        if (plan.writes().stream().anyMatch(write -> write.stamp().timestamp() != null)) {
            throw new Refusal(
                    ErrorCode.INVALID_BATCH,
                    timestamp.span(),
                    "A timestamp can stand on the batch or on its statements, but not on both.",
                    "");
        }
    }

    private static void checkCounters(BatchPlan plan, WritePlan write) {
        boolean counters = write.table().hasCounters();
        if (counters && plan.kind() == Batch.Kind.LOGGED) {
            throw new Refusal(
                    ErrorCode.INVALID_BATCH,
                    write.span(),
                    "A logged batch may be replayed, so it cannot hold the counters of "
                            + write.table().name() + ".",
                    "Use BEGIN COUNTER BATCH.");
        }
        boolean expected = plan.kind() == Batch.Kind.COUNTER
                || plan.writes().get(0).table().hasCounters();
        if (counters != expected) {
            throw new Refusal(
                    ErrorCode.INVALID_BATCH,
                    write.span(),
                    "A batch holds either counter updates or other writes, never both.",
                    "Move the write to " + write.table().name() + " into a batch of its own.");
        }
    }

    private static void checkConditional(Table first, WritePlan write) {
        if (!write.table().id().equals(first.id())) {
            throw new Refusal(
                    ErrorCode.INVALID_BATCH,
                    write.span(),
                    "A batch with IF must stay within one partition of one table, but this writes to both "
                            + first.name() + " and " + write.table().name() + ".",
                    "Run the conditional write first, and the others once it is applied.");
        }
        if (write.partitions().usesIn() || write.rows().usesIn()) {
            throw new Refusal(
                    ErrorCode.INVALID_BATCH,
                    write.span(),
                    "No statement of a batch with IF can use IN.",
                    "Write one statement for each row.");
        }
    }
}
