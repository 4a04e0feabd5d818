/**
 * Writes the code that a key change needs outside Keywright: the application's buckets and shards in Java, Python and Go,
 * and the backfill as a job for Spark. Test values come from the engine, so running a file checks it.
 */
@NullMarked
package keywright.advice.migration.code;

import org.jspecify.annotations.NullMarked;
