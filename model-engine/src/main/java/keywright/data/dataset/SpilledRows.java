package keywright.data.dataset;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import keywright.concurrent.Memo;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.ColumnJoiner;
import keywright.storage.columns.ColumnSplitter;

/**
 * All rows of a table whose file does not fit in memory, of which its {@link TableData} holds only a sample. Each
 * question takes a pass over a temporary file. Consumers are called on several threads at once, each time with rows
 * that fit in memory.
 */
public final class SpilledRows {
    /** The shares of the work of measuring a key that are done after the survey, and after the sort. */
    private static final double SURVEYED = 0.15;

    private static final double SORTED = 0.5;

    private static final int SMALL_SAMPLE = 1_000;

    private record Surveyed(RowSurvey survey, List<SegmentBounds.RowPosition> marks) {}

    private record Plan(RowSurvey survey, SegmentBounds bounds) {}

    private final TableData sample;
    private final SpilledText text;
    private final IntFunction<TableData> chunks;
    private final Memo<Plan> plan = new Memo<>();

    SpilledRows(TableData sample, SpilledText text, IntFunction<TableData> chunks) {
        this.sample = sample;
        this.text = text;
        this.chunks = chunks;
    }

    /** The rows that a filter leaves of these, given those that it leaves of the sample. */
    SpilledRows filtered(TableData filteredSample, Function<TableData, BitSet> filter) {
        return new SpilledRows(
                filteredSample, text, chunk -> chunks.apply(chunk).filtered(filter));
    }

    private Plan plan() {
        return plan.get(() -> {
            Map<Integer, Surveyed> found = new ConcurrentSkipListMap<>();
            text.pass(text.chunkCount(), 0, SURVEYED, number -> {
                TableData chunk = chunks.apply(number);
                found.put(
                        number,
                        new Surveyed(RowSurvey.of(chunk), SegmentBounds.marksOf(chunk, text.chunkWeight(), number)));
            });
            return new Plan(
                    found.values().stream()
                            .map(Surveyed::survey)
                            .reduce(RowSurvey::followedBy)
                            .orElseThrow(),
                    new SegmentBounds(found.values().stream()
                            .flatMap(each -> each.marks().stream())
                            .toList()));
        });
    }

    RowSurvey survey() {
        return plan().survey();
    }

    /** Writes with one primary key count apart, as in {@link TableData#size}. */
    public int size() {
        return survey().rows();
    }

    /** Whether the sample tells little of them, and they fit in memory together. */
    boolean areFew() {
        return sample.size() < SMALL_SAMPLE && plan().bounds().count() == 1;
    }

    /** Some columns of all rows, which must be {@linkplain #areFew few}, in the order of the file. */
    List<DataColumn> gather(Function<TableData, List<DataColumn>> columns) {
        // Asking the sample first also settles the columns' types, which may take a pass of its own.
        List<DataColumn> like = columns.apply(sample);
        Map<Integer, List<byte[]>> pieces = new ConcurrentSkipListMap<>();
        text.pass(
                text.chunkCount(),
                0,
                1,
                number -> unlessEmpty(chunk -> pieces.put(
                                number,
                                columns.apply(chunk).stream()
                                        .map(column -> ColumnSplitter.whole(column.coded()))
                                        .toList()))
                        .accept(chunks.apply(number)));
        List<DataColumn> gathered = new ArrayList<>();
        for (DataColumn column : like) {
            ColumnJoiner joiner = new ColumnJoiner();
            pieces.values().forEach(ofChunk -> joiner.add(ByteBuffer.wrap(ofChunk.get(gathered.size()))));
            gathered.add(new DataColumn(column.type(), joiner.build().coded(), null));
        }
        return gathered;
    }

    /**
     * Sorts the rows into segments. The caller closes them.
     *
     * @param overwritten is given records of giant partitions that others overwrite, and that are in no segment. It is
     *     called while the segments are read, too.
     */
    public SortedSegments sort(Consumer<TableData> overwritten) {
        SortedSegments segments =
                new SortedSegments(sample, survey(), plan().bounds(), text.chunkWeight(), overwritten);
        try {
            text.pass(text.chunkCount(), SURVEYED, SORTED, number -> {
                TableData chunk = chunks.apply(number).partOf(survey());
                if (chunk.size() > 0) {
                    segments.add(number, chunk);
                }
            });
        } catch (RuntimeException failedOrCancelled) {
            segments.close();
            throw failedOrCancelled;
        }
        return segments;
    }

    public void forEachSegment(SortedSegments segments, Consumer<TableData> action) {
        text.pass(
                segments.bounds().count(),
                SORTED,
                1,
                number -> unlessEmpty(action).accept(segments.read(number)));
    }

    public void forEachChunk(Consumer<TableData> action) {
        text.pass(text.chunkCount(), 0, 1, number -> unlessEmpty(action).accept(chunks.apply(number)));
    }

    private static Consumer<TableData> unlessEmpty(Consumer<TableData> action) {
        return rows -> {
            if (rows.size() > 0) {
                action.accept(rows);
            }
        };
    }

    /**
     * Counts the rows that agree in some columns, and as marked those that were written before a time. At that very
     * time, those in the first half of the file are marked.
     */
    public void countGroups(Function<TableData, List<CodedColumn>> columns, long micros, GroupCounter.Counts counts) {
        GroupCounter.count(
                text,
                number -> {
                    TableData chunk = chunks.apply(number);
                    long before = number < text.chunkCount() / 2 ? micros + 1 : micros;
                    return new GroupCounter.Grouping(
                            columns.apply(chunk),
                            chunk.size(),
                            row -> chunk.writeTimes().micros(row) < before);
                },
                counts);
    }
}
