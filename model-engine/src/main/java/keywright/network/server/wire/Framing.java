package keywright.network.server.wire;

import com.datastax.oss.protocol.internal.Compressor;
import com.datastax.oss.protocol.internal.Frame;
import com.datastax.oss.protocol.internal.FrameCodec;
import com.datastax.oss.protocol.internal.ProtocolConstants;
import com.datastax.oss.protocol.internal.ProtocolV4ServerCodecs;
import com.datastax.oss.protocol.internal.ProtocolV5ServerCodecs;
import com.datastax.oss.protocol.internal.Segment;
import com.datastax.oss.protocol.internal.SegmentCodec;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * How frames travel on one connection. They are bare until STARTUP is answered. After that v4 may compress each body,
 * and v5 packs frames into segments that have checksums and may be compressed.
 */
public final class Framing {
    public static final int OLDEST_VERSION = ProtocolConstants.Version.V4;
    public static final int NEWEST_VERSION = ProtocolConstants.Version.V5;

    private static final FrameCodec<ByteBuf> UNCOMPRESSED = frameCodec(Compressor.none());

    /** That of a connection that has not been started. */
    public static final Framing BARE = new Framing(UNCOMPRESSED, null);

    /** The protocol's own limit on a frame. */
    private static final int LONGEST_RESPONSE = 256 * 1024 * 1024;

    private final FrameCodec<ByteBuf> frames;
    private final @Nullable SegmentCodec<ByteBuf> segments;

    private Framing(FrameCodec<ByteBuf> frames, @Nullable SegmentCodec<ByteBuf> segments) {
        this.frames = frames;
        this.segments = segments;
    }

    /** The kinds of compression that a client may ask for. */
    public static List<String> compressions(int version) {
        return offered(version).map(FrameCompression::algorithm).toList();
    }

    /** The framing that a STARTUP asks for. Throws a {@link ProtocolViolation} if there is no such compression. */
    public static Framing agreed(int version, @Nullable String compression) {
        Compressor<ByteBuf> compressor = compression == null
                ? Compressor.none()
                : offered(version)
                        .filter(kind -> kind.algorithm().equalsIgnoreCase(compression))
                        .findFirst()
                        .orElseThrow(() -> new ProtocolViolation("Protocol v" + version + " compresses only with "
                                + String.join(" or ", compressions(version)) + "."));
        return version == ProtocolConstants.Version.V4
                ? new Framing(frameCodec(compressor), null)
                : new Framing(UNCOMPRESSED, new SegmentCodec<>(ServerPrimitives.INSTANCE, compressor));
    }

    private static Stream<FrameCompression> offered(int version) {
        return version == ProtocolConstants.Version.V4
                ? Stream.of(FrameCompression.values())
                : Stream.of(FrameCompression.LZ4);
    }

    private static FrameCodec<ByteBuf> frameCodec(Compressor<ByteBuf> compressor) {
        return new FrameCodec<>(
                ServerPrimitives.INSTANCE, compressor, new ProtocolV4ServerCodecs(), new ProtocolV5ServerCodecs());
    }

    /** Any thread may call it. Throws a {@link Refusal} if the protocol cannot carry the frame. */
    public ByteBuf encode(Frame frame) {
        int bodySize = frames.encodedBodySize(frame);
        if (bodySize < 0 || bodySize > LONGEST_RESPONSE) {
            throw new Refusal(ErrorCode.LIMIT_EXCEEDED, "An answer can be at most 256 MiB.", "Ask for smaller pages.");
        }
        ByteBuf bytes = frames.encode(frame);
        // The codec's count of the body leaves out a new result metadata id.
        bytes.setInt(FrameDecoder.LENGTH_OFFSET, bytes.readableBytes() - FrameDecoder.HEADER_SIZE);
        return segments == null ? bytes : inSegments(bytes, segments);
    }

    private static ByteBuf inSegments(ByteBuf frame, SegmentCodec<ByteBuf> segments) {
        boolean fitsOne = frame.readableBytes() <= Segment.MAX_PAYLOAD_LENGTH;
        List<Object> parts = new ArrayList<>();
        while (frame.isReadable()) {
            ByteBuf payload = frame.readRetainedSlice(Math.min(frame.readableBytes(), Segment.MAX_PAYLOAD_LENGTH));
            segments.encode(new Segment<>(payload, fitsOne), parts);
        }
        return Unpooled.wrappedBuffer(parts.stream().map(ByteBuf.class::cast).toArray(ByteBuf[]::new));
    }

    FrameCodec<ByteBuf> frames() {
        return frames;
    }

    @Nullable
    SegmentCodec<ByteBuf> segments() {
        return segments;
    }
}
