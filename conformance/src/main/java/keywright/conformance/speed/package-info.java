/** Times Keywright beside its peers, in one run, on seeded data of several shapes and sizes. */
@NullMarked
package keywright.conformance.speed;

import org.jspecify.annotations.NullMarked;
