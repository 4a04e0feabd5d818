package keywright.storage.records;

import it.unimi.dsi.fastutil.longs.LongList;
import java.util.List;
import keywright.storage.columns.ValueColumn;

/**
 * Consecutive records of a file that is read a chunk at a time.
 *
 * @param columns those that the file has had so far, as text
 * @param lines the line or row at which each record stands in its file
 */
public record RecordChunk(List<ValueColumn> columns, LongList lines) {
    public int size() {
        return lines.size();
    }
}
