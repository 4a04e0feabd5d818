package keywright.analysis.sstable;

import java.util.Arrays;
import keywright.concurrent.Cancellation;
import keywright.data.dataset.WriteTimes;
import keywright.storage.columns.GroupedRows;
import org.jspecify.annotations.Nullable;

/**
 * Finds the record of each group that was written last. Of two that were written at one instant, the later in the file wins.
 *
 * <p>It goes through the records from the end of the file, which is far quicker than group by group. A group is
 * <em>settled</em> once no record above can be later than the one it has, and the search ends when all are. Most files are
 * roughly in order of time, so a few groups are settled within their last records.
 */
final class LatestRecords {
    /** Stands for a record in a group that has none. */
    static final int NONE = -1;

    /** The time of a group that has no record yet, and of one that needs no search. */
    private static final long NEVER = Long.MIN_VALUE;

    private static final long SETTLED = Long.MAX_VALUE;

    /** The groups of so many records fit the nearest cache. */
    private static final int BATCH = 1 << 9;

    private final GroupedRows records;
    private final WriteTimes times;
    private final int[] latest;
    private final long[] writtenAt;

    private LatestRecords(GroupedRows records, WriteTimes times) {
        this.records = records;
        this.times = times;
        latest = new int[records.groupCount()];
        writtenAt = new long[latest.length];
    }

    /** Among all of each group's records. */
    static LatestRecords of(GroupedRows records, WriteTimes times) {
        LatestRecords ofAll = new LatestRecords(records, times);
        Arrays.fill(ofAll.latest, NONE);
        Arrays.fill(ofAll.writtenAt, NEVER);
        ofAll.search(null);
        return ofAll;
    }

    /** Among the records that have a column. */
    LatestRecords having(ColumnCells column) {
        LatestRecords having = new LatestRecords(records, times);
        for (int group = 0; group < latest.length; group++) {
            boolean lacks = latest[group] != NONE && column.isMissing(latest[group]);
            having.latest[group] = lacks ? NONE : latest[group];
            having.writtenAt[group] = lacks ? NEVER : SETTLED;
        }
        having.search(column);
        for (int group = 0; group < latest.length; group++) {
            having.writtenAt[group] = Math.min(having.writtenAt[group], writtenAt[group]);
        }
        return having;
    }

    /** Each group's record, or {@link #NONE}. Not a copy. */
    int[] records() {
        return latest;
    }

    /** When a group's record was written. */
    long micros(int group) {
        return writtenAt[group];
    }

    private void search(@Nullable ColumnCells column) {
        int[] places = new int[BATCH];
        int firstUnsettled = 0;
        for (int to = records.size(); to > 0 && firstUnsettled < latest.length; to -= BATCH) {
            Cancellation.check();
            long ceiling = times.ceilingUpTo(records.row(to - 1));
            while (firstUnsettled < latest.length && writtenAt[firstUnsettled] >= ceiling) {
                firstUnsettled++;
            }
            int count = unsettled(Math.max(0, to - BATCH), to, ceiling, places);
            offer(places, column == null ? count : keepHaving(column, places, count));
        }
    }

    /** Lists the places whose groups are not settled, the last first, and counts them. A branch would be mispredicted. */
    private int unsettled(int from, int to, long ceiling, int[] places) {
        int count = 0;
        for (int place = to - 1; place >= from; place--) {
            places[count] = place;
            count += writtenAt[records.group(place)] < ceiling ? 1 : 0;
        }
        return count;
    }

    private int keepHaving(ColumnCells column, int[] places, int count) {
        int kept = 0;
        for (int at = 0; at < count; at++) {
            places[kept] = places[at];
            kept += column.isMissing(records.row(places[at])) ? 0 : 1;
        }
        return kept;
    }

    private void offer(int[] places, int count) {
        for (int at = 0; at < count; at++) {
            int group = records.group(places[at]);
            int record = records.row(places[at]);
            long micros = times.micros(record);
            if (micros > writtenAt[group]) {
                latest[group] = record;
                writtenAt[group] = micros;
            }
        }
    }
}
