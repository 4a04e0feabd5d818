package keywright.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import keywright.analysis.capacity.Capacity;
import keywright.design.project.Edit;
import keywright.design.trial.WhatIf;

/**
 * A design's capacity, and that of a what-if or of another design at the same horizon.
 *
 * @param tried empty if nothing is tried
 */
public record CapacityComparison(Capacity today, Optional<Capacity> tried) {
    /** If another design is named, the what-if is tried on that one. */
    public static CapacityComparison of(Snapshot snapshot, WhatIf whatIf, Optional<Path> other, Resources resources) {
        Capacity today = CapacityPlanner.of(snapshot);
        Edit change = whatIf.at(today.horizon());
        if (other.isEmpty()) {
            return new CapacityComparison(
                    today,
                    whatIf.equals(WhatIf.NOTHING)
                            ? Optional.empty()
                            : Optional.of(CapacityPlanner.of(snapshot.after(change))));
        }
        try (DesignInputs design = DesignInputs.read(List.of(other.get()), resources)) {
            return new CapacityComparison(
                    today, Optional.of(CapacityPlanner.of(design.imported().after(change))));
        }
    }

    /** What is tried, and otherwise today's design. */
    public Capacity shown() {
        return tried.orElse(today);
    }

    /** Today's design, if another stands beside it. */
    public Optional<Capacity> baseline() {
        return tried.map(any -> today);
    }
}
