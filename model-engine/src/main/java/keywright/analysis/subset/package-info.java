/**
 * The subset of an application that is generated, so that queries have rows to run on: how many instances of each entity,
 * and how the facts shape them. Facts go in; no forecast or finding reads what comes out.
 */
@NullMarked
package keywright.analysis.subset;

import org.jspecify.annotations.NullMarked;
