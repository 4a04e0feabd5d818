package keywright.analysis.sstable;

import java.util.Arrays;
import java.util.List;
import keywright.concurrent.Workers;
import keywright.data.dataset.WriteTimes;
import keywright.storage.columns.GroupedRows;

/**
 * What stands of some groups of records, each of which writes one row: in every column, the value that was written
 * last. It goes through the records once for a column, in their order, which is far quicker than group by group.
 *
 * @param inTimeOrder whether no record was written before the one above it
 */
record LatestCells(GroupedRows records, WriteTimes times, boolean inTimeOrder, Workers workers) {
    /** Stands for a record in a group that has none. */
    static final int NONE = -1;

    /** The size of a column's cells in a group's row, given the record that they come from. */
    interface CellSize {
        int bytes(ColumnCells column, int group, int record);
    }

    /** For each group, the record that was written last. */
    int[] latest() {
        int[] latest = noneYet();
        for (int place = 0; place < records.size(); place++) {
            offer(place, latest);
        }
        return latest;
    }

    /**
     * For each group, the bytes of some of its row's columns, and of the note of which are missing.
     *
     * @param all the columns that such a row can have
     * @param positions which of them to count; no row lacks any other
     */
    int[] bytes(List<ColumnCells> all, int[] positions, CellSize size) {
        int[] bytes = new int[records.groupCount()];
        short[] missing = new short[bytes.length];
        short[] lastMissing = new short[bytes.length];
        workers.forEach(positions.length, index -> {
            int[] ofColumn = bytes(all.get(positions[index]), size);
            synchronized (bytes) {
                for (int group = 0; group < bytes.length; group++) {
                    boolean lacking = ofColumn[group] == NONE;
                    bytes[group] += lacking ? 0 : ofColumn[group];
                    missing[group] += (short) (lacking ? 1 : 0);
                    lastMissing[group] = (short) Math.max(lastMissing[group], lacking ? positions[index] : 0);
                }
            }
        });
        for (int group = 0; group < bytes.length; group++) {
            bytes[group] += SSTableFormat.missingColumns(all.size(), missing[group], lastMissing[group]);
        }
        return bytes;
    }

    /** For each group, the bytes of one column, or {@link #NONE} if no record has it. */
    private int[] bytes(ColumnCells column, CellSize size) {
        int[] sources = latestWith(column);
        int[] bytes = new int[sources.length];
        for (int group = 0; group < sources.length; group++) {
            bytes[group] = sources[group] == NONE ? NONE : size.bytes(column, group, sources[group]);
        }
        return bytes;
    }

    private int[] latestWith(ColumnCells column) {
        int[] latest = noneYet();
        for (int place = 0; place < records.size(); place++) {
            if (!column.isMissing(records.row(place))) {
                offer(place, latest);
            }
        }
        return latest;
    }

    private int[] noneYet() {
        int[] latest = new int[records.groupCount()];
        Arrays.fill(latest, NONE);
        return latest;
    }

    /** Of two that were written at one instant, the later in the file wins. */
    private void offer(int place, int[] latest) {
        int group = records.group(place);
        int record = records.row(place);
        if (inTimeOrder || latest[group] == NONE || times.micros(latest[group]) <= times.micros(record)) {
            latest[group] = record;
        }
    }
}
