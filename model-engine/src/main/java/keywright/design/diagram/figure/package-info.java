/** Boxes, text and lines: the few shapes in which a diagram is drawn once, for the window and for SVG alike. */
@NullMarked
package keywright.design.diagram.figure;

import org.jspecify.annotations.NullMarked;
