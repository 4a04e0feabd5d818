package keywright.storage.records;

import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import keywright.concurrent.Workers;
import keywright.storage.StorageException;
import keywright.storage.records.CsvBlockParser.Ending;
import keywright.storage.records.CsvBlockParser.LeftOut;
import keywright.storage.records.FileLayout.Escape;

/**
 * Reads the records of a delimited file. Several blocks are parsed at once, each as if it started with a record. That
 * holds for the first, and for each next one if the one before it did not end in an open quote. Where one did, what
 * follows is parsed again, so the result is that of one parser.
 */
final class CsvRecords {
    /**
     * The bytes that are parsed together. Each column's dictionary is brought into the cache once in a round, so a long
     * one is coded more quickly. Its batches take several times its length, for which a small heap has no room.
     */
    static final int ROUND_LENGTH = Runtime.getRuntime().maxMemory() < 1 << 30 ? 1 << 21 : 1 << 22;

    private static final int BLOCK_LENGTH = ROUND_LENGTH / 16;
    private static final int BLOCK_LENGTH_PER_COLUMN = 1 << 9;
    private static final int LINES_LISTED = 10;

    private final FileText text;
    private final CsvShape shape;
    private final ColumnCollector collector;
    private final MarkerRows markers;
    private final int[] columns;
    private final CsvBlocks blocks;
    private final int blocksPerRound;

    /** Parsed, and not yet given to the collector. The last is held back, as its last record may be a row of totals. */
    private final List<RecordBatch> batches = new ArrayList<>();

    /** Those that the collector may still be coding. */
    private List<RecordBatch> handedOver = List.of();
    /** Filling these again, instead of new ones, spares the garbage collector most of its work. */
    private final Queue<RecordBatch> spare = new ConcurrentLinkedQueue<>();

    private final Lines wrongWidth = new Lines();
    private final Lines repeatedHeaders = new Lines();
    private long linesDone;
    private long firstTrimmed;
    private long totalRows;
    private boolean endsWithTotals;

    /** Counts lines, and keeps the first few. */
    private static final class Lines {
        private final List<Long> first = new ArrayList<>();
        private long count;

        void add(long line) {
            if (count++ < LINES_LISTED) {
                first.add(line);
            }
        }

        String describe() {
            String listed = first.stream().map(String::valueOf).collect(joining(", "));
            return String.format(
                    Locale.ROOT, "%,d in all, at line %s%s.", count, listed, count > LINES_LISTED ? " and later" : "");
        }
    }

    CsvRecords(FileText text, CsvShape shape, ColumnCollector collector) throws IOException {
        this.text = text;
        this.shape = shape;
        this.collector = collector;
        markers = new MarkerRows(shape);
        List<String> names = shape.names();
        columns = new int[names.size()];
        for (int field = 0; field < columns.length; field++) {
            columns[field] = collector.column(names.get(field), shape.headings().get(field));
            collector.markUnquoted(columns[field]);
        }
        int blockLength = Math.max(BLOCK_LENGTH, columns.length * BLOCK_LENGTH_PER_COLUMN);
        blocks = new CsvBlocks(text.utf8(), blockLength, shape.dialect().escape() == Escape.BACKSLASH);
        blocksPerRound = collector.isPreview() ? 1 : Math.max(2, ROUND_LENGTH / blockLength);
    }

    void read() throws IOException {
        shape.notes().forEach(collector::note);
        linesDone = shape.linesAboveRecords();
        blocks.skipLines(linesDone);
        while (blocks.hasNext() && room() > 0) {
            List<CsvBlock> round = nextRound();
            parse(round);
            round.forEach(blocks::recycle);
            handOver(Math.max(0, batches.size() - 1));
        }
        if (endsWithTotals && totalRows == 1 && room() > 0) {
            collector.note("The row of totals at line " + batches.get(0).removeLast()
                    + " is no record (--verbatim keeps it).");
        }
        handOver(batches.size());
        addNotes();
    }

    /** The blocks to parse together. Long records make long blocks, of which a round has fewer. */
    private List<CsvBlock> nextRound() throws IOException {
        List<CsvBlock> round = new ArrayList<>();
        long length = 0;
        while (blocks.hasNext() && round.size() < blocksPerRound && length < 2L * ROUND_LENGTH) {
            CsvBlock block = blocks.next();
            round.add(block);
            length += block.length();
        }
        return round;
    }

    private int room() {
        return collector.room() - batches.stream().mapToInt(RecordBatch::size).sum();
    }

