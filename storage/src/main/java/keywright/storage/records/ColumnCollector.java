package keywright.storage.records;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import keywright.concurrent.Workers;
import keywright.storage.StorageException;
import keywright.storage.columns.ColumnBuilder;
import keywright.storage.columns.MemoryBudget;
import keywright.storage.columns.ValueBatch;
import keywright.storage.columns.ValueColumn;
import org.jspecify.annotations.Nullable;

/** Makes columns of the records of one or more files. Coding runs on other threads, a step behind the parsers. */
final class ColumnCollector {
    static final int MOST_COLUMNS = 4096;
    static final int LONGEST_FIELD = 16 * 1024 * 1024;

    /** The columns in their types take about this share of the memory of their text, which is kept as well. */
    private static final double TYPED_SHARE = 0.4;

    /** A file whose text and work take no more of the heap still fits once its columns are typed and coded as well. */
    private static final double ROOMY_SHARE = 0.3;

    /** About what the parsers take for the records that are on their way here. */
    private static final long IN_FLIGHT_BYTES = 12L * CsvRecords.ROUND_LENGTH;

    private final PartFiles files;
    private final int mostRecords;
    private final ExpectedKeys keys;
    private final DoubleConsumer progress;
    private final MemoryBudget memory = new MemoryBudget();
    private final ColumnNames names = new ColumnNames();
    private final List<ColumnBuilder> columns = new ArrayList<>();
    private final Map<String, Integer> columnsByKey = new HashMap<>();
    private final BitSet unquoted = new BitSet();
    private final Map<Integer, Optional<StoredType>> storedTypes = new HashMap<>();
    /** By what each says, so that the parts of a folder do not repeat one. */
    private final Map<String, String> notes = new LinkedHashMap<>();

    private final RecordPlaces places = new RecordPlaces();
    private final Deque<Workers.Pending<?>> coding = new ArrayDeque<>();
    /** What the values so far would take if every repeat were kept. */
    private final LongAdder textBytes = new LongAdder();

    private Path part;
    private Map<String, String> partitionValues = Map.of();
    private int records;
    private int firstHalved = -1;

    /** Takes the records a chunk at a time, if they are not all to be kept. */
    private @Nullable Consumer<RecordChunk> chunks;

    private long chunkMemory;
    private int firstOfChunk;
    private LongArrayList linesOfChunk = new LongArrayList();

    ColumnCollector(PartFiles files, int mostRecords, ExpectedKeys keys, DoubleConsumer progress) {
        this.files = files;
        this.mostRecords = mostRecords;
        this.keys = keys;
        this.progress = progress;
        part = files.source();
        files.note().ifPresent(sentence -> notes.put(sentence, sentence));
    }

    /** Hands the records over whenever they take so many bytes, and keeps none. */
    void handOverTo(Consumer<RecordChunk> taker, long bytes) {
        chunks = taker;
        chunkMemory = bytes;
    }

    /** @param unit what the file's records are numbered by: {@code line} or {@code row} */
    void beginPart(Path file, String unit) {
        part = file;
        partitionValues = files.partitionValues(file);
        places.beginPart(records, files.nameOf(file), unit);
    }

    /**
     * The number of a column. If it is new, the records so far are unset in it.
     *
     * @param key tells the column from the others, and is the same in every part
     */
    int column(String key, String heading) {
        Integer known = columnsByKey.get(key);
        if (known != null) {
            return known;
        }
        if (columns.size() == MOST_COLUMNS) {
            throw StorageException.reading(
                    part, "it has over " + MOST_COLUMNS + " columns, which is more than Keywright reads.");
        }
        columnsByKey.put(key, columns.size());
        names.next(heading);
        columns.add(new ColumnBuilder());
        return columns.size() - 1;
    }

    /** The number of columns so far. */
    int width() {
        return columns.size();
    }

    /** Says that some value of a column is not marked as a string by its file. */
    void markUnquoted(int column) {
        unquoted.set(column);
    }

    /** Takes the type that a part gives a column; null for a string. Where parts disagree, the values tell the type. */
    void declare(int column, @Nullable StoredType type) {
        if (type != null) {
            markUnquoted(column);
        }
        storedTypes.merge(
                column, Optional.ofNullable(type), (one, other) -> one.equals(other) ? one : Optional.empty());
    }

    /** Whether only the first records are wanted. */
    boolean isPreview() {
        return mostRecords < Integer.MAX_VALUE;
    }

    /** How many more records are wanted. */
    int room() {
        return mostRecords - records;
    }

    void note(String sentence) {
        notes.putIfAbsent(sentence, files.isFolder() ? files.nameOf(part) + ": " + sentence : sentence);
    }

    /**
     * Takes the next records of the current part, of which a share has now been read. It is done with their batches when
     * the next call returns.
     */
    void add(List<RecordBatch> batches, double shareOfPart) {
        double share = files.shareRead(part, shareOfPart);
        awaitCoding();
        if (chunks == null) {
            double growth = Math.min(1 / share, (double) mostRecords / Math.max(1, records));
            columns.forEach(column -> column.expectGrowth(growth));
            requireMemory(share);
        } else if (memoryOfChunk() >= chunkMemory) {
            handOver(chunks);
        }
        progress.accept(share);
        int first = records - firstOfChunk;
        partitionValues.forEach((name, value) -> fill(name, value, batches));
        batches.forEach(this::place);
        long expectedRows = Math.min(mostRecords, Math.round(records / share));
        boolean hasRoom = keys == ExpectedKeys.FEW && hasRoomForRepeats(first, expectedRows);
        for (int column = 0; column < columns.size(); column++) {
            columns.get(column).setRoomForRepeats(hasRoom);
            beginCoding(column, batches, first, expectedRows);
        }
    }

