/**
 * Decides, as Cassandra 5.0 does, whether a statement is legal against a schema, and if so what it touches. A plan needs
 * no data and no bound values, so the editor, the findings and the cost estimate read the same plan that is executed.
 */
@NullMarked
package keywright.engine.plan;

import org.jspecify.annotations.NullMarked;
