package keywright.design.diagram;

import java.util.List;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;

/**
 * A line between cards as it is drawn, or its label.
 *
 * @param bounds holds all of it
 */
public record Arrow(List<Figure> figures, Box bounds) {}
