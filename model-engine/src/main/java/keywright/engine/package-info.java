/** The embedded Cassandra node: it plans statements, and runs the plans against stored rows. */
@NullMarked
package keywright.engine;

import org.jspecify.annotations.NullMarked;
