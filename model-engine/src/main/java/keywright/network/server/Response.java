package keywright.network.server;

import com.datastax.oss.protocol.internal.Frame;
import com.datastax.oss.protocol.internal.Message;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The answer to one request.
 *
 * @param trace the id under which it was traced, if the client asked for that
 * @param isHeldBack whether it must wait for the next millisecond. A conditional write takes its timestamp from the
 *     server's clock, and a client that stamps its next write with the same millisecond would lose that write.
 */
record Response(
        Message message, List<String> warnings, @Nullable UUID trace, boolean isHeldBack) {
    /** Well within the 65,535 bytes that the protocol allows a message. */
    private static final int LONGEST_TEXT = 10_000;

    Response(Message message) {
        this(message, List.of(), null, false);
    }

    Frame toFrame(int version, int stream) {
        List<String> texts = warnings.stream().map(Response::shortened).toList();
        return Frame.forResponse(version, stream, trace, Frame.NO_PAYLOAD, texts, message);
    }

    static String shortened(String text) {
        return text.length() <= LONGEST_TEXT
                ? text
                : text.substring(0, text.offsetByCodePoints(LONGEST_TEXT, -1)) + "...";
    }
}
