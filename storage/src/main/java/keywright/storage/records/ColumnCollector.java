package keywright.storage.records;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import keywright.concurrent.Workers;
import keywright.storage.StorageException;
import keywright.storage.columns.MemoryBudget;

/** Takes fields from a parser and makes columns of them. Coding runs on other threads, a batch behind the parser. */
final class ColumnCollector {
    static final int MOST_COLUMNS = 4096;
    static final int LONGEST_FIELD = 16 * 1024 * 1024;

    private static final int BATCH_WEIGHT = 1 << 20;
    /** About what it takes, for each record, to give the columns their types and to try a key on them. */
    private static final long WORKING_BYTES = 56;

    private final FileText text;
    private final int mostRecords;
    private final DoubleConsumer progress;
    private final MemoryBudget memory = new MemoryBudget();
    private final List<GrowingColumn> columns = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final ColumnNames names = new ColumnNames();
    private final LineNumbers lines = new LineNumbers();
    private final Deque<Workers.Pending<?>> coding = new ArrayDeque<>();
    private int records;
    private int batchRows;
    private long batchWeight;
    /** Whether a field has held half of a character, as an escape in JSON can. */
    private boolean halved;

    private long firstHalvedLine;

    ColumnCollector(FileText text, int mostRecords, DoubleConsumer progress) {
        this.text = text;
        this.mostRecords = mostRecords;
        this.progress = progress;
    }

    /**
     * Adds a column, in which the records so far are unset, and gives its number.
     *
     * @param quoted whether its values are strings by the file's own word, until {@link #markUnquoted}
     */
    int addColumn(String heading, boolean quoted) {
        if (columns.size() == MOST_COLUMNS) {
            throw text.problem("it has over " + MOST_COLUMNS + " columns, which is more than Keywright reads.");
        }
        columns.add(new GrowingColumn(names.next(heading), quoted));
        return columns.size() - 1;
    }

    /** Sets a field of the current record, which has no value for that column yet. */
    void set(int column, char[] field, int from, int length) {
        halved |= !columns.get(column).batch().add(batchRows, field, from, length);
        batchWeight += length;
    }

    void unset(int column) {
        columns.get(column).batch().drop(batchRows);
    }

    void markUnquoted(int column) {
        columns.get(column).markUnquoted();
    }

    void dropRecord() {
        for (int column = 0; column < columns.size(); column++) {
            unset(column);
        }
    }

    void endRecord(long line) {
        if (halved && firstHalvedLine == 0) {
            firstHalvedLine = line;
        }
        lines.add(records++, line);
        batchRows++;
        batchWeight += (long) columns.size() * Integer.BYTES + 1;
        if (batchWeight >= BATCH_WEIGHT) {
            handOver();
        }
    }

    boolean wantsMore() {
        return records < mostRecords;
    }

    void note(String sentence) {
        notes.add(sentence);
    }

    private void handOver() {
        awaitCoding();
        requireMemory();
        progress.accept(text.shareRead());
        int rows = batchRows;
        long expectedRows = Math.min(mostRecords, Math.round(records / text.shareRead()));
        for (GrowingColumn column : columns) {
            column.swap();
            coding.add(Workers.COMMON.begin(() -> column.code(rows, expectedRows)));
        }
        batchRows = 0;
        batchWeight = 0;
    }

    /** Waits for the latest task first, so that the parser's thread runs those that no other thread has started. */
    private void awaitCoding() {
        while (!coding.isEmpty()) {
            coding.removeLast().join();
        }
    }

    private void requireMemory() {
        long codes = (long) records * columns.size() * Integer.BYTES;
        long held = codes + columns.stream().mapToLong(GrowingColumn::footprint).sum();
        if (!memory.leavesRoom(held, records * WORKING_BYTES)) {
            throw tooLarge();
        }
    }

    private StorageException tooLarge() {
        return text.problem(String.format(
                Locale.ROOT,
                "it is too large for the %s of memory that Keywright may use, which was full after %,d records"
                        + " (%.0f%% of the file). Allow more (KEYWRIGHT_OPTS=-Xmx16g), or use the first part of the"
                        + " file and give the production write rate, from which the rest is projected.",
                memory.heap(),
                records,
                text.shareRead() * 100));
    }

    TextTable finish(FileLayout layout) {
        handOver();
        awaitCoding();
        names.note().ifPresent(notes::add);
        if (firstHalvedLine > 0) {
            note("Half of a character, as of an emoji that was cut in two, was read as ?,"
                    + " first in the record at line " + firstHalvedLine + ". Cassandra's text cannot hold it.");
        }
        List<TextTable.Column> finished = new ArrayList<>();
        while (!columns.isEmpty()) {
            finished.add(columns.remove(0).finish(records));
        }
        return new TextTable(records, finished, lines, layout, notes, text.fingerprint());
    }
}