    /** By the records that have been coded so far. */
    private boolean hasRoomForRepeats(int coded, long expectedRows) {
        double perRecord = (double) textBytes.sum() / coded + MemoryBudget.WORKING_BYTES;
        return coded > 0
                && perRecord * (double) expectedRows
                        <= ROOMY_SHARE * (double) memory.heap().bytes();
    }

    /** Gives all records the value that their folder's name has for a column, unless their file has that column. */
    private void fill(String name, String value, List<RecordBatch> batches) {
        int column = column(name, name);
        markUnquoted(column);
        if (!value.isEmpty()) {
            batches.forEach(batch -> batch.fillIfEmpty(column, value.toCharArray()));
        }
    }

    private void place(RecordBatch batch) {
        if (firstHalved < 0 && batch.firstHalved() >= 0) {
            firstHalved = records + batch.firstHalved();
            if (chunks != null) {
                places.add(firstHalved, batch.line(batch.firstHalved()));
            }
        }
        if (chunks != null) {
            for (int record = 0; record < batch.size(); record++) {
                linesOfChunk.add(batch.line(record));
            }
        } else if (batch.size() > 0 && batch.isOnConsecutiveLines()) {
            places.add(records, batch.line(0));
        } else {
            for (int record = 0; record < batch.size(); record++) {
                places.add(records + record, batch.line(record));
            }
        }
        records += batch.size();
    }

    private void beginCoding(int column, List<RecordBatch> batches, int firstRow, long expectedRows) {
        ColumnBuilder builder = columns.get(column);
        coding.add(Workers.COMMON.begin(() -> {
            int row = firstRow;
            for (RecordBatch batch : batches) {
                ValueBatch values = batch.values(column);
                if (values != null) {
                    builder.add(values, row, expectedRows);
                    textBytes.add(values.length() + (long) values.size() * Integer.BYTES);
                }
                row += batch.size();
            }
        }));
    }

    /** The latest first: this thread codes those that no other has started. */
    private void awaitCoding() {
        while (!coding.isEmpty()) {
            coding.removeLast().join();
        }
    }

    private long held() {
        return columns.stream().mapToLong(ColumnBuilder::footprint).sum();
    }

    private void requireMemory(double shareRead) {
        long held = held();
        long neededLater = records * MemoryBudget.WORKING_BYTES + Math.round((double) held * TYPED_SHARE);
        long neededNow = IN_FLIGHT_BYTES
                + columns.stream().mapToLong(ColumnBuilder::nextAllocation).sum();
        if (records > 0 && !(memory.allows(held, neededNow) && memory.leavesRoom(held, neededLater))) {
            throw new BeyondMemoryException(files.source(), memory.heap(), records, shareRead);
        }
    }

    private long memoryOfChunk() {
        return held() + linesOfChunk.size() * MemoryBudget.WORKING_BYTES;
    }

    private void handOver(Consumer<RecordChunk> taker) {
        List<ValueColumn> texts = takeColumns(linesOfChunk.size());
        RecordChunk chunk = new RecordChunk(texts, linesOfChunk);
        linesOfChunk = new LongArrayList();
        firstOfChunk = records;
        taker.accept(chunk);
    }

    /** Completes the columns, and starts them anew. Each builder's memory is free as soon as its column is built. */
    private List<ValueColumn> takeColumns(int rows) {
        List<Integer> numbers = IntStream.range(0, columns.size()).boxed().toList();
        return Workers.COMMON.map(
                numbers, number -> columns.set(number, new ColumnBuilder()).build(rows));
    }

    TextTable finish(FileLayout layout, String fingerprint) {
        awaitCoding();
        if (columns.isEmpty()) {
            throw StorageException.reading(files.source(), "it holds no records.");
        }
        if (chunks != null && !linesOfChunk.isEmpty()) {
            handOver(chunks);
        }
        List<String> sentences = new ArrayList<>(notes.values());
        names.note().ifPresent(sentences::add);
        if (firstHalved >= 0) {
            sentences.add("Half of a character, as of an emoji that was cut in two, was read as ?, first in the record"
                    + " at " + places.of(firstHalved) + ". Cassandra's text cannot hold it.");
        }
        List<ValueColumn> texts = takeColumns(records - firstOfChunk);
        List<TextTable.Column> finished = new ArrayList<>();
        for (String name : names.all()) {
            boolean quoted = !unquoted.get(finished.size());
            StoredType stored =
                    storedTypes.getOrDefault(finished.size(), Optional.empty()).orElse(null);
            finished.add(new TextTable.Column(name, texts.get(finished.size()), quoted, stored));
        }
        return new TextTable(records - firstOfChunk, finished, places, layout, sentences, fingerprint);
    }
}
