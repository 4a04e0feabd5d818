/**
 * Records that exist apart from any key, from a file or a generator, and the view that a table has of them: its
 * columns in its own types, derived columns, write times, and its base rows.
 */
@NullMarked
package keywright.data.dataset;

import org.jspecify.annotations.NullMarked;
