package keywright.storage.records;

import io.airlift.compress.Decompressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.snappy.SnappyDecompressor;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import keywright.storage.StorageException;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;

/** Expands the pages of a Parquet file. The library's own codecs would need Hadoop and native code. */
record ParquetCodecs(Path file) implements CompressionCodecFactory {
    /** Writers aim at pages of 1 MB. */
    static final int LONGEST_PAGE = 256 << 20;

    /** Fills an array with what some bytes expand to, and gives how much it wrote. */
    private interface Expansion {
        int apply(byte[] stored, byte[] page) throws IOException;
    }

    @Override
    public BytesInputDecompressor getDecompressor(CompressionCodecName codec) {
        return new Pages(
                switch (codec) {
                    case UNCOMPRESSED -> stream(FileCompression.NONE);
                    case GZIP -> stream(FileCompression.GZIP);
                    case LZ4 -> stream(FileCompression.HADOOP_LZ4);
                    case SNAPPY -> block(new SnappyDecompressor());
                    case ZSTD -> block(new ZstdDecompressor());
                    case LZ4_RAW -> block(new Lz4Decompressor());
                    case BROTLI, LZO ->
                        throw StorageException.reading(
                                file, "it is compressed with " + codec + ". Write it with Snappy, gzip, zstd or LZ4.");
                });
    }

    private static Expansion stream(FileCompression compression) {
        return (stored, page) -> {
            try (InputStream expanded = compression.expand(new ByteArrayInputStream(stored))) {
                return expanded.readNBytes(page, 0, page.length);
            }
        };
    }

    private static Expansion block(Decompressor codec) {
        return (stored, page) -> codec.decompress(stored, 0, stored.length, page, 0, page.length);
    }

    @Override
    public BytesInputCompressor getCompressor(CompressionCodecName codec) {
        throw new UnsupportedOperationException("Parquet is only read.");
    }

    @Override
    public void release() {}

    private final class Pages implements BytesInputDecompressor {
        private final Expansion expansion;

        Pages(Expansion expansion) {
            this.expansion = expansion;
        }

        @Override
        public BytesInput decompress(BytesInput stored, int length) throws IOException {
            return BytesInput.from(expand(stored.toInputStream().readAllBytes(), length));
        }

        @Override
        public void decompress(ByteBuffer stored, int storedLength, ByteBuffer page, int length) throws IOException {
            byte[] bytes = new byte[storedLength];
            stored.get(bytes);
            page.put(expand(bytes, length));
        }

        private byte[] expand(byte[] stored, int length) throws IOException {
            if (length > LONGEST_PAGE) {
                throw StorageException.reading(file, "it has a page of over " + (LONGEST_PAGE >> 20) + " MB.");
            }
            byte[] page = new byte[length];
            if (length > 0 && expansion.apply(stored, page) != length) {
                throw new EOFException("A page is shorter than its header says");
            }
            return page;
        }

        @Override
        public void release() {}
    }
}
