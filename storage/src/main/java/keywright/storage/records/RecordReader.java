package keywright.storage.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.regex.Pattern;
import keywright.concurrent.Cancellation;
import keywright.storage.StorageException;
import org.jspecify.annotations.Nullable;

/** Reads CSV and its kin, JSON, JSON Lines and Parquet, from a file or a folder. The content tells the format. */
public final class RecordReader {
    /** Spaces and comments, which some programs put before their JSON. */
    private static final String PREAMBLE = "(?:\\s++|(?://|#)[^\\r\\n]*+|/\\*[^*]*+\\*++/)*+";
    /** An object, or an array of objects or arrays. A CSV record that starts with a collection literal has it in quotes. */
    private static final Pattern JSON_START = Pattern.compile(PREAMBLE
            + "(?:(?:\\[\\s*+)?\\{\\s*+(?:\"[^\"]*+\"\\s*+:|}\\s*+(?:[{\\]]|,\\s*+\\{|$))|\\[\\s*+(?:\\[|]\\s*+$))");

    /** The mark, and the first byte of a page header or the footer. */
    private static final String PARQUET_START = "PAR1\025";

    private static final String ONE_DATASET = ". The files of a folder are read as parts of one dataset.";

    /** What a part must have in common with the first. The names are those of a delimited file's columns. */
    private record Part(Path file, String format, FileLayout layout, List<String> names) {}

    private final PartFiles files;
    private final FileLayout given;
    private final ColumnCollector columns;
    private final List<String> fingerprints = new ArrayList<>();
    private @Nullable Part first;

    private RecordReader(
            PartFiles files, FileLayout given, int mostRecords, ExpectedKeys keys, DoubleConsumer progress) {
        this.files = files;
        this.given = given;
        columns = new ColumnCollector(files, mostRecords, keys, progress);
    }

    /**
     * Reads a file or a folder of parts, on several threads, or throws a {@link StorageException} that names the line
     * and the cause. Interrupting the thread cancels it.
     *
     * @param mostRecords where to stop, for a preview
     * @param progress is told the share that has been read, now and then, on the calling thread
     */
    public static TextTable read(
            Path source, FileLayout layout, int mostRecords, ExpectedKeys keys, DoubleConsumer progress) {
        return new RecordReader(PartFiles.of(source), layout, mostRecords, keys, progress).readAll();
    }

    /**
     * As {@link #read}, for a file of any size. The records go to a consumer, on the calling thread, and the table that
     * is returned has none.
     *
     * @param chunkMemory about how many bytes the records of one chunk may take
     */
    public static TextTable readInChunks(
            Path source, FileLayout layout, long chunkMemory, Consumer<RecordChunk> chunks, DoubleConsumer progress) {
        RecordReader reader =
                new RecordReader(PartFiles.of(source), layout, Integer.MAX_VALUE, ExpectedKeys.MANY, progress);
        reader.columns.handOverTo(chunks, chunkMemory);
        return reader.readAll();
    }

    private TextTable readAll() {
        for (Path part : files.parts()) {
            try {
                if (columns.room() > 0) {
                    int known = columns.width();
                    read(part);
                    requireSameTable(part, known);
                }
            } catch (UncheckedIOException e) {
                throw failure(part, requireNonNull(e.getCause()));
            } catch (IOException e) {
                throw failure(part, e);
            }
        }
        if (first == null) {
            throw StorageException.reading(
                    files.source(), files.isFolder() ? "it is a folder without a data file." : "it is empty.");
        }
        return columns.finish(first.layout(), files.fingerprint(fingerprints));
    }

    private void read(Path part) throws IOException {
        if (!isParquet(part)) {
            readText(part);
            return;
        }
        requireAlike(new Part(part, "Parquet", FileLayout.DETECTED, List.of()));
        columns.beginPart(part, "row");
        fingerprints.add(new ParquetRecords(part, columns).read());
    }

    private static boolean isParquet(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            return PARQUET_START.equals(new String(bytes.readNBytes(PARQUET_START.length()), ISO_8859_1));
        }
    }

    private void readText(Path part) throws IOException {
        try (FileText text = FileText.open(part, given.encoding())) {
            if (text.start().isBlank()) {
                return;
            }
            if (given.skipLines() == null && text.start().startsWith("```")) {
                throw text.problem("it starts with a Markdown code fence. Delete the lines that start with ```.");
            }
            columns.beginPart(part, "line");
            if (given.encoding() == null && !text.charset().name().startsWith("UTF-")) {
                columns.note("The file is not UTF-8, and was taken to be " + text.charset() + " (--encoding).");
            }
            FileLayout layout = given.withEncoding(text.charset().name());
            if (given.separator() == null && JSON_START.matcher(text.start()).lookingAt()) {
                requireAlike(new Part(part, "JSON", layout, List.of()));
                new JsonRecords(text, columns).read(layout);
            } else {
                CsvShape shape = CsvShape.of(text, likeFirst(layout));
                requireAlike(new Part(part, "CSV", shape.layout(), shape.names()));
                new CsvRecords(text, shape, columns).read();
            }
            fingerprints.add(text.fingerprint());
        }
    }

    /** A later part has the separator of the first. Without a header of its own, it has the same columns too. */
    private FileLayout likeFirst(FileLayout layout) {
        if (first == null || first.names().isEmpty()) {
            return layout;
        }
        boolean headerless = Boolean.FALSE.equals(first.layout().header());
        return layout.withSeparator(first.layout().separator())
                .withHeader(headerless ? Boolean.FALSE : null)
                .withColumns(headerless ? layout.columns() : first.names());
    }

    private void requireAlike(Part part) {
        first = first == null ? part : first;
        String other = files.nameOf(first.file());
        if (!part.format().equals(first.format())) {
            throw StorageException.reading(
                    part.file(), "it is " + part.format() + ", but " + other + " is " + first.format() + ONE_DATASET);
        }
        if (!Set.copyOf(part.names()).equals(Set.copyOf(first.names()))) {
            throw StorageException.reading(
                    part.file(),
                    "its columns are " + String.join(", ", part.names()) + ", but those of " + other + " are "
                            + String.join(", ", first.names()) + ONE_DATASET);
        }
    }

    /**
     * A part of JSON or Parquet may bring new fields. One that brings many, and is not named as the first is,
     * holds another table.
     */
    private void requireSameTable(Path part, int knownColumns) {
        int added = columns.width() - knownColumns;
        if (first != null
                && knownColumns > 0
                && added * 2 > knownColumns
                && !stem(part).equals(stem(first.file()))) {
            throw StorageException.reading(
                    part, "it has other fields than " + files.nameOf(first.file()) + ONE_DATASET);
        }
    }

    private static String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?s)[\\d.].*", "");
    }

    private StorageException failure(Path file, IOException cause) {
        Cancellation.check();
        if (cause instanceof CharacterCodingException) {
            return FileText.undecodable(file, given.encoding());
        }
        if (cause instanceof EOFException) {
            return new StorageException("Cannot read " + file + ": it is cut off before its end.", cause);
        }
        return StorageException.reading(file, cause);
    }
}
