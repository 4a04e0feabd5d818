package keywright.design.diagram;

import keywright.design.project.CanvasElement;

/** From a query to a table that it uses, or from a table to one of its views. */
record Link(CanvasElement from, CanvasElement to) {}
