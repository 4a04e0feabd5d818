package keywright.data.dataset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import keywright.concurrent.Cancellation;
import keywright.concurrent.Workers;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.ColumnJoiner;
import keywright.storage.columns.ColumnSplitter;
import keywright.storage.columns.Groups;
import keywright.storage.spill.ShuffleFile;

/**
 * A table's rows in a temporary file, in the segments of {@link SegmentBounds}. All records of one primary key are in
 * one segment, in the order of their file. So are all of one partition, unless it is {@linkplain #isGiant a giant}.
 */
public final class SortedSegments implements AutoCloseable {
    /** A forecast asks whether a row was written once, twice, three times or more often. */
    private static final int WRITES_KEPT = 4;

    private final ShuffleFile file = new ShuffleFile();
    private final TableData sample;
    private final RowSurvey survey;
    private final SegmentBounds bounds;

    SortedSegments(TableData sample, RowSurvey survey, SegmentBounds bounds) {
        this.sample = sample;
        this.survey = survey;
        this.bounds = bounds;
    }

    /** Deals a chunk's rows out, but for those that it gives to {@code overwritten}. Any thread may call it. */
    void add(int number, TableData chunk, Consumer<TableData> overwritten) {
        Table table = chunk.table();
        List<List<byte[]>> blocks = IntStream.rangeClosed(0, bounds.count())
                .<List<byte[]>>mapToObj(segment -> new ArrayList<>())
                .toList();
        Groups partitions = grouped(chunk, table.partitionKey());
        BitSet ofGiants = new BitSet();
        int[] segments = bounds.segmentsOf(chunk, partitions, ofGiants);
        if (bounds.hasCrowdedRow()) {
            RowPruning pruning = new RowPruning(chunk, grouped(chunk, table.keyColumns()), ofGiants, WRITES_KEPT);
            pruning.dropped().stream().forEach(row -> segments[row] = ColumnSplitter.NOWHERE);
            deal(chunk, pruning::values, segments, blocks);
            overwritten.accept(chunk.keeping(pruning.dropped()));
        } else {
            deal(chunk, DataColumn::coded, segments, blocks);
        }
        if (table.columns().stream().anyMatch(Column::isStatic)) {
            RowPruning pruning = new RowPruning(chunk, partitions, ofGiants, 0);
            Arrays.setAll(
                    segments,
                    row -> ofGiants.get(row) && !pruning.dropped().get(row) ? bounds.count() : ColumnSplitter.NOWHERE);
            deal(chunk, pruning::values, segments, blocks);
        }
        file.write(number, blocks);
    }

    private static Groups grouped(TableData chunk, List<Column> columns) {
        return Groups.combine(
                SegmentBounds.coded(chunk, columns).stream().map(Groups::of).toList(), chunk.size(), Workers.ALONE);
    }

    private static void deal(
            TableData chunk, Function<DataColumn, CodedColumn> values, int[] segments, List<List<byte[]>> blocks) {
        ColumnSplitter splitter = new ColumnSplitter(segments, blocks.size());
        for (DataColumn column : chunk.allColumns()) {
            Cancellation.check();
            splitter.split(
                    values.apply(column),
                    (bytes, segment) -> blocks.get(segment).add(bytes));
        }
    }

    SegmentBounds bounds() {
        return bounds;
    }

    /** Whether a partition's records may be in several segments, or left out as overwritten. */
    public boolean isGiant(long token) {
        return bounds.isGiant(token);
    }

    /** Some records of the giant partitions, among which are all that decide their static rows. */
    public TableData staticsOfGiants() {
        return read(bounds.count());
    }

    TableData read(int segment) {
        List<DataColumn> like = sample.allColumns();
        List<ColumnJoiner> joiners = new ArrayList<>();
        like.forEach(column -> joiners.add(new ColumnJoiner()));
        file.read(segment, block -> joiners.forEach(joiner -> joiner.add(block)));
        List<DataColumn> columns = new ArrayList<>();
        for (DataColumn column : like) {
            columns.add(new DataColumn(column.type(), joiners.remove(0).build().coded(), null));
        }
        return sample.withRows(columns, survey);
    }

    @Override
    public void close() {
        file.close();
    }
}
