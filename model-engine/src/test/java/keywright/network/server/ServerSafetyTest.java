package keywright.network.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.datastax.oss.protocol.internal.ProtocolConstants;
import com.datastax.oss.protocol.internal.request.Query;
import com.datastax.oss.protocol.internal.response.Error;
import com.datastax.oss.protocol.internal.response.result.Rows;
import java.io.IOException;
import java.util.HexFormat;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusals;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("JavaLangClash") // The protocol's library calls its message Error.
class ServerSafetyTest {
    private static final Query PING = new Query("SELECT key FROM system.local");

    @AutoClose
    private final KeywrightServer server = KeywrightServer.start();

    private static void assertEndsWithProtocolError(RawClient client, String words) throws IOException {
        Error error = (Error) client.read().message;
        assertThat(error.code).isEqualTo(ProtocolConstants.ErrorCode.PROTOCOL_ERROR);
        assertThat(error.message).contains(words);
        assertThat(client.isEnded()).isTrue();
    }

    @Test
    void itListensOnLoopbackAndItsPortIsRefusedToAnotherUntilItIsClosed() {
        int port = server.address().getPort();

        assertThat(server.address().getAddress().getHostAddress()).isEqualTo("127.0.0.1");
        Refusals.assertRefused(ErrorCode.PORT_UNAVAILABLE, () -> KeywrightServer.start(port));

        server.close();
        try (KeywrightServer next = KeywrightServer.start(port)) {
            assertThat(next.address().getPort()).isEqualTo(port);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0400000707 01000001, at most 16",
        "0400000707 ffffffff, at most 16",
        "0400000707 00000004 7fffffff, malformed",
        "0400000707 00000009 00000002c328 000100, UTF-8",
        "0400000707 0000000c 000000055553452061 00ff00, consistency level",
        "040000077f 00000000, malformed",
        "8400000702 00000000, not a request",
        "0500000705 00000000, speaks protocol v4",
        "040000070d 00000006 09 0000 000100, kind of batch"
    })
    void aBadFrameEndsItsConnectionWithAnErrorAndNoOther(String frame, String words) throws IOException {
        try (RawClient bystander = RawClient.started(server);
                RawClient client = RawClient.started(server)) {
            client.send(HexFormat.of().parseHex(frame.replace(" ", "")));

            assertEndsWithProtocolError(client, words);
            assertThat(bystander.ask(PING)).isInstanceOf(Rows.class);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 6, 66})
    void anotherVersionIsRefusedInTheWordsThatDriversLookFor(int version) throws IOException {
        try (RawClient client = new RawClient(server)) {
            client.send(new byte[] {(byte) version, 0, 0, 1, ProtocolConstants.Opcode.OPTIONS, 0, 0, 0, 0});

            assertEndsWithProtocolError(client, "Invalid or unsupported protocol version (" + version + ")");
        }
    }

    @Test
    void aQueryBeforeStartupIsRefused() throws IOException {
        try (RawClient client = new RawClient(server)) {
            client.send(RawClient.bytesOf(PING));

            assertEndsWithProtocolError(client, "STARTUP");
        }
    }

    @Test
    void theRequestsOfAClientThatDoesNotReadWaitUntilItDoes() throws IOException {
        int requests = 200;
        try (RawClient other = RawClient.started(server);
                RawClient deaf = RawClient.started(server)) {
            other.ask(new Query(Drivers.KEYSPACE));
            other.ask(new Query("CREATE TABLE k.t (p int PRIMARY KEY, v text)"));
            other.ask(new Query("INSERT INTO k.t (p, v) VALUES (1, '" + "x".repeat(1_000_000) + "')"));

            for (int i = 0; i < requests; i++) {
                deaf.send(RawClient.bytesOf(new Query("SELECT v FROM k.t WHERE p = 1")));
            }
            // Workers take requests in turn, so by the last of these answers all that may begin have begun.
            for (int i = 0; i < requests; i++) {
                assertThat(other.ask(PING)).isInstanceOf(Rows.class);
            }

            assertThat(server.queries().get(1).count()).isLessThan(requests / 4);
            for (int i = 0; i < requests; i++) {
                assertThat(deaf.read().message).isInstanceOf(Rows.class);
            }
        }
    }
}
