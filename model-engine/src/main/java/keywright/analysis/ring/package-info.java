/**
 * The shape of a cluster, and the nodes that hold each token. It is arithmetic: no node is ever contacted.
 */
@NullMarked
package keywright.analysis.ring;

import org.jspecify.annotations.NullMarked;
