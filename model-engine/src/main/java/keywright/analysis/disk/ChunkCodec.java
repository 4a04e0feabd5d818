package keywright.analysis.disk;

import io.airlift.compress.Compressor;
import io.airlift.compress.snappy.SnappyCompressor;
import io.airlift.compress.zstd.ZstdCompressor;
import java.util.Arrays;
import java.util.Map;
import java.util.zip.Deflater;
import keywright.language.schema.Table;
import keywright.language.schema.TableOption;
import net.jpountz.lz4.LZ4Factory;

/**
 * A table's compression. Each codec runs at its default level.
 *
 * @param name the compressor's class without its package; empty if compression is off
 * @param chunkLength the bytes that are compressed together
 */
record ChunkCodec(String name, int chunkLength) {
    private static final int KIBIBYTE = 1024;
    private static final int CHECKSUM = 4;

    /** Cassandra puts the uncompressed length before an LZ4 block. */
    private static final int LZ4_HEADER = 4;

    /** Without compression, there is a checksum for so many kibibytes. */
    private static final String UNCOMPRESSED_CHUNK = "64";

    static ChunkCodec of(Table table) {
        Map<String, String> options = table.options().entries(TableOption.COMPRESSION);
        String className = options.getOrDefault("class", "");
        return new ChunkCodec(
                className
                        .substring(className.lastIndexOf('.') + 1)
                        .replace("Compressor", "")
                        .replace("Noop", ""),
                Integer.parseInt(options.getOrDefault("chunk_length_in_kb", UNCOMPRESSED_CHUNK)) * KIBIBYTE);
    }

    boolean compresses() {
        return !name.isEmpty();
    }

    /** Whether it also gives common bytes short codes, where the others only refer back to what repeats. */
    boolean codesEntropy() {
        return name.equals("Zstd") || name.equals("Deflate");
    }

    /** What some bytes take in the data file, chunk by chunk. */
    long stored(byte[] bytes) {
        long sum = 0;
        for (long from = 0; from < bytes.length; from += chunkLength) {
            sum += CHECKSUM
                    + compressed(
                            Arrays.copyOfRange(bytes, (int) from, (int) Math.min(bytes.length, from + chunkLength)));
        }
        return sum;
    }

    private int compressed(byte[] chunk) {
        return switch (name) {
            case "LZ4" ->
                LZ4_HEADER + LZ4Factory.safeInstance().fastCompressor().compress(chunk).length;
            case "Zstd" -> lengthUnder(new ZstdCompressor(), chunk);
            case "Snappy" -> lengthUnder(new SnappyCompressor(), chunk);
            case "Deflate" -> deflated(chunk);
            default -> chunk.length;
        };
    }

    private static int lengthUnder(Compressor compressor, byte[] chunk) {
        byte[] output = new byte[compressor.maxCompressedLength(chunk.length)];
        return compressor.compress(chunk, 0, chunk.length, output, 0, output.length);
    }

    private static int deflated(byte[] chunk) {
        Deflater deflater = new Deflater();
        deflater.setInput(chunk);
        deflater.finish();
        byte[] output = new byte[KIBIBYTE];
        int length = 0;
        while (!deflater.finished()) {
            length += deflater.deflate(output);
        }
        deflater.end();
        return length;
    }
}
