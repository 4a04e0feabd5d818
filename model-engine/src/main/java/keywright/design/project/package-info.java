/** A project as one immutable value, and the history of its edits. */
@NullMarked
package keywright.design.project;

import org.jspecify.annotations.NullMarked;
