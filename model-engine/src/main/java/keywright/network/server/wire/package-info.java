/** Bytes to frames and back: the framing and compression of protocol v4 and v5, and the limits on both. */
@NullMarked
package keywright.network.server.wire;

import org.jspecify.annotations.NullMarked;
