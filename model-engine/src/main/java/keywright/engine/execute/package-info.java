/**
 * Runs plans against stored rows, with the answers of one Cassandra 5.0 node, and counts what each read touches. An
 * {@link keywright.engine.execute.Engine} holds the schema, the rows and the clock; a {@link keywright.engine.execute.Session} runs
 * statements on it.
 */
@NullMarked
package keywright.engine.execute;

import org.jspecify.annotations.NullMarked;
