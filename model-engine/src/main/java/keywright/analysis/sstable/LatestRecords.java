package keywright.analysis.sstable;

import java.util.Arrays;
import keywright.concurrent.Cancellation;
import keywright.data.dataset.WriteTimes;
import keywright.storage.columns.GroupedRows;
import org.jspecify.annotations.Nullable;

/**
 * Finds the record of each group that was written last. Of two that were written at one instant, the later in the file wins.
 * It goes through the records as they stand in the file, which is far quicker than group by group.
 */
final class LatestRecords {
    /** Stands for a record in a group that has none. */
    static final int NONE = -1;

    private static final int RECORDS_OF_A_LARGE_GROUP = 16;

    /** So many records are passed between two looks at whether the search can end. */
    private static final int BATCH = 1 << 12;

    private final GroupedRows records;
    private final WriteTimes times;
    private final @Nullable ColumnCells column;
    private final int[] latest;

    private LatestRecords(GroupedRows records, WriteTimes times, @Nullable ColumnCells column) {
        this.records = records;
        this.times = times;
        this.column = column;
        latest = new int[records.groupCount()];
        Arrays.fill(latest, NONE);
    }

    /** For each group, among all its records. */
    static int[] of(GroupedRows records, WriteTimes times) {
        return new LatestRecords(records, times, null).search(null);
    }

    /** For each group, among its records that have a column, given the latest of all. */
    static int[] having(ColumnCells column, GroupedRows records, WriteTimes times, int[] latestOfAll) {
        return new LatestRecords(records, times, column).search(latestOfAll);
    }

    private int[] search(int @Nullable [] latestOfAll) {
        if (latest.length <= records.size() / RECORDS_OF_A_LARGE_GROUP) {
            searchFromTheEnd(latestOfAll);
        } else {
            searchAll();
        }
        return latest;
    }

    /** For small groups, of whose records few could be passed over. */
    private void searchAll() {
        boolean inOrder = times.areInOrder();
        for (int place = 0; place < records.size(); place++) {
            int group = records.group(place);
            int record = records.row(place);
            if (hasColumn(record)) {
                latest[group] = inOrder || latest[group] == NONE ? record : times.later(latest[group], record);
            }
        }
    }

    /**
     * For large groups. A group is <em>settled</em> once no record above can be later than the one that it has, and the
     * search ends when all are. Most files are roughly in order of time, so that happens within their last records.
     */
    private void searchFromTheEnd(int @Nullable [] latestOfAll) {
        long[] writtenAt = new long[latest.length];
        Arrays.fill(writtenAt, Long.MIN_VALUE);
        for (int group = 0; latestOfAll != null && group < latest.length; group++) {
            if (latestOfAll[group] == NONE || hasColumn(latestOfAll[group])) {
                latest[group] = latestOfAll[group];
                writtenAt[group] = Long.MAX_VALUE;
            }
        }
        int firstUnsettled = 0;
        for (int to = records.size(); to > 0 && firstUnsettled < latest.length; to -= BATCH) {
            Cancellation.check();
            long ceiling = times.ceilingUpTo(records.row(to - 1));
            while (firstUnsettled < latest.length && writtenAt[firstUnsettled] >= ceiling) {
                firstUnsettled++;
            }
            offerBackwards(Math.max(0, to - BATCH), to, writtenAt, ceiling);
        }
    }

    private void offerBackwards(int from, int to, long[] writtenAt, long ceiling) {
        for (int place = to - 1; place >= from; place--) {
            int group = records.group(place);
            if (writtenAt[group] < ceiling) {
                int record = records.row(place);
                long micros = times.micros(record);
                if (micros > writtenAt[group] && hasColumn(record)) {
                    latest[group] = record;
                    writtenAt[group] = micros;
                }
            }
        }
    }

    private boolean hasColumn(int record) {
        return column == null || !column.isMissing(record);
    }
}
