/**
 * Proposals in both directions: the model that a schema suggests, and the tables that an entity suggests. They are
 * guesses from names, types and keys, and never replace what the user has stated.
 */
@NullMarked
package keywright.design.proposal;

import org.jspecify.annotations.NullMarked;
