package keywright.storage.records;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.CharSource;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import keywright.concurrent.Cancellation;
import keywright.storage.StorageException;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UnicodeBOMInputStream;
import org.mozilla.universalchardet.UniversalDetector;

/** An open file as text, with a look at its start that does not consume it. */
final class FileText implements Closeable {
    /** Deflate reaches about 1,000 times on one repeated byte; real records stay far below this. */
    private static final int MOST_EXPANSION = 250;

    private static final long FREE_EXPANSION = 64_000_000;
    private static final int ENCODING_SAMPLE = 1 << 20;
    private static final int START_LENGTH = 1 << 18;
    /** Four for each character, and room for what the decoder reads ahead. */
    private static final int START_BYTES = 5 * START_LENGTH;

    private static final int BUFFER = 1 << 16;
    private static final char BAD_BYTES = '\uFFFF';

    private final Path file;
    private final long length;
    private final CRC32C checksum = new CRC32C();
    private final Counted stored;
    private final Charset charset;
    private final InputStream afterByteOrderMark;
    private final BufferedReader reader;
    private final String start;

    private FileText(Path file, InputStream raw, @Nullable String encoding, CodingErrorAction atBadBytes)
            throws IOException {
        this.file = file;
        length = Files.size(file);
        stored = new Counted(new CheckedInputStream(raw, checksum));
        InputStream content = expanded(new BufferedInputStream(stored, BUFFER));
        byte[] head = content.readNBytes(START_BYTES);
        charset = charset(encoding, head);
        start = startOf(decoded(new UnicodeBOMInputStream(new ByteArrayInputStream(head)), atBadBytes));
        afterByteOrderMark =
                new UnicodeBOMInputStream(new SequenceInputStream(new ByteArrayInputStream(head), content));
        reader = new BufferedReader(decoded(afterByteOrderMark, atBadBytes));
    }

    static FileText open(Path file, @Nullable String encoding) throws IOException {
        return open(file, encoding, CodingErrorAction.REPORT);
    }

    /** The error for a file that could not be decoded. The decoder runs ahead of the parser, so the line is looked for here. */
    static StorageException undecodable(Path file, @Nullable String encoding) {
        try (FileText text = open(file, encoding, CodingErrorAction.REPLACE)) {
            LineNumberReader lines = new LineNumberReader(text.reader);
            int character = lines.read();
            while (character >= 0 && character != BAD_BYTES) {
                character = lines.read();
            }
            return text.problem(
                    "line " + (lines.getLineNumber() + 1) + " is not " + text.charset + " text. Save the file as UTF-8,"
                            + " or name its encoding, as in --encoding windows-1252. ISO-8859-1 takes any byte.");
        } catch (IOException e) {
            return StorageException.reading(file, e);
        }
    }

    static FileText open(Path file, @Nullable String encoding, CodingErrorAction atBadBytes) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw StorageException.reading(file, "it is a pipe or a device. Give a file; it may be compressed.");
        }
        InputStream raw = Files.newInputStream(file);
        try {
            return new FileText(file, raw, encoding, atBadBytes);
        } catch (IOException | RuntimeException e) {
            raw.close();
            throw e;
        }
    }

    private InputStream expanded(InputStream bytes) throws IOException {
        bytes.mark(FileCompression.MARK_LENGTH);
        FileCompression compression = FileCompression.of(file, bytes.readNBytes(FileCompression.MARK_LENGTH));
        bytes.reset();
        return compression == FileCompression.NONE
                ? bytes
                : new BufferedInputStream(new Counted(compression.expand(bytes)), BUFFER);
    }

    private static Charset charset(@Nullable String given, byte[] head) throws IOException {
        String name = given != null
                ? given
                : UniversalDetector.detectCharset(new ByteArrayInputStream(head, 0, ENCODING_SAMPLE));
        boolean known = name != null && Charset.isSupported(name) && !name.equals(US_ASCII.name());
        return known ? Charset.forName(name) : UTF_8;
    }

    private Reader decoded(InputStream bytes, CodingErrorAction atBadBytes) {
        CharsetDecoder decoder = charset.newDecoder()
                .replaceWith(String.valueOf(BAD_BYTES))
                .onMalformedInput(atBadBytes)
                .onUnmappableCharacter(atBadBytes);
        return new InputStreamReader(bytes, decoder);
    }

    private static String startOf(Reader text) throws IOException {
        CharBuffer first = CharBuffer.allocate(START_LENGTH);
        int read = 0;
        while (read >= 0 && first.hasRemaining()) {
            read = text.read(first);
        }
        return first.flip().toString();
    }

    /** The first few hundred thousand characters. */
    String start() {
        return start;
    }

    boolean startIsWhole() {
        return start.length() < START_LENGTH;
    }

    /** All the text, from its start. */
    BufferedReader reader() {
        return reader;
    }

    /** All the text as UTF-8, in place of {@link #reader}. A file that is stored so passes through unchecked. */
    InputStream utf8() throws IOException {
        if (charset.equals(UTF_8)) {
            return afterByteOrderMark;
        }
        CharSource characters = new CharSource() {
            @Override
            public Reader openStream() {
                return reader;
            }
        };
        return characters.asByteSource(UTF_8).openStream();
    }

    Path file() {
        return file;
    }

    Charset charset() {
        return charset;
    }

    double shareRead() {
        return length == 0 ? 0 : Math.min(1, (double) stored.count / length);
    }

    String fingerprint() {
        return PartFiles.fingerprint(stored.count, checksum);
    }

    /** An error in this file, given a clause that says what it is. */
    StorageException problem(String clause) {
        return StorageException.reading(file, clause);
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    /** Counts the bytes that pass, and stops when they are far more than were stored, or the thread is interrupted. */
    private final class Counted extends FilterInputStream {
        private long count;

        Counted(InputStream source) {
            super(source);
        }

        @Override
        public int read(byte[] buffer, int offset, int most) throws IOException {
            Cancellation.check();
            int read = readChecked(buffer, offset, most);
            count += Math.max(read, 0);
            if (count > FREE_EXPANSION + stored.count * MOST_EXPANSION) {
                throw problem("it expands to over " + MOST_EXPANSION + " times its size. If that is right, unzip it.");
            }
            return read;
        }

        private int readChecked(byte[] buffer, int offset, int most) throws IOException {
            try {
                return super.read(buffer, offset, most);
            } catch (StorageException | CancellationException e) {
                throw e;
            } catch (RuntimeException damaged) {
                // The decompressors report damage with unchecked exceptions of several kinds.
                throw new IOException("its compressed data is damaged", damaged);
            }
        }
    }
}
