package keywright.data.dataset;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import keywright.concurrent.Cancellation;
import keywright.concurrent.Workers;
import keywright.storage.ByteSize;
import keywright.storage.StorageException;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.ColumnJoiner;
import keywright.storage.columns.ColumnSplitter;
import keywright.storage.columns.ValueColumn;
import keywright.storage.records.FileLayout;
import keywright.storage.records.RecordChunk;
import keywright.storage.records.RecordReader;
import keywright.storage.records.TextTable;
import keywright.storage.spill.SpillFile;
import keywright.storage.spill.SpillFile.Extent;

/**
 * The text of a file that does not fit in memory: all of it in a temporary file, as chunks of consecutive records that
 * each fit, and a random sample in memory.
 */
final class SpilledText {
    /** Two chunks are worked on at once, and the work on each takes about three times its weight. */
    private static final int CHUNKS_IN_MEMORY = 16;

    private static final int SAMPLES_IN_MEMORY = 6;
    private static final int AT_ONCE = 2;
    private static final Workers WORKERS = new Workers(ForkJoinPool.commonPool(), AT_ONCE);

    /** A sort keeps a number for each pair of chunks. */
    private static final int MOST_CHUNKS = 2048;

    /** The part of reading that is done when the file has been parsed. */
    private static final double PARSING = 0.9;

    /** @param texts for the columns that the file had by then */
    private record Chunk(int first, int size, Extent lines, List<Extent> texts) {}

    private record LongestValue(int record, int length) {}

    private final SpillFile disk = new SpillFile();
    private final List<Chunk> chunks = new ArrayList<>();
    private final List<LongestValue> longestValues = new ArrayList<>();
    private final IntArrayList sampled = new IntArrayList();
    private final Semaphore turns = new Semaphore(AT_ONCE, true);
    private final Path path;
    private final long memory;
    private final DoubleConsumer progress;
    private final TextTable sample;
    private int size;
    private long weight;

    /**
     * @param memory the bytes that the sample and the work on the chunks may take together
     * @param progress is told how far the reading is, and later how far each {@link #pass} is
     */
    SpilledText(Path path, FileLayout layout, long memory, DoubleConsumer progress) {
        this.path = path;
        this.memory = memory;
        this.progress = progress;
        try {
            sample = sampleOf(RecordReader.readInChunks(
                    path, layout, chunkWeight(), this::spill, share -> progress.accept(share * PARSING)));
        } catch (RuntimeException failedOrCancelled) {
            disk.close();
            throw failedOrCancelled;
        }
    }

    /** The weight, by {@link RecordWeights}, of the records that are worked on together. */
    long chunkWeight() {
        return Math.min(memory / CHUNKS_IN_MEMORY, Integer.MAX_VALUE / CHUNKS_IN_MEMORY);
    }

    /** Records that share long values weigh more than the memory that they took, and make several chunks. */
    private void spill(RecordChunk read) {
        int[] weights = RecordWeights.of(read.columns(), read.size());
        long total = Arrays.stream(weights).asLongStream().sum();
        int pieces = (int) Math.max(1, Math.round((double) total / (double) chunkWeight()));
        requireWithinLimit(pieces, read.size());
        int[] pieceOfRecord = new int[weights.length];
        long before = 0;
        for (int record = 0; record < weights.length; before += weights[record++]) {
            pieceOfRecord[record] = (int) (before * pieces / total);
        }
        ColumnSplitter splitter = new ColumnSplitter(pieceOfRecord, pieces);
        List<List<Extent>> texts = IntStream.range(0, pieces)
                .<List<Extent>>mapToObj(piece -> new ArrayList<>())
                .toList();
        for (int place = 0; place < read.columns().size(); place++) {
            noteLongest(place, read.columns().get(place));
            splitter.split(
                    read.columns().get(place),
                    (bytes, piece) -> texts.get(piece).add(disk.append(bytes)));
        }
        for (int piece = 0; piece < pieces; piece++) {
            int[] records = splitter.rowsOf(piece);
            if (records.length > 0) {
                ByteBuffer lines = ByteBuffer.allocate(records.length * Long.BYTES);
                Arrays.stream(records)
                        .forEach(record -> lines.putLong(read.lines().getLong(record)));
                chunks.add(new Chunk(size, records.length, disk.append(lines.array()), texts.get(piece)));
                size += records.length;
            }
        }
        weight += total;
    }

    private void requireWithinLimit(int moreChunks, int moreRecords) {
        if ((long) size + moreRecords > Integer.MAX_VALUE / 2) {
            throw StorageException.reading(path, "it has over a billion records. Use a part of it.");
        }
        if (chunks.size() + moreChunks > MOST_CHUNKS) {
            throw StorageException.reading(
                    path,
                    "its records take over " + new ByteSize(weight) + ", which is more than Keywright can sort in "
                            + new ByteSize(memory) + " of memory. Allow more (KEYWRIGHT_OPTS=-Xmx16g).");
        }
    }

