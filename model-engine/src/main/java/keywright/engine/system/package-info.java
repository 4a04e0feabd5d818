/** What a node says of itself in its system tables: where it is, and how it ran the requests that were traced. */
@NullMarked
package keywright.engine.system;

import org.jspecify.annotations.NullMarked;
