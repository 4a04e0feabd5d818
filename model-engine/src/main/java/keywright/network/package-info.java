/** Everything that speaks Cassandra's native protocol. */
@NullMarked
package keywright.network;

import org.jspecify.annotations.NullMarked;
