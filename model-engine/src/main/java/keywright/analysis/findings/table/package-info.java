/**
 * The rules that judge a table, one class each. {@link keywright.analysis.findings.table.TableRules} runs them.
 */
@NullMarked
package keywright.analysis.findings.table;

import org.jspecify.annotations.NullMarked;
