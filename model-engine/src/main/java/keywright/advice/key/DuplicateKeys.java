package keywright.advice.key;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import keywright.concurrent.Cancellation;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.Groups;

/** The records that agree in the columns of a key so far, and would overwrite each other. */
final class DuplicateKeys {
    private final IntArrayList records = new IntArrayList();
    private final int[] groupOfRecord;
    private double pairs;

    DuplicateKeys(Groups groups) {
        groupOfRecord = groups.ids();
        int[] starts = new int[groups.count() + 1];
        int[] gathered = groups.gather(starts);
        for (int group = 0; group < groups.count(); group++) {
            int size = starts[group + 1] - starts[group];
            if (size > 1) {
                records.addElements(records.size(), gathered, starts[group], size);
                pairs += size * (size - 1.0) / 2;
            }
        }
    }

    boolean exist() {
        return !records.isEmpty();
    }

    /** How many pairs of records are tied. */
    double pairs() {
        return pairs;
    }

    /**
     * Whether some more columns tell all of them apart. It stops at the first pair that they do not, so a wrong choice
     * costs little. Records are compared by a hash of 64 bits, which can only err towards no.
     */
    boolean areBrokenBy(List<CodedColumn> columns) {
        Cancellation.check();
        LongSet seen = new LongOpenHashSet();
        int group = -1;
        for (int place = 0; place < records.size(); place++) {
            int record = records.getInt(place);
            if (groupOfRecord[record] != group) {
                group = groupOfRecord[record];
                seen = new LongOpenHashSet();
            }
            long hash = 0;
            for (CodedColumn column : columns) {
                hash = HashCommon.murmurHash3(hash + 1) + column.code(record);
            }
            if (!seen.add(hash)) {
                return false;
            }
        }
        return true;
    }
}
