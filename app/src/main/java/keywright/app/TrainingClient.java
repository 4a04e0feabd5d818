package keywright.app;

import com.datastax.oss.driver.api.core.CqlSession;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import keywright.network.server.KeywrightServer;

/** The client of a {@link TrainingRun}'s server. It is a process of its own, to keep the driver out of the archive. */
public final class TrainingClient {
    private TrainingClient() {}

    static void runAgainst(KeywrightServer server) throws IOException, InterruptedException {
        new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        TrainingClient.class.getName(),
                        String.valueOf(server.address().getPort()),
                        server.datacenter())
                .inheritIO()
                .start()
                .waitFor();
    }

    /** The arguments are the port and the datacenter. The session is left open, since closing it would only wait. */
    public static void main(String[] args) {
        try {
            CqlSession session = CqlSession.builder()
                    .addContactPoint(new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(args[0])))
                    .withLocalDatacenter(args[1])
                    .build();
            session.execute(session.prepare("INSERT INTO k.t (tenant, at) VALUES (?, 0)")
                    .bind("acme"));
            session.execute("SELECT * FROM k.t WHERE tenant = 'acme'");
        } catch (RuntimeException failure) {
            System.err.println("The server's requests are left out of the archive: " + failure);
        }
        System.exit(0);
    }
}
