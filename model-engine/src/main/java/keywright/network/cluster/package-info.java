/**
 * Real clusters, through the Apache Java driver, whose types appear nowhere else in the product. What a connection may
 * do is decided here and not in the window. Calls block, end in a {@link java.util.concurrent.CancellationException}
 * when their thread is interrupted, and report all trouble with a cluster as a {@link keywright.language.diagnostics.Refusal}.
 */
@NullMarked
package keywright.network.cluster;

import org.jspecify.annotations.NullMarked;
