/**
 * Reads just enough of any common language to follow strings: literals, names, calls and assignments. Code that it does
 * not understand is passed over, and never an error.
 */
@NullMarked
package keywright.text.source.syntax;

import org.jspecify.annotations.NullMarked;
