/**
 * The statements about the schema: CREATE, ALTER and DROP as pure functions from one schema to the next, DESCRIBE, and
 * the rows of {@code system_schema}.
 */
@NullMarked
package keywright.language.ddl;

import org.jspecify.annotations.NullMarked;
