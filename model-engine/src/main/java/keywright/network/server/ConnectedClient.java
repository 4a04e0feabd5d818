package keywright.network.server;

import java.net.InetSocketAddress;

/**
 * One open connection. A driver opens two or more.
 *
 * @param driver the name and version that it gave, or empty
 * @param application the name that it gave, or empty
 * @param requests the statements that it has sent
 */
public record ConnectedClient(
        InetSocketAddress address, String driver, String application, int protocolVersion, long requests) {}
