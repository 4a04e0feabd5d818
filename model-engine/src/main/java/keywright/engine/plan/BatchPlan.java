package keywright.engine.plan;

import java.util.List;
import keywright.language.cql.tree.Batch;
import keywright.language.expression.Marker;

/** Writes that are applied together or not at all. */
public record BatchPlan(Batch.Kind kind, List<WritePlan> writes, UsingClause stamp, List<Marker> markers)
        implements Plan {
    @Override
    public List<String> warnings() {
        return writes.stream()
                .flatMap(write -> write.warnings().stream())
                .distinct()
                .toList();
    }

    /** Whether one of its writes has an IF clause, on which all then depend. */
    public boolean isConditional() {
        return writes.stream().anyMatch(write -> write.ifClause() != null);
    }
}
