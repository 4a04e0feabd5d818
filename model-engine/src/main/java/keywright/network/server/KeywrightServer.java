package keywright.network.server;

import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import keywright.engine.execute.Engine;
import keywright.engine.execute.Session;
import keywright.engine.system.LocalNode;
import keywright.language.cql.Cql;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.network.server.learn.LearnedQuery;
import keywright.network.server.learn.Recording;
import keywright.workspace.DesignInputs;
import keywright.workspace.Resources;
import keywright.workspace.Sandbox;

/**
 * Keywright as one Cassandra node on 127.0.0.1, for an application's tests. What clients write or alter stays in memory.
 * Any thread may use it, and what it has learned can still be asked for after it is closed.
 *
 * <pre>{@code
 * try (KeywrightServer server = KeywrightServer.start(Path.of("schema.cql"));
 *         CqlSession session = CqlSession.builder()
 *                 .addContactPoint(server.address())
 *                 .withLocalDatacenter(server.datacenter())
 *                 .build()) {
 *     session.execute("SELECT * FROM shop.orders WHERE id = 1");
 * }
 * }</pre>
 */
public final class KeywrightServer implements AutoCloseable {
    public static final int DEFAULT_PORT = 9042;

    private static final int HIGHEST_PORT = 65_535;

    private final ServedNode node;
    private final Listener listener;
    private final InetSocketAddress address;
    private final String datacenter;

    private KeywrightServer(Sandbox sandbox, int port) {
        CompletableFuture<Void> warm = CompletableFuture.runAsync(() -> readSystemTables(sandbox.engine()));
        node = new ServedNode(sandbox);
        datacenter = sandbox.datacenter();
        listener = new Listener(node, port);
        address = listener.address();
        sandbox.engine().actAs(new LocalNode(UUID.randomUUID(), datacenter, address, node.traces()));
        warm.join();
        listener.open();
    }

    /** The first read of them is slow, and some drivers allow a new connection only half a second. */
    private static void readSystemTables(Engine engine) {
        Session session = engine.newSession();
        session.execute(Cql.parseOne("SELECT * FROM system.local WHERE key = 'local'"));
        session.execute(Cql.parseOne("SELECT * FROM system_schema.tables"));
    }

    /**
     * Starts on a free port.
     *
     * @param design a project, {@code .cql} files or folders of them, or a project and then scripts; none for an empty
     *     node. A statement in them that Cassandra would refuse is thrown as a {@link Refusal}.
     */
    public static KeywrightServer start(Path... design) {
        return start(0, design);
    }

    /** As {@link #start(Path...)}, on the given port. */
    public static KeywrightServer start(int port, Path... design) {
        Resources resources = new Resources(
                InstantSource.system(),
                Executors.newCachedThreadPool(new DefaultThreadFactory("keywright-worker", true)));
        try (DesignInputs inputs = DesignInputs.read(List.of(design), resources)) {
            return start(
                    inputs.sandbox(resources.clock(), share -> {}, mistake -> {
                        throw new Refusal(ErrorCode.INVALID_INPUT, mistake, "");
                    }),
                    port);
        }
    }

    /**
     * Serves a copy of a design, such as that of an open workspace. Throws a {@link Refusal} if the port cannot be had.
     *
     * @param port 0 for any that is free
     */
    public static KeywrightServer start(Sandbox sandbox, int port) {
        if (port < 0 || port > HIGHEST_PORT) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "A port is a number from 0 to " + HIGHEST_PORT + ".", "");
        }
        return new KeywrightServer(sandbox, port);
    }

    public InetSocketAddress address() {
        return address;
    }

    /** What a driver must be told is local. */
    public String datacenter() {
        return datacenter;
    }

    /** The connections that are open now. */
    public List<ConnectedClient> clients() {
        return node.connections().stream()
                .flatMap(connection -> connection.client().stream())
                .sorted(Comparator.comparingInt(client -> client.address().getPort()))
                .toList();
    }

    /** What clients have run so far, in the order first seen. It is quick enough to be asked several times a second. */
    public List<LearnedQuery> queries() {
        return node.log().queries();
    }

    /** The queries together with their schema, to be checked as a whole or saved. */
    public Recording recording() {
        return node.log().recording();
    }

    /** Ends every connection, and frees the port. */
    @Override
    public void close() {
        listener.close();
    }
}
