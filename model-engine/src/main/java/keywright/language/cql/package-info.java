/**
 * Reads CQL: splits a script into statements, parses each into a {@link keywright.language.cql.tree} or a diagnostic, and
 * resolves the names and types in it against a schema.
 */
@NullMarked
package keywright.language.cql;

import org.jspecify.annotations.NullMarked;
