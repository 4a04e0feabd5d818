/** What the checks of rules share: the facts that they judge, the thresholds that they apply and their verdicts. */
@NullMarked
package keywright.analysis.findings.check;

import org.jspecify.annotations.NullMarked;
