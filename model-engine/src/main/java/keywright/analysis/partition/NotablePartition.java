package keywright.analysis.partition;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import keywright.concurrent.Workers;

/**
 * One partition of a spilled file, or one piece of a giant one, with all that an analysis may ask of it.
 *
 * @param writesOfRows how often each of its rows was written
 */
record NotablePartition(
        PartitionKey key,
        long bytes,
        int rows,
        int writes,
        long cells,
        List<Long> writesOfSteps,
        Accumulation writesOfRows) {

    /** Those with some numbers among a segment's, given the {@linkplain WriteTimeline#stepsOf step} of each record. */
    static List<NotablePartition> of(KeyedRecords records, int[] ids, byte[] steps) {
        PartitionTally tally = records.tally();
        List<NotablePartition> notable = new ArrayList<>();
        for (int from = 0; from < ids.length; from += TopPartitions.MOST) {
            int[] few = Arrays.copyOfRange(ids, from, Math.min(ids.length, from + TopPartitions.MOST));
            TopPartitions details = new TopPartitions(records, few, steps, Workers.ALONE);
            for (int id : few) {
                notable.add(new NotablePartition(
                        records.keyOfRecord(records.recordOf(id)),
                        tally.bytes[id],
                        tally.rows[id],
                        tally.writes[id],
                        details.cells(id),
                        details.writesOfSteps(id),
                        tally.rows[id] == tally.writes[id]
                                ? Accumulation.NONE.filledTo(tally.rows[id])
                                : records.rowsOf(partition -> partition == id, tally.rows[id])));
            }
        }
        return notable;
    }

    static PartitionTally tallyOf(List<NotablePartition> partitions) {
        return new PartitionTally(
                partitions.stream().mapToLong(NotablePartition::token).toArray(),
                partitions.stream().mapToLong(NotablePartition::bytes).toArray(),
                partitions.stream().mapToInt(NotablePartition::writes).toArray(),
                partitions.stream().mapToInt(NotablePartition::rows).toArray());
    }

    long token() {
        return key.token();
    }

    NotablePartition withBytes(long size) {
        return new NotablePartition(key, size, rows, writes, cells, writesOfSteps, writesOfRows);
    }

    /** These writes, if others overwrite them all. */
    NotablePartition overwritten() {
        return new NotablePartition(key, 0, 0, writes, 0, writesOfSteps, Accumulation.NONE);
    }

    NotablePartition plus(NotablePartition piece) {
        return new NotablePartition(
                key,
                bytes + piece.bytes,
                rows + piece.rows,
                writes + piece.writes,
                cells + piece.cells,
                IntStream.range(0, writesOfSteps.size())
                        .mapToObj(step -> writesOfSteps.get(step) + piece.writesOfSteps.get(step))
                        .toList(),
                writesOfRows.plus(piece.writesOfRows));
    }
}
