/** What clients ran, kept as queries without values, with their counts, costs and findings. */
@NullMarked
package keywright.network.server.learn;

import org.jspecify.annotations.NullMarked;
