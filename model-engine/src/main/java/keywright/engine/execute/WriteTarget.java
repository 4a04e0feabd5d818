package keywright.engine.execute;

import java.util.List;
import keywright.engine.plan.WritePlan;
import keywright.engine.rows.RowLayout;
import keywright.language.expression.Bindings;
import keywright.storage.store.Key;

/**
 * A write plan and its partition keys. A batch resolves these for all its statements before it binds their other
 * values.
 */
record WriteTarget(WritePlan plan, RowLayout layout, List<Key> partitions) {
    /** Resolves the partition keys, and charges the budget one row for each. */
    static WriteTarget of(WritePlan plan, Bindings bindings, WriteBudget budget) {
        RowLayout layout = RowLayout.of(plan.table());
        List<Key> partitions = plan.partitions().keys(layout, bindings);
        plan.partitions().checkNotEmpty(partitions);
        budget.spend(Math.max(1, partitions.size()));
        return new WriteTarget(plan, layout, partitions);
    }
}
