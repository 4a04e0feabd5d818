/** The embedded engine as one Cassandra node, for an application's tests. {@link keywright.network.server.KeywrightServer} is the door. */
@NullMarked
package keywright.network.server;

import org.jspecify.annotations.NullMarked;