    private void handOver(int count) {
        List<RecordBatch> ready = batches.subList(0, count);
        List<RecordBatch> earlier = handedOver;
        handedOver = List.copyOf(ready);
        collector.add(handedOver, text.shareRead());
        earlier.forEach(RecordBatch::clear);
        spare.addAll(earlier);
        ready.clear();
    }

    private void parse(List<CsvBlock> round) {
        CsvBlockParser[] parsed = new CsvBlockParser[round.size()];
        int room = room();
        Workers.COMMON.forEach(parsed.length, block -> parsed[block] = parse(round.get(block), room));
        CsvBlock unfinished = CsvBlock.EMPTY;
        for (int next = 0; next < parsed.length; next++) {
            CsvBlock block = unfinished.followedBy(round.get(next));
            unfinished = accept(block, unfinished.length() == 0 ? parsed[next] : parse(block, room));
        }
        if (unfinished.length() > 0 && !blocks.hasNext()) {
            throw malformed(linesDone + 1);
        }
        blocks.pushBack(unfinished);
    }

    private CsvBlockParser parse(CsvBlock block, int mostRecords) {
        RecordBatch batch = requireNonNullElseGet(spare.poll(), RecordBatch::new);
        return new CsvBlockParser(block, shape, markers, columns, batch).parse(mostRecords);
    }

    /** Takes the records of a block, and gives the start of the one that runs on into the next block, if any does. */
    private CsvBlock accept(CsvBlock block, CsvBlockParser parsed) {
        parsed.leftOut().forEach(this::leaveOut);
        boolean runsOn = parsed.ending() == Ending.OPEN_QUOTE;
        CsvBlock unfinished = runsOn ? block.from(block.startOfLine(parsed.lastLine())) : CsvBlock.EMPTY;
        if (parsed.ending() == Ending.MALFORMED) {
            throw malformed(linesDone + parsed.lastLine());
        }
        if (block.isOverlong() || unfinished.exceedsRecord()) {
            throw text.problem(String.format(
                    Locale.ROOT,
                    "the record at line %d takes over %,d bytes, which is more than Keywright reads.",
                    linesDone + parsed.lastLine(),
                    CsvBlock.LONGEST_RECORD));
        }
        if (runsOn) {
            blocks.avoidQuotedLineBreaks();
        }
        if (firstTrimmed == 0 && parsed.firstTrimmed() > 0) {
            firstTrimmed = linesDone + parsed.firstTrimmed();
        }
        if (parsed.batch().size() > 0) {
            parsed.batch().shiftLines(linesDone);
            batches.add(parsed.batch());
            totalRows += parsed.totalRows();
            endsWithTotals = parsed.endsWithTotals();
        }
        linesDone += parsed.linesDone();
        return unfinished;
    }

    private void leaveOut(LeftOut row) {
        long line = linesDone + row.line();
        switch (row.fault()) {
            case REPEATED_HEADER -> repeatedHeaders.add(line);
            case REORDERED_HEADER ->
                throw text.problem("line " + line + " is the header again, in another order. If files were joined,"
                        + " put them in a folder instead, and read that.");
            case WRONG_WIDTH -> {
                if (!shape.layout().skipBadRecords()) {
                    throw wrongWidth(line, row.fields());
                }
                wrongWidth.add(line);
            }
        }
    }

    private StorageException wrongWidth(long line, int fields) {
        return text.problem(String.format(
                Locale.ROOT,
                "line %d has %d %s, but the table has %d columns. %s Mend the line, or leave such records out"
                        + " (--skip-bad-records).",
                line,
                fields,
                fields == 1 ? "field" : "fields",
                columns.length,
                fields < columns.length
                        ? "It may be cut off, or be no record."
                        : "A field that holds the separator must be in quotes."));
    }

    private StorageException malformed(long line) {
        return text.problem(String.format(
                Locale.ROOT,
                "the record at line %d has a quote that is out of place or never closed, or a field of over %,d"
                        + " characters. A quote inside a quoted field is written twice, or after a backslash"
                        + " (--escape backslash). If no field is quoted, say so (--escape none).",
                line,
                ColumnCollector.LONGEST_FIELD));
    }

    private void addNotes() {
        if (repeatedHeaders.count > 0) {
            collector.note("Repeats of the header are no records: " + repeatedHeaders.describe());
        }
        if (wrongWidth.count > 0) {
            collector.note("Records without " + columns.length + " fields were left out: " + wrongWidth.describe());
        }
        if (firstTrimmed > 0) {
            collector.note(
                    "Spaces around values were dropped, first at line " + firstTrimmed + " (--verbatim keeps them).");
        }
    }
}
