/**
 * Findings on a design, the rules that make them and the waivers that silence them. {@link keywright.analysis.findings.Rule}
 * lists every rule, with its checks and its fixes. The checks are in the subpackages.
 */
@NullMarked
package keywright.analysis.findings;

import org.jspecify.annotations.NullMarked;
