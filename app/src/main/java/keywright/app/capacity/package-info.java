/** The Capacity view: the nodes that a design needs, what breaks first, and what-ifs. */
@NullMarked
package keywright.app.capacity;

import org.jspecify.annotations.NullMarked;
