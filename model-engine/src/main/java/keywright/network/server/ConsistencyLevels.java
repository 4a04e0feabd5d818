package keywright.network.server;

import com.datastax.oss.driver.api.core.DefaultConsistencyLevel;
import keywright.data.model.Consistency;
import keywright.engine.plan.BatchPlan;
import keywright.engine.plan.Plan;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.WritePlan;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.network.server.wire.ProtocolViolation;

/** The levels of a request. The one node stands for all of a keyspace's replicas. */
record ConsistencyLevels(Consistency level, Consistency serial) {
    /** Takes the protocol's codes. */
    static ConsistencyLevels of(int level, int serial) {
        return new ConsistencyLevels(named(level), named(serial));
    }

    private static Consistency named(int code) {
        try {
            return Consistency.valueOf(DefaultConsistencyLevel.fromCode(code).name());
        } catch (IllegalArgumentException unknown) {
            throw new ProtocolViolation("No consistency level has the code " + code + ".");
        }
    }

    /** How many replicas TWO and THREE ask for. Other levels ask for no more than there are, and give 0. */
    static int replicasNamedBy(int code) {
        return replicasNamedBy(named(code));
    }

    private static int replicasNamedBy(Consistency level) {
        return switch (level) {
            case TWO -> 2;
            case THREE -> 3;
            default -> 0;
        };
    }

    /** Throws a {@link Refusal} where Cassandra would, with every node up. */
    void check(Plan plan, Schema schema) {
        checkSuits(plan);
        for (Table table : plan.tables()) {
            schema.keyspace(table.keyspace()).ifPresent(this::checkReplicas);
        }
    }

    private void checkReplicas(Keyspace keyspace) {
        int needed = replicasNamedBy(level);
        if (needed > 0
                && needed
                        > keyspace.replication().factors().values().stream()
                                .mapToLong(Integer::longValue)
                                .sum()) {
            throw new Refusal(
                    ErrorCode.UNAVAILABLE,
                    "The keyspace " + keyspace.name() + " has too few replicas for " + level + ".",
                    "");
        }
    }

    private void checkSuits(Plan plan) {
        if (plan instanceof ReadPlan) {
            refuseIf(level == Consistency.ANY, "ANY is a level for writes only.");
        } else if (plan instanceof BatchPlan batch) {
            batch.writes().forEach(this::checkSuits);
        } else if (plan instanceof WritePlan write) {
            refuseIf(isSerial(level), level + " is a level for reads, or the serial level of a write with IF.");
            refuseIf(level == Consistency.ANY && write.table().hasCounters(), "Counters cannot be written at ANY.");
            refuseIf(write.ifClause() != null && !isSerial(serial), "The serial level is SERIAL or LOCAL_SERIAL.");
        }
    }

    private static boolean isSerial(Consistency level) {
        return level == Consistency.SERIAL || level == Consistency.LOCAL_SERIAL;
    }

    private static void refuseIf(boolean broken, String problem) {
        if (broken) {
            throw new Refusal(ErrorCode.INVALID_CONSISTENCY, problem, "");
        }
    }
}
