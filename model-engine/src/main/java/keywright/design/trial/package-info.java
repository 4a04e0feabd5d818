/** Keys that are only tried: spelled by where their parts come from, and put on a table by one edit. */
@NullMarked
package keywright.design.trial;

import org.jspecify.annotations.NullMarked;
