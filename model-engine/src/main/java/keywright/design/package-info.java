/** A project as an immutable value: its file, its edits, and its diagrams and charts. */
@NullMarked
package keywright.design;

import org.jspecify.annotations.NullMarked;
