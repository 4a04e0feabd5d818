/** What a check of one statement can know of the others: which writes may reach the same rows, and how they are sent. */
@NullMarked
package keywright.analysis.findings.workload;

import org.jspecify.annotations.NullMarked;
