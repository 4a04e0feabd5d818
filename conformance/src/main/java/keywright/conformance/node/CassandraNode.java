package keywright.conformance.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;

import com.datastax.oss.driver.api.core.CqlSession;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.management.JMX;
import javax.management.MalformedObjectNameException;
import javax.management.ObjectName;
import javax.management.remote.JMXConnector;
import javax.management.remote.JMXConnectorFactory;
import javax.management.remote.JMXServiceURL;
import org.jspecify.annotations.Nullable;

/**
 * A real Cassandra node on loopback. The system property {@code cassandra.lib} names the folder of its jars. If {@code
 * cassandra.port} is set, the node that already listens there is used, and none is started.
 */
public final class CassandraNode implements AutoCloseable {
    private static final Duration LONGEST_START = Duration.ofMinutes(5);

    /** A node that this process started, and so must stop. */
    private record Own(Process process, ScratchFolder folder, Ports ports, String settings) {}

    /** The seed is the port for peers of a cluster's first node. */
    private record Ports(int clients, int peers, int management, int seed) {
        static Ports free() throws IOException {
            InetAddress loopback = InetAddress.getLoopbackAddress();
            try (ServerSocket clients = new ServerSocket(0, 1, loopback);
                    ServerSocket peers = new ServerSocket(0, 1, loopback);
                    ServerSocket management = new ServerSocket(0, 1, loopback)) {
                return new Ports(
                        clients.getLocalPort(), peers.getLocalPort(), management.getLocalPort(), peers.getLocalPort());
            }
        }

        Ports joining(Ports other) {
            return new Ports(clients, peers, management, other.seed);
        }
    }

    private final InetSocketAddress address;
    private final @Nullable Own own;

    private CassandraNode(int port, @Nullable Own own) {
        this.address = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
        this.own = own;
    }

    /** Whether {@link #start} can work here: Cassandra 5.0 runs on no JDK after 17. */
    public static boolean isAvailable() {
        return Integer.getInteger("cassandra.port") != null || canStartOwn();
    }

    public static boolean canStartOwn() {
        return Runtime.version().feature() == 17;
    }

    /** Returns when the node takes clients. */
    public static CassandraNode start() throws IOException, InterruptedException {
        Integer running = Integer.getInteger("cassandra.port");
        if (running != null) {
            return at(running);
        }
        return startOwn("");
    }

    /** Starts a node even if one is running, with these lines added to its {@code cassandra.yaml}. */
    public static CassandraNode startOwn(String settings) throws IOException, InterruptedException {
        if (!canStartOwn()) {
            throw new IOException("Cassandra 5.0 needs JDK 17. Point JAVA_HOME at one, or give --port.");
        }
        return launch(Ports.free(), settings);
    }

    /** Starts another node of this one's cluster, which must hold no data yet. It gets the same settings. */
    public CassandraNode startPeer() throws IOException, InterruptedException {
        return launch(Ports.free().joining(started().ports()), started().settings() + "auto_bootstrap: false\n");
    }

    private Own started() throws IOException {
        if (own == null) {
            throw new IOException("The files of a node that is already running cannot be found. Leave out --port.");
        }
        return own;
    }

    private static CassandraNode launch(Ports ports, String settings) throws IOException, InterruptedException {
        ScratchFolder folder = new ScratchFolder();
        configure(folder.path(), ports);
        Files.writeString(folder.path().resolve("cassandra.yaml"), settings, APPEND);
        Path log = folder.path().resolve("log");
        List<String> command = CassandraJvm.command(folder.path());
        command.addAll(List.of(
                "-Xmx" + System.getProperty("cassandra.heap", "2g"),
                "-javaagent:" + CassandraJvm.jar("jamm-*.jar"),
                "-Djdk.attach.allowAttachSelf=true",
                "-Dcassandra-foreground=yes",
                "-Dcassandra.jmx.local.port=" + ports.management(),
                "-Dcassandra.skip_wait_for_gossip_to_settle=0",
                // A peer gives up if the seed does not answer within this time, which a busy machine needs.
                "-Dcassandra.ring_delay_ms=" + (ports.seed() == ports.peers() ? 1_000 : 15_000),
                "-Dcassandra.superuser_setup_delay_ms=0",
                "-Dcassandra.test.flush_local_schema_changes=false",
                "org.apache.cassandra.service.CassandraDaemon"));
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        CassandraNode node = new CassandraNode(ports.clients(), new Own(process, folder, ports, settings));
        Runtime.getRuntime().addShutdownHook(new Thread(node::close));
        node.awaitClients(process, log);
        return node;
    }

