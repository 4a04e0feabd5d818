package keywright.network.cluster;

import static keywright.language.diagnostics.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.network.cluster.Connection.Encryption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectionTest {
    @TempDir
    Path folder;

    private static Connection at(int port, Encryption encryption) {
        return new Connection("", "127.0.0.1", port, null, encryption, false, 6);
    }

    private static ServerSocket socket() throws IOException {
        return new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    }

    @Test
    void aNodeThatIsDownGivesAPlainMessage() throws IOException {
        ServerSocket gone = socket();
        gone.close();

        assertRefused(
                        ErrorCode.CONNECTION_FAILED,
                        () -> LiveCluster.open(at(gone.getLocalPort(), Encryption.NONE), null))
                .hasMessageStartingWith("No node can be reached at 127.0.0.1:" + gone.getLocalPort() + ".");
    }

    @Test
    void aNodeThatNeverAnswersIsGivenUp() throws IOException {
        try (ServerSocket mute = socket()) {
            assertRefused(ErrorCode.TIMED_OUT, () -> LiveCluster.open(at(mute.getLocalPort(), Encryption.NONE), null));
        }
    }

    @Test
    void connectingCanBeCancelled() throws IOException {
        try (ServerSocket mute = socket()) {
            Thread.currentThread().interrupt();

            assertThatThrownBy(() -> LiveCluster.open(at(mute.getLocalPort(), Encryption.NONE), null))
                    .isInstanceOf(CancellationException.class);
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "not a certificate"})
    void anAuthorityFileWithoutACertificateIsRefused(String content) throws IOException {
        Path file = Files.writeString(folder.resolve("ca.pem"), content);

        assertRefused(ErrorCode.INVALID_INPUT, () -> new VerifiedTls(file.toString()))
                .hasMessageContaining("ca.pem");
    }

    @ParameterizedTest
    @ValueSource(strings = {" ", "db:9042", "a,b", "ada:secret@db"})
    void aHostIsOneNameAloneAndIsNotQuotedBack(String host) {
        assertThatThrownBy(() -> new Connection("", host, 1, null, Encryption.NONE, false, 0))
                .isInstanceOf(Refusal.class)
                .hasMessageNotContaining("secret");
    }

    @Test
    void savedConnectionsComeBackAndKeepTheirNamesApart() {
        ConnectionFile file = new ConnectionFile(folder.resolve("connections.json"));
        Connection first = at(1, new Encryption(false, "ca.pem"));
        Connection moved = at(2, Encryption.NONE);

        file.save(first, null);
        assertThat(file.read())
                .containsExactly(first)
                .allMatch(saved -> saved.encryption().tls());
        assertRefused(ErrorCode.DUPLICATE_NAME, () -> file.save(moved, null));
        file.save(moved, first);
        assertThat(file.read()).containsExactly(moved);
        file.remove(moved);
        assertThat(file.read()).isEmpty();
    }

    @Test
    void aDamagedFileIsReportedAndNotWrittenOver() throws IOException {
        Path path = Files.writeString(folder.resolve("connections.json"), "[\n{\"host\": }]");

        assertThatThrownBy(() -> new ConnectionFile(path).save(at(1, Encryption.NONE), null))
                .hasMessageContaining("damaged at line 2");
        assertThat(path).content().contains("\"host\": }");
    }
}
