/**
 * What the text in a data file means: numbers, dates and times as people spell them, and the type that a column of
 * them has. Nothing here changes a value, or guesses between two readings of one.
 */
@NullMarked
package keywright.data.parsing;

import org.jspecify.annotations.NullMarked;
