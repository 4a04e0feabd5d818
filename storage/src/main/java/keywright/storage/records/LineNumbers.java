package keywright.storage.records;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;

/** The line on which each record starts. It keeps only the records that do not follow on the line after the last. */
public final class LineNumbers {
    private final IntArrayList records = new IntArrayList();
    private final LongArrayList offsets = new LongArrayList();

    LineNumbers() {}

    void add(int record, long line) {
        if (offsets.isEmpty() || offsets.getLong(offsets.size() - 1) != line - record) {
            records.add(record);
            offsets.add(line - record);
        }
    }

    /** The line, from 1, of a record, from 0. */
    public long of(int record) {
        int found = Arrays.binarySearch(records.elements(), 0, records.size(), record);
        return record + offsets.getLong(found >= 0 ? found : -found - 2);
    }
}
