package keywright.analysis.partition;

import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import keywright.analysis.ring.Ring;
import keywright.analysis.sstable.RecordSizes;
import keywright.analysis.sstable.SSTableFormat;
import keywright.concurrent.SoftLruCache;
import keywright.concurrent.Workers;
import keywright.data.dataset.SortedSegments;
import keywright.data.dataset.SpilledRows;
import keywright.data.dataset.TableData;
import keywright.language.types.Token;

/**
 * Measures each segment of a spilled file as a table of its own, and adds them up. Most partitions go only into the
 * totals. Those that lead by bytes, rows or writes are kept one by one, as are those that CQL wrote to.
 */
final class SegmentTally {
    /** A {@link Tail} takes one more than an analysis shows. */
    private static final int LEADING = Leaders.PARTITIONS + 1;

    private final LongSet writtenTo;
    private final Optional<WriteTimeline> timeline;
    private final PartitionTotals others;
    private final FrequencyOfFrequencies.Builder writes = new FrequencyOfFrequencies.Builder();
    private final FrequencyOfFrequencies.Builder rows = new FrequencyOfFrequencies.Builder();
    private final long[] writesOfSteps = new long[WriteTimeline.STEPS];

    /** By token, the sums of their pieces, with only the bytes of their rows. */
    private final Map<Long, NotablePartition> giants = new HashMap<>();

    private final List<NotablePartition> written = new ArrayList<>();
    private List<NotablePartition> leading = List.of();
    private Accumulation writesOfRows = Accumulation.NONE;
    private Overwrites overwrites = Overwrites.NONE;

    /** @param writtenTo the tokens of the partitions that CQL wrote to */
    SegmentTally(SpilledRows file, LongSet writtenTo, Optional<WriteTimeline> timeline, Ring ring) {
        this.writtenTo = writtenTo;
        this.timeline = timeline;
        others = new PartitionTotals(ring);
        try (SortedSegments segments = file.sort(this::addOverwritten)) {
            file.forEachSegment(segments, segment -> add(measured(segment), segments::isGiant));
            finishGiants(segments.staticsOfGiants());
        }
    }

    private static KeyedRecords measured(TableData rows) {
        return new KeyedRecords(rows, new RecordSizes(rows, new SoftLruCache<>(1), Workers.ALONE), Workers.ALONE);
    }

    private static IntStream partitionsOf(KeyedRecords records) {
        return IntStream.range(0, records.tally().size()).filter(id -> records.tally().writes[id] > 0);
    }

    private void addOverwritten(TableData dropped) {
        KeyedRecords records = measured(dropped);
        byte[] steps = WriteTimeline.stepsOf(dropped, timeline);
        List<NotablePartition> pieces =
                NotablePartition.of(records, partitionsOf(records).toArray(), steps);
        synchronized (this) {
            pieces.forEach(piece -> giants.merge(piece.token(), piece.overwritten(), NotablePartition::plus));
            overwrites = overwrites.plus(new Overwrites(dropped.size(), List.of()));
            addSteps(steps);
        }
    }

    private void add(KeyedRecords records, LongPredicate isGiant) {
        PartitionTally tally = records.tally();
        int[] giantIds = partitionsOf(records)
                .filter(id -> isGiant.test(tally.tokens[id]))
                .toArray();
        byte[] steps = WriteTimeline.stepsOf(records.data(), timeline);
        List<NotablePartition> pieces = NotablePartition.of(records, giantIds, steps);
        Accumulation ofRows = records.rowsOf(partition -> true, (double) tally.allRows());
        Arrays.stream(giantIds).forEach(tally::clear);
        int[] notableIds = notableIn(tally).toArray();
        List<NotablePartition> notable = NotablePartition.of(records, notableIds, steps);
        synchronized (this) {
            for (int place = 0; place < giantIds.length; place++) {
                NotablePartition piece = pieces.get(place).withBytes(records.rowBytesOf(giantIds[place]));
                giants.merge(piece.token(), piece, NotablePartition::plus);
            }
            count(tally);
            Arrays.stream(notableIds).forEach(tally::clear);
            others.add(tally);
            keep(notable);
            writesOfRows = writesOfRows.plus(ofRows);
            overwrites = overwrites.plus(records.overwrites());
            addSteps(steps);
        }
    }

    /** CQL may have shrunk the partitions that it wrote to, so the others lead among themselves. */
    private IntStream notableIn(PartitionTally tally) {
        BitSet changed = new BitSet();
        IntStream.range(0, writtenTo.isEmpty() ? 0 : tally.size())
                .filter(id -> tally.writes[id] > 0 && writtenTo.contains(tally.tokens[id]))
                .forEach(changed::set);
        IntStream leaders = Stream.<IntToLongFunction>of(
                        id -> tally.bytes[id], id -> tally.rows[id], id -> tally.writes[id])
                .flatMapToInt(size -> Arrays.stream(
                        TopK.top(LEADING, tally.size(), id -> changed.get(id) ? 0 : size.applyAsLong(id))));
        return IntStream.concat(changed.stream(), leaders.distinct());
    }

    private void count(PartitionTally partitions) {
        writes.add(partitions.writes);
        rows.add(partitions.rows);
    }

    /** Candidates stand in the order of their tokens, so that ties do not depend on which segment came first. */
    private void keep(List<NotablePartition> found) {
        List<NotablePartition> candidates = new ArrayList<>(leading);
        found.forEach(partition -> (writtenTo.contains(partition.token()) ? written : candidates).add(partition));
        candidates.sort(Comparator.comparingLong(NotablePartition::token));
        PartitionTally tally = NotablePartition.tallyOf(candidates);
        int[] staying = notableIn(tally).toArray();
        leading = Arrays.stream(staying).mapToObj(candidates::get).toList();
        Arrays.stream(staying).forEach(tally::clear);
        others.add(tally);
    }

    private void addSteps(byte[] steps) {
        for (byte step : steps) {
            writesOfSteps[step]++;
        }
    }

    private void finishGiants(TableData statics) {
        Map<Long, Integer> staticRows = new HashMap<>();
        if (statics.size() > 0) {
            KeyedRecords records = measured(statics);
            partitionsOf(records).forEach(id -> staticRows.put(records.tally().tokens[id], records.staticRowOf(id)));
        }
        List<NotablePartition> whole = giants.values().stream()
                .map(giant -> giant.withBytes(SSTableFormat.partition(
                        Token.serializedKey(giant.key().values()).length(),
                        staticRows.getOrDefault(giant.token(), 0),
                        giant.rows(),
                        giant.bytes())))
                .toList();
        count(NotablePartition.tallyOf(whole));
        keep(whole);
    }

    /** In the order of their tokens. */
    List<NotablePartition> notable() {
        return Stream.concat(leading.stream(), written.stream())
                .sorted(Comparator.comparingLong(NotablePartition::token))
                .toList();
    }

    /** The sums of all that are not {@link #notable}. */
    PartitionTotals others() {
        return others;
    }

    FrequencyOfFrequencies writes() {
        return writes.build();
    }

    FrequencyOfFrequencies rows() {
        return rows.build();
    }

    Accumulation writesOfRows() {
        return writesOfRows;
    }

    Overwrites overwrites() {
        return overwrites;
    }

    List<Long> writesOfSteps() {
        return LongStream.of(writesOfSteps).boxed().toList();
    }
}
