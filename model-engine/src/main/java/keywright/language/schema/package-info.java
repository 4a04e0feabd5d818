/** Keyspaces and what they hold, as immutable values that the canvas and DDL transform alike. */
@NullMarked
package keywright.language.schema;

import org.jspecify.annotations.NullMarked;
