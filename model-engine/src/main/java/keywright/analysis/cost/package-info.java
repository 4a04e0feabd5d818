/**
 * The queries that an application will run, and what they will touch, worked out from their plans without running them.
 */
@NullMarked
package keywright.analysis.cost;

import org.jspecify.annotations.NullMarked;
