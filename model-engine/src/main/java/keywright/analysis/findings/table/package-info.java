/** The checks that judge a table, one class each. */
@NullMarked
package keywright.analysis.findings.table;

import org.jspecify.annotations.NullMarked;
