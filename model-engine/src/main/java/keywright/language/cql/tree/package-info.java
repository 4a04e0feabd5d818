/**
 * What a CQL statement says, as immutable records that know where they were written. A tree is grammatical and no more:
 * whether its names exist and its types fit is for later stages to say.
 */
@NullMarked
package keywright.language.cql.tree;

import org.jspecify.annotations.NullMarked;
