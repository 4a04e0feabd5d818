package keywright.app.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import keywright.app.ui.Dialogs;
import keywright.app.window.WindowTest;
import keywright.network.cluster.Connection;
import keywright.network.cluster.ConnectionFile;
import keywright.network.cluster.Passwords;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The window's connections, against sockets that are no nodes. */
class ConnectionsTest extends WindowTest {
    private static final String SHOP = """
            CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
            CREATE TABLE shop.items (id int PRIMARY KEY);
            """;

    private final ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());

    ConnectionsTest() throws IOException {}

    @AfterEach
    void closeSocket() throws IOException {
        socket.close();
    }

    private ConnectionFile saved() {
        return new ConnectionFile(configuration().resolve("connections.json"));
    }

    private Connection connection(String user) {
        return new Connection(
                "staging", "127.0.0.1", socket.getLocalPort(), user, Connection.Encryption.NONE, false, 600);
    }

    @Test
    void aNewConnectionIsReadOnlyAndANodeThatIsDownLeavesTheEditorEmbedded() throws IOException {
        socket.close();
        open(SHOP);

        command("Run on a cluster");
        awaitDialog();
        answer("Save");
        awaitText(".problem", "The host must be");
        interact(() -> {
            lookup("#host").queryTextInputControl().setText("127.0.0.1");
            lookup("#port").queryTextInputControl().setText(String.valueOf(socket.getLocalPort()));
        });
        answer("Save");

        awaitText(".notices", "No node can be reached at 127.0.0.1:" + socket.getLocalPort());
        assertThat(textIn("#run-on")).contains("Embedded engine");
        assertThat(saved().read()).singleElement().matches(connection -> !connection.writable());
    }

    @Test
    void enterOnATickBoxSavesTheFormAsItIs() throws IOException {
        socket.close();
        open(SHOP);
        command("Run on a cluster");
        awaitDialog();
        interact(() -> {
            lookup("#host").queryTextInputControl().setText("127.0.0.1");
            lookup("#port").queryTextInputControl().setText(String.valueOf(socket.getLocalPort()));
        });

        clickOn(text(".dialog-pane", "Allow writes and schema changes"));
        push(KeyCode.ENTER);

        awaitText(".notices", "No node can be reached");
        assertThat(saved().read()).singleElement().matches(Connection::writable);
    }

    @Test
    void neitherOpeningAProjectNorARefusedLoadConnects() throws IOException {
        saved().save(connection(null), null);
        open(SHOP);

        command("Load the table's data");

        awaitText(".notices", "staging is read-only");
        socket.setSoTimeout(1);
        assertThatThrownBy(socket::accept).isInstanceOf(SocketTimeoutException.class);
    }

    @Test
    void aNodeThatNeverAnswersLeavesTheWindowFreeAndCanBeCancelled() {
        saved().save(connection(null), null);
        open(SHOP);

        command("Pull the schema");
        awaitJob("Connecting to staging");
        clickOn(lookup(".job .hyperlink").<Node>query());

        awaitIdle();
        assertThat(textIn(".notices")).isEmpty();
    }

    @Test
    void aPasswordThatDidNotOpenTheConnectionIsNeitherKeptNorShown() throws IOException {
        socket.close();
        open(SHOP);
        Map<String, String> keyring = new ConcurrentHashMap<>();
        OpenConnections links =
                read(() -> new OpenConnections(workbench(), new Dialogs(stage(), null), new KeptIn(keyring)));

        interact(() -> links.reach(connection("ada"), cluster -> {}));
        awaitDialog();
        enter("secret");
        clickOn(text(".dialog-pane", "Keep it in the system's keyring"));
        answer("Connect");

        awaitText(".notices", "No node can be reached");
        assertThat(textIn(".notices")).doesNotContain("secret");
        assertThat(keyring).isEmpty();
    }

    private record KeptIn(Map<String, String> keyring) implements Passwords {
        @Override
        public Optional<String> find(Connection connection) {
            return Optional.ofNullable(keyring.get(connection.login()));
        }

        @Override
        public boolean keep(Connection connection, String password) {
            keyring.put(connection.login(), password);
            return true;
        }

        @Override
        public void forget(Connection connection) {
            keyring.remove(connection.login());
        }
    }
}
