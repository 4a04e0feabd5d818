package keywright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PullCommandTest extends CommandTest {
    private Path old;

    @BeforeEach
    void writeAProject() throws IOException {
        old = write("shop.keywright.json", "mine");
    }

    private static int deadPort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    @Test
    void aProjectIsNotOverwrittenUnaskedThoughItIsNamedWithoutItsSuffix() throws IOException {
        Result result =
                keywright("pull", "--host", "127.0.0.1", "--port", deadPort(), "--output", folder.resolve("shop"));

        assertThat(result.complaint()).contains("exists already", "--overwrite");
        assertThat(old).hasContent("mine");
    }

    @Test
    void aNodeThatIsDownGivesOneLineAndCostsNoProject() throws IOException {
        Result result = keywright("pull", "--host", "127.0.0.1", "--port", deadPort(), "--output", old, "--overwrite");

        assertThat(result.complaint()).contains("No node can be reached");
        assertThat(old).hasContent("mine");
    }
}
