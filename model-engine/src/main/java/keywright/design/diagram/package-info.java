/**
 * A project as a picture: which cards there are, where they stand and which arrows join them. It needs no display; the
 * canvas shows a {@link keywright.design.diagram.Diagram}, and {@link keywright.design.diagram.Svg} writes the same one to a file.
 */
@NullMarked
package keywright.design.diagram;

import org.jspecify.annotations.NullMarked;