    private void noteLongest(int place, ValueColumn text) {
        if (place == longestValues.size()) {
            longestValues.add(new LongestValue(0, -1));
        }
        int longest = text.dictionary().lengths().longest();
        if (longest > longestValues.get(place).length()) {
            text.forEachSet(0, text.size(), record -> {
                if (text.dictionary().length(text.code(record)) == longest) {
                    longestValues.set(place, new LongestValue(size + record, longest));
                }
            });
        }
    }

    /** Every record has the same chance. Each column's longest value is added, so that no column is empty by chance. */
    private TextTable sampleOf(TextTable outline) {
        double share = Math.min(1, (double) memory / SAMPLES_IN_MEMORY / (double) weight);
        SplittableRandom random = new SplittableRandom(1);
        List<ColumnJoiner> joiners =
                outline.columns().stream().map(column -> new ColumnJoiner()).toList();
        for (Chunk chunk : chunks) {
            Cancellation.check();
            progress.accept(PARSING + (1 - PARSING) * chunk.first() / size);
            BitSet longest = new BitSet();
            longestValues.stream()
                    .filter(value -> value.record() >= chunk.first() && value.record() < chunk.first() + chunk.size())
                    .forEach(value -> longest.set(value.record() - chunk.first()));
            int[] chosen = new int[chunk.size()];
            Arrays.setAll(
                    chosen, record -> random.nextDouble() < share || longest.get(record) ? 0 : ColumnSplitter.NOWHERE);
            ColumnSplitter splitter = new ColumnSplitter(chosen, 1);
            Arrays.stream(splitter.rowsOf(0)).forEach(record -> sampled.add(chunk.first() + record));
            for (int place = 0; place < joiners.size(); place++) {
                ColumnJoiner joiner = joiners.get(place);
                splitter.split(text(chunk, place), (bytes, piece) -> joiner.add(ByteBuffer.wrap(bytes)));
            }
        }
        List<TextTable.Column> columns = new ArrayList<>();
        for (TextTable.Column empty : outline.columns()) {
            ValueColumn text = joiners.get(columns.size()).build().coded();
            columns.add(new TextTable.Column(empty.name(), text, empty.quoted(), empty.stored()));
        }
        return new TextTable(
                sampled.size(), columns, outline.places(), outline.layout(), outline.notes(), outline.fingerprint());
    }

    /** Its places count the records of the whole file: use {@link #placeInSample}. */
    TextTable sample() {
        return sample;
    }

    /** The number of records in the file. */
    int size() {
        return size;
    }

    int chunkCount() {
        return chunks.size();
    }

    int firstOf(int chunk) {
        return chunks.get(chunk).first();
    }

    int sizeOf(int chunk) {
        return chunks.get(chunk).size();
    }

    ValueColumn text(int chunk, int place) {
        return text(chunks.get(chunk), place);
    }

    private ValueColumn text(Chunk chunk, int place) {
        return place < chunk.texts().size()
                ? ColumnJoiner.read(disk.read(chunk.texts().get(place)))
                : CodedColumn.unset(chunk.size());
    }

    /** The temporary file, in which others may keep what they make of the text. */
    SpillFile disk() {
        return disk;
    }

    String placeInSample(int record) {
        int inFile = sampled.getInt(record);
        int chunk = (int) chunks.stream().filter(each -> each.first() <= inFile).count() - 1;
        return placeOf(chunk, inFile - firstOf(chunk));
    }

    String placeOf(int chunk, int record) {
        Extent line = new Extent(chunks.get(chunk).lines().start() + (long) record * Long.BYTES, Long.BYTES);
        return sample.places().of(firstOf(chunk) + record, disk.read(line).getLong());
    }

    /**
     * Does tasks that each take the memory of a chunk, as many at once as fit. Passes that run side by side share that
     * room, so a task must not start another pass.
     *
     * @param from the share of a longer job that is done before them
     * @param to the share that is done after them
     */
    void pass(int tasks, double from, double to, IntConsumer task) {
        Thread caller = Thread.currentThread();
        AtomicInteger done = new AtomicInteger();
        WORKERS.forEach(tasks, index -> {
            inTurn(() -> task.accept(index));
            double share = (double) done.incrementAndGet() / tasks;
            if (Thread.currentThread().equals(caller)) {
                progress.accept(from + (to - from) * share);
            }
        });
    }

    private void inTurn(Runnable task) {
        try {
            turns.acquire();
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        try {
            task.run();
        } finally {
            turns.release();
        }
    }
}
