package keywright.analysis.partition;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import keywright.analysis.ring.Ring;
import keywright.concurrent.Memo;
import keywright.concurrent.Workers;
import keywright.data.dataset.SpilledRows;
import keywright.data.dataset.TableData;
import keywright.engine.rows.RowLayout;
import keywright.language.schema.Column;
import keywright.storage.store.Slice;

/**
 * A dataset that does not fit in memory, measured a segment at a time. Its counts and sizes are exact. Only bursts, and
 * the heat of partitions that follow each other in time, come from its sample.
 */
final class MeasuredFile implements DatasetMeasure, PartitionDetails {
    private final MeasuredSample sample;
    private final SpilledRows file;
    private final SegmentTally segments;
    private final List<NotablePartition> notable;
    private final PartitionTally tally;

    MeasuredFile(MeasuredSample sample, SpilledRows file, TableContents contents, Ring ring) {
        this.sample = sample;
        this.file = file;
        LongSet writtenTo = new LongOpenHashSet();
        contents.written()
                .ifPresent(rows -> rows.of(contents.table())
                        .partitions(Slice.ALL)
                        .forEachRemaining(partition -> writtenTo.add(RowLayout.token(partition.key()))));
        segments = new SegmentTally(file, writtenTo, sample.timeline(), ring);
        notable = segments.notable();
        tally = NotablePartition.tallyOf(notable);
    }

    @Override
    public MeasuredSample sample() {
        return sample;
    }

    @Override
    public PartitionTally tally() {
        return tally;
    }

    @Override
    public Optional<PartitionTotals> others() {
        return Optional.of(segments.others());
    }

    @Override
    public PartitionKey key(int partition) {
        return notable.get(partition).key();
    }

    @Override
    public PartitionDetails details(int[] few, Workers workers) {
        return this;
    }

    @Override
    public long cells(int partition) {
        return partition < notable.size() ? notable.get(partition).cells() : 0;
    }

    @Override
    public List<Long> writesOfSteps(int partition) {
        return partition < notable.size()
                ? notable.get(partition).writesOfSteps()
                : Collections.nCopies(WriteTimeline.STEPS, 0L);
    }

    @Override
    public Overwrites overwrites() {
        return segments.overwrites();
    }

    @Override
    public List<Long> writesOfSteps(WriteTimeline timeline) {
        return segments.writesOfSteps();
    }

    /** Even a share that was counted on all records is an estimate of the peak, since the sample may miss a burst. */
    @Override
    public List<Heat.Spot> hottest(WriteTimeline timeline) {
        return spots(timeline).stream()
                .map(spot -> spot.withShare(spot.share().as(Basis.ESTIMATED)))
                .toList();
    }

    private List<Heat.Spot> spots(WriteTimeline timeline) {
        List<Heat.Spot> sampled = sample.hottest(timeline);
        if (sample.streams().areBucketed()) {
            return sampled;
        }
        Map<PartitionKey, Heat.Spot> spots = new LinkedHashMap<>();
        HotSpots.steady(tally, others(), this::key).forEach(spot -> spots.put(spot.key(), spot));
        sampled.stream().filter(Heat.Spot::momentary).forEach(burst -> spots.put(burst.key(), burst));
        return HotSpots.hottestOf(spots.values());
    }

    @Override
    public KeyCounts counts(Workers workers) {
        return new FileCounts();
    }

    /** Each grouping that the partitions do not give takes a pass over the file. */
    private final class FileCounts implements KeyCounts {
        private final TableData data = sample.records().data();
        private final Map<List<Column>, Memo<GroupCensus>> censuses = new ConcurrentHashMap<>();

        private GroupCensus census(List<Column> columns) {
            return censuses.computeIfAbsent(columns, absent -> new Memo<>())
                    .get(() -> GroupCensus.of(
                            file,
                            chunk -> columns.stream()
                                    .map(column -> chunk.column(column.id()).coded())
                                    .toList(),
                            sample.timeline().map(WriteTimeline::median).orElse(0L)));
        }

        @Override
        public FrequencyOfFrequencies writes() {
            return segments.writes();
        }

        @Override
        public FrequencyOfFrequencies rows() {
            return segments.rows();
        }

        @Override
        public FrequencyOfFrequencies writesBy(List<Column> columns) {
            return columns.equals(data.table().partitionKey())
                    ? writes()
                    : census(columns).frequencies();
        }

        @Override
        public Accumulation writesOfRows() {
            return segments.writesOfRows();
        }

        @Override
        public Accumulation writesOfLeadingRows() {
            return Arrays.stream(TopK.top(Leaders.PARTITIONS, tally.size(), id -> tally.rows[id]))
                    .mapToObj(id -> notable.get(id).writesOfRows())
                    .reduce(Accumulation.NONE, Accumulation::plus);
        }

        /** With shards, the tail is that of the records, which is that of the rows unless many are overwritten. */
        @Override
        public UnshardedStreams unsharded(double streams) {
            PartitionSeries series = sample.streams();
            List<Column> unsharded = UnshardedStreams.keyOf(data);
            boolean sharded = !unsharded.equals(data.table().partitionKey());
            List<Column> joined = series.areBucketed() ? series.unshardedColumns() : unsharded;
            return new UnshardedStreams(
                    sample.timeline().isPresent() ? census(joined).turnover() : Turnover.NONE,
                    sharded || series.areBucketed() ? census(joined).tail() : Tail.of(tally.rows, streams),
                    sharded ? PoissonMixture.deservedCount(writesBy(unsharded)) : 0);
        }

        @Override
        public long bytes() {
            return segments.others().loads().total().bytes()
                    + Arrays.stream(tally.bytes).sum();
        }
    }
}
