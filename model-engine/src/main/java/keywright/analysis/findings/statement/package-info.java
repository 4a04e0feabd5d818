/** The checks that judge one statement, one class each. */
@NullMarked
package keywright.analysis.findings.statement;

import org.jspecify.annotations.NullMarked;
