/** Holds {@code keywright serve} to a real node and to real clients, and times it. */
@NullMarked
package keywright.conformance.serve;

import org.jspecify.annotations.NullMarked;
