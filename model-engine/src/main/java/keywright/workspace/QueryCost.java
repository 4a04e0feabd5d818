package keywright.workspace;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import keywright.analysis.cost.ReadEstimate;
import keywright.analysis.cost.SavedQuery;
import keywright.engine.plan.Plan;

/**
 * What one of the application's reads or writes asks of the cluster.
 *
 * @param implied whether it is a write that follows from the model's facts, and that no saved query stands for
 * @param partitions those that one run names; empty for a scan, and for a statement that has no plan
 * @param perSecond its own rate, or else the one that follows from the model; empty if neither is known
 * @param operations what one run asks of all replicas together; empty for a read of unknown size
 * @param partitionOwner the entity of which its table has one partition for each instance
 */
public record QueryCost(
        SavedQuery query,
        boolean implied,
        Plan plan,
        Optional<ReadEstimate> estimate,
        OptionalLong partitions,
        OptionalDouble perSecond,
        OptionalDouble operations,
        Optional<String> partitionOwner) {

    /** The replicas' operations a second. */
    public OptionalDouble work() {
        return perSecond.isPresent() && operations.isPresent()
                ? OptionalDouble.of(perSecond.getAsDouble() * operations.getAsDouble())
                : OptionalDouble.empty();
    }
}
