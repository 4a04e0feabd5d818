package keywright.analysis.sstable;

import java.util.Arrays;
import java.util.List;
import keywright.concurrent.Workers;

/**
 * What each record would take if none of its columns were in the key. It does not depend on the key, so that it is
 * worked out once; a key then takes its own columns away. Columns of one size throughout are left out, so that adding a
 * bucket or a shard to a table changes nothing here.
 */
public final class RowTotals {
    private final int[] bytes;
    private final short[] missing;
    private final short[] lastMissing;

    /** The columns are in {@link SSTableFormat#COLUMN_ORDER}. A row of counters has no times of its own. */
    RowTotals(List<ColumnCells> columns, TimestampSizes stamps, int rows, Workers workers) {
        List<ColumnCells> gappy = columns.stream().filter(ColumnCells::hasGaps).toList();
        boolean counters = columns.stream().anyMatch(ColumnCells::isCounter);
        bytes = new int[rows];
        missing = new short[gappy.isEmpty() ? 0 : rows];
        lastMissing = new short[missing.length];
        workers.forEachChunk(rows, (from, to) -> {
            for (int row = from; !counters && row < to; row++) {
                bytes[row] = stamps.liveness(row);
            }
            columns.forEach(column -> column.addBytes(bytes, from, to));
            if (!gappy.isEmpty()) {
                noteGaps(gappy, from, to);
            }
        });
    }

    /** Starts from all columns missing, so that it visits only the values that are there. */
    private void noteGaps(List<ColumnCells> gappy, int from, int to) {
        Arrays.fill(missing, from, to, (short) gappy.size());
        Arrays.fill(lastMissing, from, to, (short) (gappy.size() - 1));
        for (int index = gappy.size() - 1; index >= 0; index--) {
            notePresent(index, gappy.get(index).setRows(from, to));
        }
    }

    private void notePresent(int column, int[] rows) {
        for (int row : rows) {
            missing[row]--;
            lastMissing[row] = (short) (lastMissing[row] - (lastMissing[row] == column ? 1 : 0));
        }
    }

    int bytes(int row) {
        return bytes[row];
    }

    /** How many columns a row lacks. */
    int missing(int row) {
        return missing.length == 0 ? 0 : missing[row];
    }

    /** Which of the columns with gaps is the last that a row lacks. */
    int lastMissing(int row) {
        return lastMissing[row];
    }
}
