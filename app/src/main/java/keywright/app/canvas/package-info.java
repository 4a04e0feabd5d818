/**
 * The canvas and its palette. They show a {@link keywright.design.diagram.Diagram} and turn mouse and keys into the edits of
 * {@code keywright.design.edits}: each gesture previews while it lasts, and then commits one edit or none.
 */
@NullMarked
package keywright.app.canvas;

import org.jspecify.annotations.NullMarked;
