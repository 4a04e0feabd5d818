package keywright.network.server.wire;

import com.datastax.oss.protocol.internal.CrcMismatchException;
import com.datastax.oss.protocol.internal.Frame;
import com.datastax.oss.protocol.internal.Segment;
import com.datastax.oss.protocol.internal.SegmentCodec;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.Unpooled;
import io.netty.buffer.UnpooledByteBufAllocator;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import java.util.List;
import keywright.language.diagnostics.Amounts;

/**
 * Turns a connection's bytes into the {@link Frame}s of requests. At the first fault it gives one {@link Unreadable},
 * and drops all that follows.
 */
public final class FrameDecoder extends ByteToMessageDecoder {
    /** Cassandra's default limit. */
    public static final int LONGEST_REQUEST = 16 * 1024 * 1024;

    /** Buffers lie on the heap, where one that an error leaves behind is collected. */
    public static final ByteBufAllocator HEAP = new UnpooledByteBufAllocator(false, true);

    // A frame's header: version, flags, stream (2 bytes), opcode, length of the body (4 bytes).
    static final int HEADER_SIZE = 9;
    static final int LENGTH_OFFSET = 5;
    private static final int STREAM_OFFSET = 2;
    private static final int RESPONSE_BIT = 0x80;

    /** Input that is no request, with the version and the stream on which to say so. */
    public record Unreadable(int version, int stream, String reason) {}

    /** The payloads of v5's segments, up to the end of a frame. */
    private ByteBuf unpacked = Unpooled.EMPTY_BUFFER;

    private Framing framing = Framing.BARE;
    private int version = Framing.NEWEST_VERSION;
    private int stream;
    private boolean failed;

    /** Reads all that follows the current frame in this way, and only in that frame's version. */
    public void use(Framing agreed) {
        framing = agreed;
    }

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
        try {
            SegmentCodec<ByteBuf> segments = framing.segments();
            if (failed) {
                in.skipBytes(in.readableBytes());
            } else if (segments == null) {
                readFrame(in, out);
            } else {
                readSegment(in, segments, out);
            }
        } catch (ProtocolViolation violation) {
            fail(String.valueOf(violation.getMessage()), in, out);
        } catch (CrcMismatchException damaged) {
            fail("A segment does not match its checksum.", in, out);
        } catch (RuntimeException malformed) {
            // The codec and the decompressors report bad input in many ways, and their messages may quote it.
            fail("The frame is malformed.", in, out);
        }
    }

    private void fail(String reason, ByteBuf in, List<Object> out) {
        failed = true;
        unpacked = Unpooled.EMPTY_BUFFER;
        in.skipBytes(in.readableBytes());
        out.add(new Unreadable(version, stream, reason));
    }

    private void readSegment(ByteBuf in, SegmentCodec<ByteBuf> segments, List<Object> out) throws CrcMismatchException {
        int headerSize = segments.headerLength() + SegmentCodec.CRC24_LENGTH;
        if (in.readableBytes() < headerSize) {
            return;
        }
        SegmentCodec.Header header = segments.decodeHeader(in.slice(in.readerIndex(), headerSize));
        int restSize = header.payloadLength + SegmentCodec.CRC32_LENGTH;
        if (in.readableBytes() < headerSize + restSize) {
            return;
        }
        ByteBuf rest = Unpooled.copiedBuffer(in.skipBytes(headerSize).readSlice(restSize));
        Segment<ByteBuf> segment = segments.decode(header, rest);
        unpacked = unpacked.isReadable()
                ? unpacked.writeBytes(segment.payload)
                : Unpooled.buffer().writeBytes(segment.payload);
        boolean more = true;
        while (more) {
            more = readFrame(unpacked, out);
        }
        if (segment.isSelfContained && unpacked.isReadable()) {
            throw new ProtocolViolation("A self-contained segment ends inside a frame.");
        }
        if (unpacked.readerIndex() > 0) {
            unpacked = Unpooled.buffer().writeBytes(unpacked);
        }
    }

    /** Returns whether a whole frame was there. */
    private boolean readFrame(ByteBuf in, List<Object> out) {
        if (in.readableBytes() < STREAM_OFFSET + Short.BYTES) {
            return false;
        }
        int start = in.readerIndex();
        stream = in.getShort(start + STREAM_OFFSET);
        checkVersion(in.getUnsignedByte(start));
        if (in.readableBytes() < HEADER_SIZE) {
            return false;
        }
        int length = in.getInt(start + LENGTH_OFFSET);
        checkLength(length);
        if (in.readableBytes() < HEADER_SIZE + length) {
            return false;
        }
        out.add(framing.frames().decode(in.readSlice(HEADER_SIZE + length)));
        stream = 0;
        return true;
    }

    private void checkVersion(int firstByte) {
        int asked = firstByte & ~RESPONSE_BIT;
        boolean isStarted = !framing.equals(Framing.BARE);
        if (isStarted && asked != version) {
            throw new ProtocolViolation("This connection speaks protocol v" + version + ", not v" + asked + ".");
        }
        version = Math.max(Framing.OLDEST_VERSION, Math.min(Framing.NEWEST_VERSION, asked));
        if (asked != version) {
            // Drivers look for these words before they try another version.
            throw new ProtocolViolation(
                    "Invalid or unsupported protocol version (" + asked + "); supported versions are (4/v4, 5/v5)");
        }
        if ((firstByte & RESPONSE_BIT) != 0) {
            throw new ProtocolViolation("The frame is a response, not a request.");
        }
    }

    static void checkLength(int length) {
        if (length < 0 || length > LONGEST_REQUEST) {
            throw new ProtocolViolation("A request can be at most " + Amounts.count(LONGEST_REQUEST) + " bytes long.");
        }
    }
}
