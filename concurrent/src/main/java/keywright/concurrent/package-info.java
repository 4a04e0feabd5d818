/** Parallel work, its cancellation by interruption, and caches that threads share. */
@NullMarked
package keywright.concurrent;

import org.jspecify.annotations.NullMarked;
