package keywright.network.server.wire;

import static org.assertj.core.api.Assertions.assertThat;

import com.datastax.oss.protocol.internal.Compressor;
import com.datastax.oss.protocol.internal.Frame;
import com.datastax.oss.protocol.internal.FrameCodec;
import com.datastax.oss.protocol.internal.Message;
import com.datastax.oss.protocol.internal.ProtocolConstants;
import com.datastax.oss.protocol.internal.Segment;
import com.datastax.oss.protocol.internal.SegmentCodec;
import com.datastax.oss.protocol.internal.request.Batch;
import com.datastax.oss.protocol.internal.request.Execute;
import com.datastax.oss.protocol.internal.request.Prepare;
import com.datastax.oss.protocol.internal.request.Query;
import com.datastax.oss.protocol.internal.request.Register;
import com.datastax.oss.protocol.internal.request.Startup;
import com.datastax.oss.protocol.internal.request.query.QueryOptions;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class FrameDecoderTest {
    private static final List<ByteBuffer> VALUES =
            Arrays.asList(ByteBuffer.wrap(new byte[300]), null, ProtocolConstants.UNSET_VALUE);
    private static final QueryOptions OPTIONS = new QueryOptions(
            1, VALUES, Map.of(), true, 10, ByteBuffer.wrap(new byte[4]), 9, 5, null, QueryOptions.NO_NOW_IN_SECONDS);
    private static final List<Message> REQUESTS = List.of(
            new Query("SELECT * FROM t WHERE p = ?", OPTIONS),
            new Prepare("SELECT * FROM t"),
            new Execute(new byte[16], new byte[16], OPTIONS),
            new Batch(
                    (byte) 0,
                    List.of("DELETE FROM t", new byte[16]),
                    List.of(VALUES, VALUES),
                    1,
                    9,
                    5,
                    null,
                    QueryOptions.NO_NOW_IN_SECONDS),
            new Register(List.of("SCHEMA_CHANGE")));

    private final SplittableRandom random = new SplittableRandom(1);

    /** A connection that has been started in one of the protocol's ways. */
    private record Link(int version, @Nullable FrameCompression compression) {
        Compressor<ByteBuf> compressor() {
            return compression == null ? Compressor.none() : compression;
        }

        byte[] frame(Message request) {
            FrameCodec<ByteBuf> codec = FrameCodec.defaultClient(
                    ServerPrimitives.INSTANCE, version == 4 ? compressor() : Compressor.none());
            return ByteBufUtil.getBytes(codec.encode(Frame.forRequest(version, 1, false, Frame.NO_PAYLOAD, request)));
        }

        byte[] packed(byte[] frames) {
            if (version == 4) {
                return frames;
            }
            List<Object> parts = new ArrayList<>();
            new SegmentCodec<>(ServerPrimitives.INSTANCE, compressor())
                    .encode(new Segment<>(Unpooled.wrappedBuffer(frames), true), parts);
            return ByteBufUtil.getBytes(Unpooled.wrappedBuffer(parts.toArray(ByteBuf[]::new)));
        }

        EmbeddedChannel open() {
            FrameDecoder decoder = new FrameDecoder();
            EmbeddedChannel channel = new EmbeddedChannel(decoder);
            channel.config().setAllocator(FrameDecoder.HEAP);
            channel.writeInbound(Unpooled.wrappedBuffer(frame(new Startup())));
            assertThat(channel.<Object>readInbound()).isInstanceOf(Frame.class);
            decoder.use(Framing.agreed(version, compression == null ? null : compression.algorithm()));
            return channel;
        }
    }

    static List<Link> links() {
        return List.of(
                new Link(4, null),
                new Link(4, FrameCompression.LZ4),
                new Link(4, FrameCompression.SNAPPY),
                new Link(5, null),
                new Link(5, FrameCompression.LZ4));
    }

    private List<Object> decodeInPieces(Link link, byte[] bytes) {
        EmbeddedChannel channel = link.open();
        for (int from = 0; from < bytes.length; ) {
            int length = Math.min(bytes.length - from, 1 + random.nextInt(100));
            channel.writeInbound(Unpooled.copiedBuffer(bytes, from, length));
            from += length;
        }
        return List.copyOf(channel.inboundMessages());
    }

    private byte[] damaged(byte[] bytes) {
        byte[] copy = bytes.clone();
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
            copy[random.nextInt(copy.length)] = (byte) (random.nextBoolean() ? random.nextInt() : 0x7f);
        }
        return copy;
    }

    @ParameterizedTest
    @MethodSource("links")
    void aRequestIsReadHoweverItsBytesArriveAndUnsetIsNotNull(Link link) {
        List<Object> decoded = decodeInPieces(link, link.packed(link.frame(REQUESTS.get(0))));

        List<ByteBuffer> values = ((Query) ((Frame) decoded.get(0)).message).options.positionalValues;
        assertThat(values).isEqualTo(VALUES);
        assertThat(values.get(2)).isSameAs(ProtocolConstants.UNSET_VALUE);
    }

    @ParameterizedTest
    @MethodSource("links")
    void damagedInputGivesRequestsAndAtMostOneFaultAtTheEnd(Link link) {
        int faults = 0;
        for (int trial = 0; trial < 2000; trial++) {
            byte[] frame = link.frame(REQUESTS.get(trial % REQUESTS.size()));
            byte[] input = random.nextBoolean() ? link.packed(damaged(frame)) : damaged(link.packed(frame));

            List<Object> decoded = decodeInPieces(link, input);

            if (!decoded.isEmpty()) {
                assertThat(decoded.subList(0, decoded.size() - 1)).allMatch(Frame.class::isInstance);
                faults += decoded.get(decoded.size() - 1) instanceof FrameDecoder.Unreadable ? 1 : 0;
            }
        }
        assertThat(faults).isGreaterThan(200);
    }

    @ParameterizedTest
    @EnumSource(FrameCompression.class)
    void aSmallFrameThatWouldInflatePastTheLimitIsRefused(FrameCompression compression) {
        Link link = new Link(4, compression);
        byte[] frame = link.frame(new Prepare(" ".repeat(FrameDecoder.LONGEST_REQUEST)));

        assertThat(frame.length).isLessThan(FrameDecoder.LONGEST_REQUEST / 10);
        assertThat(decodeInPieces(link, frame))
                .singleElement()
                .isInstanceOfSatisfying(
                        FrameDecoder.Unreadable.class,
                        fault -> assertThat(fault.reason()).contains("16,777,216"));
    }
}
