package keywright.engine.execute;

import java.util.List;
import keywright.engine.rows.TableMutation;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.storage.columns.MemoryBudget;

/** Refuses writes once the heap is nearly full, where the JVM would otherwise collect garbage for minutes. */
final class RowMemory {
    /** A write is taken to need more than it does, which only makes the heap be looked at sooner. */
    private static final int HEAP_BYTES_PER_BYTE = 10;

    private final MemoryBudget budget = new MemoryBudget();
    private long held;

    void reserve(List<TableMutation> mutations) {
        long size = WriteSizes.of(mutations);
        if (!budget.allows(held, size)) {
            throw new Refusal(
                    ErrorCode.OUT_OF_MEMORY,
                    "Written rows are held in memory, and they have filled the " + budget.heap()
                            + " that Keywright may use.",
                    "Allow it more, TRUNCATE a table, or load the rows as a dataset, which takes far less.");
        }
        held += size * HEAP_BYTES_PER_BYTE;
    }
}
