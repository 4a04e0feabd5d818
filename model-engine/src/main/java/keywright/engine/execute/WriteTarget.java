package keywright.engine.execute;

import java.util.List;
import keywright.engine.plan.WritePlan;
import keywright.engine.rows.RowLayout;
import keywright.language.expression.Bindings;
import keywright.storage.store.Key;

/** A write plan and the partitions that it names, which a batch needs of all its statements before it binds any further. */
record WriteTarget(WritePlan plan, RowLayout layout, List<Key> partitions) {
    /** Spends the first row of each partition. */
    static WriteTarget of(WritePlan plan, Bindings bindings, WriteBudget budget) {
        RowLayout layout = RowLayout.of(plan.table());
        List<Key> partitions = plan.partitions().keys(layout, bindings);
        plan.partitions().checkNotEmpty(partitions);
        budget.spend(Math.max(1, partitions.size()));
        return new WriteTarget(plan, layout, partitions);
    }
}
