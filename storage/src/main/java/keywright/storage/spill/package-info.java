/** Temporary files for data that does not fit in memory. */
@NullMarked
package keywright.storage.spill;

import org.jspecify.annotations.NullMarked;
