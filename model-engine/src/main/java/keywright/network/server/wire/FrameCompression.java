package keywright.network.server.wire;

import com.datastax.oss.protocol.internal.Compressor;
import io.airlift.compress.Decompressor;
import io.airlift.compress.lz4.Lz4Compressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.snappy.SnappyCompressor;
import io.airlift.compress.snappy.SnappyDecompressor;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.util.Locale;

/** The protocol's two kinds of compression. Neither inflates past the limit on a request. */
enum FrameCompression implements Compressor<ByteBuf> {
    /** A frame's body starts with its full length in four bytes. A segment has that in its header. */
    LZ4 {
        @Override
        public ByteBuf compress(ByteBuf plain) {
            ByteBuf length = Unpooled.copyInt(plain.readableBytes());
            return Unpooled.wrappedBuffer(length, compressWithoutLength(plain));
        }

        @Override
        public ByteBuf decompress(ByteBuf packed) {
            return decompressWithoutLength(packed, packed.readInt());
        }

        @Override
        public ByteBuf compressWithoutLength(ByteBuf plain) {
            return deflate(new Lz4Compressor(), plain);
        }

        @Override
        public ByteBuf decompressWithoutLength(ByteBuf packed, int length) {
            return inflate(new Lz4Decompressor(), ByteBufUtil.getBytes(packed), length);
        }
    },
    /** Only in v4. The length is a part of Snappy's own format. */
    SNAPPY {
        @Override
        public ByteBuf compress(ByteBuf plain) {
            return compressWithoutLength(plain);
        }

        @Override
        public ByteBuf decompress(ByteBuf packed) {
            return decompressWithoutLength(
                    packed, SnappyDecompressor.getUncompressedLength(ByteBufUtil.getBytes(packed), 0));
        }

        @Override
        public ByteBuf compressWithoutLength(ByteBuf plain) {
            return deflate(new SnappyCompressor(), plain);
        }

        @Override
        public ByteBuf decompressWithoutLength(ByteBuf packed, int length) {
            return inflate(new SnappyDecompressor(), ByteBufUtil.getBytes(packed), length);
        }
    };

    @Override
    public String algorithm() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static ByteBuf deflate(io.airlift.compress.Compressor compressor, ByteBuf plain) {
        byte[] input = ByteBufUtil.getBytes(plain);
        byte[] output = new byte[compressor.maxCompressedLength(input.length)];
        return Unpooled.wrappedBuffer(output, 0, compressor.compress(input, 0, input.length, output, 0, output.length));
    }

    private static ByteBuf inflate(Decompressor decompressor, byte[] input, int length) {
        FrameDecoder.checkLength(length);
        byte[] output = new byte[length];
        if (decompressor.decompress(input, 0, input.length, output, 0, length) != length) {
            throw new ProtocolViolation("The compressed data is shorter than it says.");
        }
        return Unpooled.wrappedBuffer(output);
    }
}
