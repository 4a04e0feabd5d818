/**
 * Cassandra's built-in functions, operators and aggregates, and the choice among their overloads. It knows types and
 * values, but no syntax and no schema.
 */
@NullMarked
package keywright.language.expression.function;

import org.jspecify.annotations.NullMarked;
