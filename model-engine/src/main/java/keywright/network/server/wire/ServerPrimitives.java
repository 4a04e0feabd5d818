package keywright.network.server.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.datastax.oss.driver.internal.core.protocol.ByteBufPrimitiveCodec;
import com.datastax.oss.protocol.internal.ProtocolConstants;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.nio.ByteBuffer;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import org.jspecify.annotations.Nullable;

/** The driver's reader of values, for input that cannot be trusted, and with the unset value that only servers meet. */
final class ServerPrimitives extends ByteBufPrimitiveCodec {
    static final ServerPrimitives INSTANCE = new ServerPrimitives();

    private static final int UNSET_LENGTH = -2;
    private static final int LONGEST_STRING = 0xFFFF;

    private ServerPrimitives() {
        super(FrameDecoder.HEAP);
    }

    /** Unlike the driver's, the buffer can grow. */
    @Override
    public ByteBuf allocate(int size) {
        return Unpooled.buffer(size);
    }

    @Override
    public @Nullable ByteBuffer readBytes(ByteBuf source) {
        int length = source.readInt();
        if (length < 0) {
            return length == UNSET_LENGTH ? ProtocolConstants.UNSET_VALUE : null;
        }
        return ByteBuffer.wrap(ByteBufUtil.getBytes(source.readSlice(length)));
    }

    @Override
    public String readLongString(ByteBuf source) {
        ByteBuf text = source.readSlice(source.readInt());
        if (!ByteBufUtil.isText(text, UTF_8)) {
            throw new ProtocolViolation("The statement is not UTF-8.");
        }
        return text.toString(UTF_8);
    }

    @Override
    public void writeString(String text, ByteBuf destination) {
        if (ByteBufUtil.utf8Bytes(text) > LONGEST_STRING) {
            throw new Refusal(
                    ErrorCode.LIMIT_EXCEEDED, "A name in the answer is longer than 65,535 bytes.", "Give it an alias.");
        }
        super.writeString(text, destination);
    }
}
