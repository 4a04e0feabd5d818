package keywright.engine.execute;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import keywright.concurrent.Cancellation;
import keywright.storage.store.GcGrace;
import keywright.storage.store.Partition;
import keywright.storage.store.Row;
import keywright.storage.store.Slice;
import keywright.storage.store.Unfiltered;
import org.jspecify.annotations.Nullable;

/** The rows and markers of some slices of a partition, in the order of reading. */
final class SliceIterator {
    private final Partition partition;
    private final List<Slice> slices;
    private final boolean reversed;
    private final GcGrace grace;
    private int slicesBegun;
    private Iterator<Unfiltered> current = Collections.emptyIterator();

    /** The slices are in stored order. */
    SliceIterator(Partition partition, List<Slice> slices, boolean reversed, GcGrace grace) {
        this.partition = partition;
        this.slices = slices;
        this.reversed = reversed;
        this.grace = grace;
    }

    /** Null at the end. */
    @Nullable
    Unfiltered next() {
        Cancellation.check();
        while (!current.hasNext()) {
            if (slicesBegun == slices.size()) {
                return null;
            }
            Slice slice = slices.get(reversed ? slices.size() - 1 - slicesBegun : slicesBegun);
            slicesBegun++;
            current = partition.read(slice, reversed, grace);
        }
        return current.next();
    }

    /** Null when no live row is left. */
    @Nullable
    Row nextLiveRow() {
        for (Unfiltered entry = next(); entry != null; entry = next()) {
            if (entry instanceof Row row && row.isLive(grace.now())) {
                return row;
            }
        }
        return null;
    }
}
