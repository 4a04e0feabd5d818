/** What a design does in production: partition sizes, load on nodes, query costs, and findings. */
@NullMarked
package keywright.analysis;

import org.jspecify.annotations.NullMarked;
