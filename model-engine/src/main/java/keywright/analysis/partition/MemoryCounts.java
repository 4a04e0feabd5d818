package keywright.analysis.partition;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import keywright.concurrent.Memo;
import keywright.concurrent.Workers;
import keywright.language.schema.Column;
import keywright.storage.columns.Groups;

/** The counts of a dataset that is all in memory. */
final class MemoryCounts implements KeyCounts {
    private final MeasuredSample sample;
    private final KeyedRecords records;
    private final PartitionTally tally;
    private final Workers workers;
    private final Memo<FrequencyOfFrequencies> writes = new Memo<>();
    private final Memo<FrequencyOfFrequencies> rows = new Memo<>();

    MemoryCounts(MeasuredSample sample, Workers workers) {
        this.sample = sample;
        this.workers = workers;
        records = sample.records();
        tally = records.tally();
    }

    @Override
    public FrequencyOfFrequencies writes() {
        return writes.get(() -> new FrequencyOfFrequencies(tally.writes));
    }

    @Override
    public FrequencyOfFrequencies rows() {
        return records.overwrittenRecords().isEmpty()
                ? writes()
                : rows.get(() -> new FrequencyOfFrequencies(tally.rows));
    }

    @Override
    public FrequencyOfFrequencies writesBy(List<Column> columns) {
        return new FrequencyOfFrequencies(sample.streams().writesBy(columns, workers));
    }

    @Override
    public Accumulation writesOfRows() {
        return records.rowsOf(partition -> true, rows().records());
    }

    @Override
    public Accumulation writesOfLeadingRows() {
        int[] top = records.leaders();
        BitSet leading = new BitSet();
        Arrays.stream(top).forEach(leading::set);
        return records.rowsOf(
                leading::get,
                Arrays.stream(top).mapToDouble(id -> tally.rows[id]).sum());
    }

    @Override
    public UnshardedStreams unsharded(double streams) {
        PartitionSeries series = sample.streams();
        List<Column> unsharded = UnshardedStreams.keyOf(records.data());
        if (unsharded.equals(records.data().table().partitionKey())) {
            int[] sizes = series.areBucketed() ? series.writes() : tally.rows;
            return new UnshardedStreams(
                    turnover(series.writes(), streams, series::ofRecord), Tail.of(sizes, streams), 0);
        }
        Groups partitions = records.partitionsBy(unsharded, workers);
        int[] ofPartitions = sums(partitions, tally.writes);
        Groups joined = series.areBucketed() ? records.partitionsBy(series.unshardedColumns(), workers) : partitions;
        int[] ofStreams = series.areBucketed() ? sums(joined, tally.writes) : ofPartitions;
        int[] partitionOfRecord = records.partitions().ids();
        double count = Accumulation.of(ofStreams).distinct();
        return new UnshardedStreams(
                turnover(ofStreams, count, record -> joined.ids()[partitionOfRecord[record]]),
                Tail.of(series.areBucketed() ? ofStreams : sums(joined, tally.rows), count),
                PoissonMixture.deservedCount(new FrequencyOfFrequencies(ofPartitions)));
    }

    private Turnover turnover(int[] ofStreams, double streams, IntUnaryOperator streamOfRecord) {
        return sample.timeline()
                .map(times -> streams == records.data().size()
                        ? Turnover.TOTAL
                        : Turnover.of(ofStreams, streamOfRecord, times.firstHalf()))
                .orElse(Turnover.NONE);
    }

    private static int[] sums(Groups groups, int[] ofPartitions) {
        int[] sums = new int[groups.count()];
        for (int partition = 0; partition < ofPartitions.length; partition++) {
            sums[groups.ids()[partition]] += ofPartitions[partition];
        }
        return sums;
    }

    @Override
    public long bytes() {
        return Arrays.stream(tally.bytes).sum();
    }
}
