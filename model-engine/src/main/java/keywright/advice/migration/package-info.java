/**
 * Compares two designs, and gives the ordered CQL that turns a cluster with the one into a cluster with the other.
 *
 * <p>{@code TargetSchema} decides what can be altered in place and what needs a new table, a {@code KeyChange}. The {@code Steps}
 * classes then close the gap stage by stage. {@code MigrationBuilder} tries each statement on the schema so far, and one that
 * Cassandra would refuse waits for a later stage, so the statements of a stage never depend on those of the next.
 */
@NullMarked
package keywright.advice.migration;

import org.jspecify.annotations.NullMarked;
