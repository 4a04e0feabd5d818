package keywright.storage.records;

import static java.util.Objects.requireNonNull;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.function.DoubleConsumer;
import java.util.regex.Pattern;
import keywright.concurrent.Cancellation;
import keywright.storage.StorageException;

/** Reads CSV and its kin, JSON and JSON Lines, gzipped or not. The content tells the format, not the file's name. */
public final class RecordReader {
    /** Spaces and comments, which some programs put before their JSON. */
    private static final String PREAMBLE = "(?:\\s++|(?://|#)[^\\r\\n]*+|/\\*[^*]*+\\*++/)*+";
    /** An object, or an array of objects or arrays. A CSV record that starts with a collection literal has it in quotes. */
    private static final Pattern JSON_START = Pattern.compile(PREAMBLE
            + "(?:(?:\\[\\s*+)?\\{\\s*+(?:\"[^\"]*+\"\\s*+:|}\\s*+(?:[{\\]]|,\\s*+\\{|$))|\\[\\s*+(?:\\[|]\\s*+$))");

    private RecordReader() {}

    /**
     * Reads a file, on several threads, or throws a {@link StorageException} that names the line and the cause.
     * Interrupting the thread cancels it.
     *
     * @param mostRecords where to stop, for a preview
     * @param progress is told the share of the file that has been read, now and then, on the calling thread
     */
    public static TextTable read(Path file, FileLayout layout, int mostRecords, DoubleConsumer progress) {
        try (FileText text = FileText.open(file, layout.encoding())) {
            ColumnCollector columns = new ColumnCollector(text, mostRecords, progress);
            FileLayout found = layout.withEncoding(text.charset().name());
            if (text.start().isBlank()) {
                throw text.problem("it is empty.");
            }
            if (layout.skipLines() == null && text.start().startsWith("```")) {
                throw text.problem("it starts with a Markdown code fence. Delete the lines that start with ```.");
            }
            if (layout.encoding() == null && !text.charset().name().startsWith("UTF-")) {
                columns.note("The file is not UTF-8, and was taken to be " + text.charset() + " (--encoding).");
            }
            if (layout.separator() == null && JSON_START.matcher(text.start()).lookingAt()) {
                new JsonRecords(text, columns).read();
                return columns.finish(found);
            }
            CsvShape shape = CsvShape.of(text, found);
            new CsvRecords(text, shape, columns).read();
            return columns.finish(shape.layout());
        } catch (UncheckedIOException e) {
            throw failure(file, layout, requireNonNull(e.getCause()));
        } catch (IOException e) {
            throw failure(file, layout, e);
        }
    }

    private static StorageException failure(Path file, FileLayout layout, IOException cause) {
        Cancellation.check();
        if (cause instanceof CharacterCodingException) {
            return FileText.undecodable(file, layout.encoding());
        }
        if (cause instanceof EOFException) {
            return new StorageException("Cannot read " + file + ": it is cut off before its end.", cause);
        }
        return StorageException.reading(file, cause);
    }
}
