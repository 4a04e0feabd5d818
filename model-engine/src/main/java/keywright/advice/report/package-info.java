/** Writes the review of a design as one HTML page, which runs no script and fetches nothing. */
@NullMarked
package keywright.advice.report;

import org.jspecify.annotations.NullMarked;