    private static void configure(Path folder, Ports ports) throws IOException {
        CassandraJvm.configure(folder);
        String addresses = "native_transport_port: " + ports.clients()
                + "\nstorage_port: " + ports.peers()
                + "\nseed_provider: [{class_name: org.apache.cassandra.locator.SimpleSeedProvider,"
                + " parameters: [{seeds: '127.0.0.1:" + ports.seed() + "'}]}]\n";
        Files.writeString(folder.resolve("cassandra.yaml"), addresses, APPEND);
    }

    private void awaitClients(Process process, Path log) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(LONGEST_START);
        while (!takesClients()) {
            if (process.waitFor(100, TimeUnit.MILLISECONDS) || Instant.now().isAfter(deadline)) {
                String output = new String(Files.readAllBytes(log), UTF_8);
                close();
                throw new IOException("Cassandra did not start:\n" + output);
            }
        }
    }

    private boolean takesClients() {
        try (Socket probe = new Socket()) {
            probe.connect(address);
            return true;
        } catch (IOException notYet) {
            return false;
        }
    }

    /** Whatever already listens on this port of 127.0.0.1. */
    public static CassandraNode at(int port) {
        return new CassandraNode(port, null);
    }

    public InetSocketAddress address() {
        return address;
    }

    public long pid() throws IOException {
        return started().process().pid();
    }

    /** A new session of the Apache Java driver, which the caller closes. */
    public CqlSession connect() {
        return Sessions.open(address);
    }

    /** Writes a keyspace's memtables to SSTables, and gives its data folder. The node must have been started here. */
    public Path flush(String keyspace) throws IOException, InterruptedException {
        nodetool("flush", keyspace);
        return started().folder().path().resolve("data").resolve(keyspace);
    }

    /**
     * Uses one of the node's MBeans, through an interface that has the methods wanted. That is what nodetool does, without
     * the start of a JVM. The node must have been started here.
     */
    @SuppressWarnings("BanJNDI") // It connects only to the process that it has started, on loopback.
    public <T> void manage(String name, Class<T> methods, Consumer<T> use) throws IOException {
        JMXServiceURL url = new JMXServiceURL(
                "service:jmx:rmi:///jndi/rmi://127.0.0.1:" + started().ports().management() + "/jmxrmi");
        try (JMXConnector connector = JMXConnectorFactory.connect(url)) {
            use.accept(JMX.newMBeanProxy(connector.getMBeanServerConnection(), new ObjectName(name), methods));
        } catch (MalformedObjectNameException e) {
            throw new IllegalArgumentException(name, e);
        }
    }

    /** What nodetool prints. The node must have been started here. */
    public String nodetool(String... arguments) throws IOException, InterruptedException {
        String port = String.valueOf(started().ports().management());
        return tool(Stream.concat(
                        Stream.of("org.apache.cassandra.tools.NodeTool", "-h", "127.0.0.1", "-p", port),
                        Stream.of(arguments))
                .toList());
    }

    /** Runs a main class or a source file with Cassandra's libraries, and gives its output. It needs no node. */
    public static String tool(List<String> arguments) throws IOException, InterruptedException {
        try (ScratchFolder folder = new ScratchFolder()) {
            configure(folder.path(), Ports.free());
            List<String> command = CassandraJvm.command(folder.path());
            command.addAll(arguments);
            Path errors = folder.path().resolve("errors");
            Process process =
                    new ProcessBuilder(command).redirectError(errors.toFile()).start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.waitFor() != 0) {
                throw new IOException(
                        arguments + " failed:\n" + output + new String(Files.readAllBytes(errors), UTF_8));
            }
            return output;
        }
    }

    /** Kills the node and deletes its data, if this process started it. */
    @Override
    public synchronized void close() {
        if (own != null) {
            own.process().destroyForcibly().onExit().join();
            own.folder().close();
        }
    }
}
