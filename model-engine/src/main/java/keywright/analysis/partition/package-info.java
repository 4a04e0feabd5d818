/**
 * What a key makes of a table's rows: partition sizes, overwritten rows, heat and the load on each node, as measured on
 * the data and as projected to production. It gives figures and passes no judgement on them.
 */
@NullMarked
package keywright.analysis.partition;

import org.jspecify.annotations.NullMarked;
