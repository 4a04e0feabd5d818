/**
 * Seeded, made-up records for a design that has no data yet. The same recipes and seed always give the same values.
 */
@NullMarked
package keywright.data.generate;

import org.jspecify.annotations.NullMarked;
