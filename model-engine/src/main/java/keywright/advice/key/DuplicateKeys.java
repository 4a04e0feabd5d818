package keywright.advice.key;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import keywright.concurrent.Cancellation;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.GroupedRows;

/** The records that agree in the columns of a key so far, and would overwrite each other. */
final class DuplicateKeys {
    private final GroupedRows rows;

    /** The places in {@link #rows} of the tied records, group by group. */
    private final IntArrayList places = new IntArrayList();

    private double pairs;

    /** Takes at least the records that are tied. */
    DuplicateKeys(GroupedRows rows) {
        this.rows = rows;
        int[] starts = new int[rows.groupCount() + 1];
        int[] gathered = rows.gather(starts);
        for (int group = 0; group < rows.groupCount(); group++) {
            int size = starts[group + 1] - starts[group];
            if (size > 1) {
                places.addElements(places.size(), gathered, starts[group], size);
                pairs += size * (size - 1.0) / 2;
            }
        }
    }

    boolean exist() {
        return !places.isEmpty();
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
        for (int at = 0; at < places.size(); at++) {
            int place = places.getInt(at);
            if (rows.group(place) != group) {
                group = rows.group(place);
                seen = new LongOpenHashSet();
            }
            long hash = 0;
            for (CodedColumn column : columns) {
                hash = HashCommon.murmurHash3(hash + 1) + column.code(rows.row(place));
            }
            if (!seen.add(hash)) {
                return false;
            }
        }
        return true;
    }
}
