package keywright.analysis.sstable;

import java.util.List;
import keywright.concurrent.Workers;
import keywright.data.dataset.WriteTimes;
import keywright.storage.columns.GroupedRows;

/** What stands of some groups of records, each of which writes one row: in every column, the value that was written last. */
final class LatestCells {
    /** Stands for the bytes of a column that no record of a group has. */
    private static final int MISSING = -1;

    private final GroupedRows records;
    private final WriteTimes times;
    private final Workers workers;
    private final int[] latest;

    LatestCells(GroupedRows records, WriteTimes times, Workers workers) {
        this.records = records;
        this.times = times;
        this.workers = workers;
        latest = LatestRecords.of(records, times);
    }

    /** The size of a column's cells in a group's row, given the record that they come from. */
    interface CellSize {
        int bytes(ColumnCells column, int group, int record);
    }

    /** For each group, the record that was written last, or {@link LatestRecords#NONE}. Not a copy. */
    int[] latest() {
        return latest;
    }

    /**
     * For each group, the bytes of some of its row's columns, and of the note of which are missing.
     *
     * @param all the columns that such a row can have
     * @param positions which of them to count; no row lacks any other
     */
    int[] bytes(List<ColumnCells> all, int[] positions, CellSize size) {
        int[] bytes = new int[latest.length];
        short[] missing = new short[bytes.length];
        short[] lastMissing = new short[bytes.length];
        workers.forEach(positions.length, index -> {
            int[] ofColumn = bytes(all.get(positions[index]), size);
            synchronized (bytes) {
                for (int group = 0; group < bytes.length; group++) {
                    boolean lacking = ofColumn[group] == MISSING;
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

    /** For each group, the bytes of one column, or {@link #MISSING}. */
    private int[] bytes(ColumnCells column, CellSize size) {
        int[] sources = LatestRecords.having(column, records, times, latest);
        int[] bytes = new int[sources.length];
        for (int group = 0; group < sources.length; group++) {
            bytes[group] = sources[group] == LatestRecords.NONE ? MISSING : size.bytes(column, group, sources[group]);
        }
        return bytes;
    }
}
