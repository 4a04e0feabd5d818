/**
 * Where CQL meets the store: how a table's key values and columns become keys and cells, and how the rows that were
 * written to a table outlive changes to its design.
 */
@NullMarked
package keywright.engine.rows;

import org.jspecify.annotations.NullMarked;
