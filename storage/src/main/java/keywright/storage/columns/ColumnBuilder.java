package keywright.storage.columns;

import static keywright.storage.columns.ValueColumn.UNSET;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes a column of batches of values. It gives equal values one code, unless they turn out to be short and nearly all
 * different, as ids and times are: looking those up would save no memory, and most are converted to another type, and
 * coded then. For one thread at a time.
 */
public final class ColumnBuilder {
    /** How many values are seen before the column's cardinality is estimated. */
    private static final int TELLING = 1 << 15;

    private static final int SHORT = 40;

    private final Dictionary.Builder values = new Dictionary.Builder();
    private final List<int[]> runs = new ArrayList<>();
    private @Nullable DistinctValues distinct = new DistinctValues(values);
    private long added;

    /**
     * Empties a batch into the column.
     *
     * @param expectedRows about how many the column will have in the end
     */
    public void add(ValueBatch batch, int rows, long expectedRows) {
        boolean wasTelling = added >= TELLING;
        added += batch.size();
        runs.add(batch.drain(distinct == null ? values::addAll : distinct::codesOf, rows));
        if (!wasTelling && added >= TELLING && isNearlyUnique(expectedRows)) {
            distinct = null;
        }
    }

    /** Among n values drawn from d, about n²/2d repeat. Nearly unique here means that d is over half of the rows. */
    private boolean isNearlyUnique(long expectedRows) {
        long repeats = added - values.size();
        return expectedRows > 2 * added
                && values.bytes() <= (long) SHORT * values.size()
                && (double) repeats * expectedRows < (double) added * added;
    }

    /** About how much memory the values take, without their codes. */
    public long footprint() {
        return values.bytes() + (long) values.size() * Integer.BYTES + (distinct == null ? 0 : distinct.footprint());
    }

    /** The finished column. If it has fewer rows than those given, the missing ones come first, and are unset. */
    public ValueColumn build(int rows) {
        int[] codes = new int[rows];
        int start = rows;
        while (!runs.isEmpty()) {
            int[] run = runs.remove(runs.size() - 1);
            start -= run.length;
            System.arraycopy(run, 0, codes, start, run.length);
        }
        Arrays.fill(codes, 0, start, UNSET);
        return distinct == null ? new ValueColumn(codes, values.build()) : new CodedColumn(codes, values.build());
    }
}
