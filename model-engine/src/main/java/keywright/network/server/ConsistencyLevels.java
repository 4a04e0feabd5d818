package keywright.network.server;

import com.datastax.oss.driver.api.core.DefaultConsistencyLevel;
import keywright.data.model.Consistency;
import keywright.engine.plan.BatchPlan;
import keywright.engine.plan.Plan;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.WritePlan;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.network.server.wire.ProtocolViolation;

/** The levels of a request. One node meets any of them, whatever the replication, but some suit only some statements. */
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

    /** Throws a {@link Refusal} where Cassandra would. */
    void check(Plan plan) {
        if (plan instanceof ReadPlan) {
            refuseIf(level == Consistency.ANY, "ANY is a level for writes only.");
        } else if (plan instanceof BatchPlan batch) {
            batch.writes().forEach(this::check);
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
