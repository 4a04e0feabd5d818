/** Charts of an analysis, as figures that the window and SVG draw alike. A chart shows figures and limits; only findings say that something is wrong. */
@NullMarked
package keywright.design.charts;

import org.jspecify.annotations.NullMarked;
