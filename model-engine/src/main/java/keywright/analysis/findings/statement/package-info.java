/**
 * The rules that judge a statement, one class each. {@link keywright.analysis.findings.statement.StatementRules} runs them.
 */
@NullMarked
package keywright.analysis.findings.statement;

import org.jspecify.annotations.NullMarked;
