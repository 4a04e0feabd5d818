/**
 * Judgements on a design, the limits that they apply and the waivers that silence them. The rules that make them are in
 * the subpackages.
 */
@NullMarked
package keywright.analysis.findings;

import org.jspecify.annotations.NullMarked;
