package keywright.storage.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.airlift.compress.bzip2.BZip2HadoopStreams;
import io.airlift.compress.lz4.Lz4HadoopStreams;
import io.airlift.compress.snappy.SnappyFramedInputStream;
import io.airlift.compress.snappy.SnappyHadoopStreams;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import keywright.storage.StorageException;

/** How a text file is compressed. Its first bytes tell, or else its name does: Hadoop's own formats have no mark. */
enum FileCompression {
    NONE,
    GZIP,
    ZSTD,
    BZIP2,
    SNAPPY_FRAMES,
    HADOOP_SNAPPY,
    HADOOP_LZ4,
    HADOOP_DEFLATE;

    static final int MARK_LENGTH = 10;

    private static final int BUFFER = 1 << 16;
    /** The start of a first block, or of the end of an empty stream. */
    private static final Pattern BZIP2_MARK = Pattern.compile("BZh[1-9](1AY&SY|\\x17rE8P\\x90)");

    private static final Pattern OTHER_MARK = Pattern.compile("PK\\x03\\x04|\\xfd7zXZ\\x00|\\x04\"M\\x18|7z\\xbc\\xaf");

    static FileCompression of(Path file, byte[] start) {
        String mark = new String(start, ISO_8859_1);
        if (OTHER_MARK.matcher(mark).lookingAt()) {
            throw StorageException.reading(
                    file, "it is a workbook, or is packed with zip, 7z, xz or lz4. Export it as CSV, or unpack it.");
        }
        if (mark.startsWith("\037\213")) {
            return GZIP;
        }
        if (mark.startsWith("(\265/\375")) {
            return ZSTD;
        }
        if (mark.startsWith("sNaPpY", 4)) {
            return SNAPPY_FRAMES;
        }
        if (BZIP2_MARK.matcher(mark).matches()) {
            return BZIP2;
        }
        String name = file.toString();
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "snappy" -> HADOOP_SNAPPY;
            case "lz4" -> HADOOP_LZ4;
            case "deflate" -> HADOOP_DEFLATE;
            default -> NONE;
        };
    }

    InputStream expand(InputStream stored) throws IOException {
        return switch (this) {
            case NONE -> stored;
            case GZIP -> new GZIPInputStream(stored, BUFFER);
            case ZSTD -> new ZstdInputStream(stored);
            case BZIP2 -> new BZip2HadoopStreams().createInputStream(stored);
            case SNAPPY_FRAMES -> new SnappyFramedInputStream(stored);
            case HADOOP_SNAPPY -> new SnappyHadoopStreams().createInputStream(stored);
            case HADOOP_LZ4 -> new Lz4HadoopStreams().createInputStream(stored);
            case HADOOP_DEFLATE -> new InflaterInputStream(stored);
        };
    }
}
