package keywright.storage.records;

import java.io.IOException;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Path;
import keywright.storage.StorageException;
import org.jspecify.annotations.Nullable;

/** The lines of a text file of any size, which may be compressed. Trouble is a {@link StorageException}. */
public final class TextLines implements AutoCloseable {
    private final FileText text;
    private int number;

    private TextLines(FileText text) {
        this.text = text;
    }

    /** Bytes that are no text in the file's encoding are replaced. */
    public static TextLines of(Path file) {
        try {
            return new TextLines(FileText.open(file, null, CodingErrorAction.REPLACE));
        } catch (IOException e) {
            throw StorageException.reading(file, e);
        }
    }

    /** The first few hundred thousand characters. */
    public String start() {
        return text.start();
    }

    /** Null after the last. */
    public @Nullable String next() {
        try {
            String line = text.reader().readLine();
            number += line == null ? 0 : 1;
            return line;
        } catch (IOException e) {
            throw StorageException.reading(text.file(), e);
        }
    }

    /** That of the line which was read last, from 1. */
    public int number() {
        return number;
    }

    @Override
    public void close() {
        try {
            text.close();
        } catch (IOException e) {
            throw StorageException.reading(text.file(), e);
        }
    }
}
