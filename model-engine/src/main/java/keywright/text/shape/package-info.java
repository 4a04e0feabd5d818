/** Statements without their values, so that those an application ran can be counted and kept as queries. */
@NullMarked
package keywright.text.shape;

import org.jspecify.annotations.NullMarked;
