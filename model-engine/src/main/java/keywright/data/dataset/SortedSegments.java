package keywright.data.dataset;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import keywright.concurrent.Cancellation;
import keywright.concurrent.Workers;
import keywright.language.schema.Column;
import keywright.storage.columns.ColumnJoiner;
import keywright.storage.columns.ColumnSplitter;
import keywright.storage.columns.Groups;
import keywright.storage.spill.ShuffleFile;
import org.jspecify.annotations.Nullable;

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
    private final long segmentWeight;
    private final Consumer<TableData> overwritten;

    /** @param overwritten is given the records that are left out because others overwrite them */
    SortedSegments(
            TableData sample,
            RowSurvey survey,
            SegmentBounds bounds,
            long segmentWeight,
            Consumer<TableData> overwritten) {
        this.segmentWeight = segmentWeight;
        this.overwritten = overwritten;
        this.sample = sample;
        this.survey = survey;
        this.bounds = bounds;
    }

    /** Deals a chunk's rows out. Any thread may call it. */
    void add(int number, TableData chunk) {
        List<List<byte[]>> blocks = IntStream.rangeClosed(0, staticsSegment())
                .<List<byte[]>>mapToObj(segment -> new ArrayList<>())
                .toList();
        ObjIntConsumer<byte[]> toBlocks =
                (bytes, segment) -> blocks.get(segment).add(bytes);
        BitSet ofGiants = new BitSet();
        int[] segments = bounds.segmentsOf(chunk, grouped(chunk, chunk.table().partitionKey()), ofGiants);
        dealRows(chunk, segments, ofGiants, toBlocks);
        if (chunk.table().columns().stream().anyMatch(Column::isStatic)) {
            dealStatics(chunk, ofGiants, toBlocks);
        }
        file.write(number, blocks);
    }

    private int staticsSegment() {
        return bounds.count();
    }

    private void dealRows(TableData rows, int[] segments, BitSet ofGiants, ObjIntConsumer<byte[]> pieces) {
        if (!bounds.hasCrowdedRow()) {
            deal(rows, null, segments, pieces);
            return;
        }
        RowPruning pruning = new RowPruning(rows, grouped(rows, rows.table().keyColumns()), ofGiants, WRITES_KEPT);
        pruning.dropped().stream().forEach(row -> segments[row] = ColumnSplitter.NOWHERE);
        deal(rows, pruning, segments, pieces);
        if (!pruning.dropped().isEmpty()) {
            overwritten.accept(rows.keeping(pruning.dropped()));
        }
    }

    private void dealStatics(TableData rows, BitSet ofGiants, ObjIntConsumer<byte[]> pieces) {
        RowPruning pruning = new RowPruning(rows, grouped(rows, rows.table().partitionKey()), ofGiants, 0);
        int[] segments = new int[rows.size()];
        Arrays.setAll(
                segments,
                row -> ofGiants.get(row) && !pruning.dropped().get(row) ? staticsSegment() : ColumnSplitter.NOWHERE);
        deal(rows, pruning, segments, pieces);
    }

    private static Groups grouped(TableData chunk, List<Column> columns) {
        return Groups.combine(
                SegmentBounds.coded(chunk, columns).stream().map(Groups::of).toList(), chunk.size(), Workers.ALONE);
    }

    private void deal(TableData rows, @Nullable RowPruning pruning, int[] segments, ObjIntConsumer<byte[]> pieces) {
        ColumnSplitter splitter = new ColumnSplitter(segments, staticsSegment() + 1);
        List<DataColumn> columns = rows.allColumns();
        for (int place = 0; place < columns.size(); place++) {
            Cancellation.check();
            DataColumn column = columns.get(place);
            if (pruning == null || rows.decidesWinners(place)) {
                splitter.split(column.coded(), pieces);
            } else {
                splitter.split(pruning.values(column), pruning.keeps(column.coded()), pieces);
            }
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
        return read(staticsSegment());
    }

    /** It may give further records to the consumer of overwritten ones, so that one reads each segment once. */
    TableData read(int segment) {
        Gathering gathering = new Gathering(segment);
        file.read(segment, gathering::add);
        return gathering.take();
    }

    /** Joins a segment's blocks. Every chunk may add writes to a crowded row, so those are pruned again as they pile up. */
    private final class Gathering {
        private final int segment;
        private final List<DataColumn> like = sample.allColumns();
        private final Deque<ColumnJoiner> joiners = new ArrayDeque<>();
        private long held;
        private long most = segmentWeight;

        Gathering(int segment) {
            this.segment = segment;
            like.forEach(column -> joiners.add(new ColumnJoiner()));
        }

        void add(ByteBuffer block) {
            if (held > most && (bounds.hasCrowdedRow() || segment == staticsSegment())) {
                prune(take());
                most = Math.max(most, held + held / 2);
            }
            held += block.remaining();
            joiners.forEach(joiner -> joiner.add(block));
        }

        private void prune(TableData rows) {
            held = 0;
            ObjIntConsumer<byte[]> back = (bytes, same) -> {
                held += bytes.length;
                joiners.add(new ColumnJoiner().add(ByteBuffer.wrap(bytes)));
            };
            BitSet ofGiants = new BitSet();
            int[] segments = bounds.segmentsOf(rows, grouped(rows, rows.table().partitionKey()), ofGiants);
            if (segment == staticsSegment()) {
                dealStatics(rows, ofGiants, back);
            } else {
                dealRows(rows, segments, ofGiants, back);
            }
        }

        /** The rows so far. No joiner is left. */
        TableData take() {
            List<DataColumn> columns = new ArrayList<>();
            for (DataColumn column : like) {
                columns.add(
                        new DataColumn(column.type(), joiners.remove().build().coded(), null));
            }
            return sample.withRows(columns, survey);
        }
    }

    @Override
    public void close() {
        file.close();
    }
}
