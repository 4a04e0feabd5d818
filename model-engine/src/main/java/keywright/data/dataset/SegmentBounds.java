package keywright.data.dataset;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import keywright.concurrent.Workers;
import keywright.engine.rows.RowLayout;
import keywright.language.schema.Column;
import keywright.language.types.Token;
import keywright.storage.Bytes;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.Groups;
import keywright.storage.store.Key;
import keywright.storage.store.Slice;

/**
 * Divides a table's rows, in the order of the ring and then of their clustering, into segments that each fit in memory.
 * The bounds are quantiles of some marks, which are rows that were drawn in proportion to their weight. Only a giant
 * partition, which is one that weighs about half a segment or more, is ever cut.
 */
final class SegmentBounds {
    private static final int MARKS_PER_SEGMENT = 64;
    private static final int TOKENS_AT_ONCE = 512;

    /** A place among rows. An empty clustering is the start of a partition. */
    record RowPosition(long token, Bytes clustering) implements Comparable<RowPosition> {
        @Override
        public int compareTo(RowPosition other) {
            return token == other.token ? clustering.compareTo(other.clustering) : Long.compare(token, other.token);
        }
    }

    /** Where each segment but the first starts. */
    private final List<RowPosition> starts;

    private final long[] startTokens;
    private final LongSet giants = new LongOpenHashSet();
    private final boolean hasCrowdedRow;

    SegmentBounds(List<RowPosition> drawn) {
        List<RowPosition> marks = drawn.stream().sorted().toList();
        for (int mark = MARKS_PER_SEGMENT / 2; mark < marks.size(); mark++) {
            if (marks.get(mark).token()
                    == marks.get(mark - MARKS_PER_SEGMENT / 2).token()) {
                giants.add(marks.get(mark).token());
            }
        }
        hasCrowdedRow = IntStream.range(1, marks.size())
                .anyMatch(mark ->
                        isGiant(marks.get(mark).token()) && marks.get(mark).equals(marks.get(mark - 1)));
        starts = IntStream.iterate(MARKS_PER_SEGMENT, mark -> mark < marks.size(), mark -> mark + MARKS_PER_SEGMENT)
                .mapToObj(marks::get)
                .map(mark -> isGiant(mark.token()) ? mark : new RowPosition(mark.token(), Bytes.EMPTY))
                .distinct()
                .toList();
        startTokens = starts.stream().mapToLong(RowPosition::token).toArray();
    }

    /** One row from each equal step of weight, at a random place in it, so that no period in the file can bias them. */
    static List<RowPosition> marksOf(TableData chunk, long segmentWeight, long seed) {
        int[] weights = RecordWeights.of(coded(chunk, chunk.table().columns()), chunk.size());
        List<CodedColumn> key = coded(chunk, chunk.table().partitionKey());
        IntFunction<Bytes> clusterings = clusterings(chunk);
        SplittableRandom random = new SplittableRandom(seed);
        double step = (double) segmentWeight / MARKS_PER_SEGMENT;
        List<RowPosition> marks = new ArrayList<>();
        double next = step * random.nextDouble();
        long passed = 0;
        for (int row = 0; row < weights.length; row++) {
            for (passed += weights[row]; next < (double) passed; next = step * (marks.size() + random.nextDouble())) {
                marks.add(new RowPosition(Token.of(PartitionIndex.valuesOf(key, row)), clusterings.apply(row)));
            }
        }
        return marks;
    }

    static List<CodedColumn> coded(TableData data, List<Column> columns) {
        return columns.stream().map(column -> data.column(column.id()).coded()).toList();
    }

    private static IntFunction<Bytes> clusterings(TableData chunk) {
        RowLayout layout = RowLayout.of(chunk.table());
        List<CodedColumn> columns = coded(chunk, chunk.table().clusteringColumns());
        return row -> layout.prefix(PartitionIndex.valuesOf(columns, row));
    }

    int count() {
        return starts.size() + 1;
    }

    boolean isGiant(long token) {
        return giants.contains(token);
    }

    /** Whether so many records share one primary key that they might not fit in a segment. */
    boolean hasCrowdedRow() {
        return hasCrowdedRow;
    }

    /** The first segment that may hold rows with a token. */
    int first(long token) {
        return segmentOf(new RowPosition(token, Bytes.EMPTY));
    }

    /** The last segment that may hold rows with a token. */
    int last(long token) {
        int found = Arrays.binarySearch(startTokens, token);
        int after = found < 0 ? -found - 1 : found;
        while (after < startTokens.length && startTokens[after] == token) {
            after++;
        }
        return after;
    }

    /** Whether a segment of a partition may hold rows of a slice of it. */
    boolean overlaps(int segment, long token, Slice slice) {
        return (segment == first(token) || !slice.end().precedes(clusteringAtStart(segment)))
                && (segment == last(token) || slice.start().precedes(clusteringAtStart(segment + 1)));
    }

    private Key clusteringAtStart(int segment) {
        return new Key(starts.get(segment - 1).clustering(), List.of());
    }

    private int segmentOf(RowPosition row) {
        int found = Collections.binarySearch(starts, row);
        return found < 0 ? -found - 1 : found + 1;
    }

    /**
     * The segment of each row of a chunk.
     *
     * @param ofGiants is given the rows of giant partitions
     */
    int[] segmentsOf(TableData chunk, Groups partitions, BitSet ofGiants) {
        long[] tokens = tokensOf(chunk, partitions);
        int[] whole = new int[tokens.length];
        Arrays.setAll(whole, id -> isGiant(tokens[id]) ? -1 : last(tokens[id]));
        IntFunction<Bytes> clusterings = clusterings(chunk);
        int[] ids = partitions.ids();
        int[] segments = new int[ids.length];
        for (int row = 0; row < ids.length; row++) {
            segments[row] = whole[ids[row]];
            if (segments[row] < 0) {
                ofGiants.set(row);
                segments[row] = segmentOf(new RowPosition(tokens[ids[row]], clusterings.apply(row)));
            }
        }
        return segments;
    }

    private static long[] tokensOf(TableData chunk, Groups partitions) {
        List<CodedColumn> key = coded(chunk, chunk.table().partitionKey());
        int[] firstRows = partitions.firstRows();
        long[] tokens = new long[firstRows.length];
        Workers.ALONE.forEachRange(tokens.length, TOKENS_AT_ONCE, (from, to) -> {
            PartitionKeys keys = new PartitionKeys(key, Arrays.copyOfRange(firstRows, from, to));
            for (int id = from; id < to; id++) {
                tokens[id] = keys.token(id - from);
            }
        });
        return tokens;
    }
}
