/**
 * Reads what a running node tells of itself: its audit log, its full query log, and the output of nodetool. Logs are
 * streamed. They hold personal values, of which none leaves this package, in a result or in a message.
 */
@NullMarked
package keywright.text.log;

import org.jspecify.annotations.NullMarked;
