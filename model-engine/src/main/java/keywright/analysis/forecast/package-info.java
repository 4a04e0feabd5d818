/**
 * The one forecast. A table is the sum of its writes, each of which asks its entity one question: grouped by these
 * columns, over this time, how many groups are there, and how large? An entity with a sample answers from that. Any
 * other answers by arithmetic on its facts, which takes no longer for a billion rows than for ten.
 */
@NullMarked
package keywright.analysis.forecast;

import org.jspecify.annotations.NullMarked;
