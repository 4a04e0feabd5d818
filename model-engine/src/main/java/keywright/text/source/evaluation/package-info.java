/**
 * Works out the text of an expression from constants, across files. What only a run could tell becomes a gap.
 */
@NullMarked
package keywright.text.source.evaluation;

import org.jspecify.annotations.NullMarked;
