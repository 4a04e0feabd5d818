package keywright.network.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.datastax.oss.driver.internal.core.protocol.ByteBufPrimitiveCodec;
import com.datastax.oss.protocol.internal.Compressor;
import com.datastax.oss.protocol.internal.Frame;
import com.datastax.oss.protocol.internal.FrameCodec;
import com.datastax.oss.protocol.internal.Message;
import com.datastax.oss.protocol.internal.request.Startup;
import com.datastax.oss.protocol.internal.response.Ready;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.ByteBuffer;
import keywright.network.server.wire.FrameDecoder;

/** A client of protocol v4 that sends whatever it is told to, and reads only when it is told to. */
final class RawClient implements AutoCloseable {
    private static final FrameCodec<ByteBuf> CODEC =
            FrameCodec.defaultClient(new ByteBufPrimitiveCodec(FrameDecoder.HEAP), Compressor.none());

    private final Socket socket;

    RawClient(KeywrightServer server) throws IOException {
        socket = new Socket(server.address().getAddress(), server.address().getPort());
        socket.setSoTimeout(60_000);
    }

    static RawClient started(KeywrightServer server) throws IOException {
        RawClient client = new RawClient(server);
        assertThat(client.ask(new Startup())).isInstanceOf(Ready.class);
        return client;
    }

    static byte[] bytesOf(Message request) {
        return ByteBufUtil.getBytes(CODEC.encode(Frame.forRequest(4, 7, false, Frame.NO_PAYLOAD, request)));
    }

    void send(byte[] bytes) throws IOException {
        socket.getOutputStream().write(bytes);
    }

    Message ask(Message request) throws IOException {
        send(bytesOf(request));
        return read().message;
    }

    Frame read() throws IOException {
        DataInputStream in = new DataInputStream(socket.getInputStream());
        byte[] header = new byte[9];
        in.readFully(header);
        return CODEC.decode(Unpooled.wrappedBuffer(
                header, in.readNBytes(ByteBuffer.wrap(header).getInt(5))));
    }

    boolean isEnded() throws IOException {
        return socket.getInputStream().read() < 0;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
