/** How many nodes a design needs for its disk and for its peak, and what breaks first. */
@NullMarked
package keywright.analysis.capacity;

import org.jspecify.annotations.NullMarked;
