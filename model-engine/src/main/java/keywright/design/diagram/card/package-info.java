/** The cards of a diagram, in Chebotko's notation: what each says, how large it is, and how it is drawn. */
@NullMarked
package keywright.design.diagram.card;

import org.jspecify.annotations.NullMarked;
