/** The comments by which a script or a source file accepts a finding on the statement beside them. */
@NullMarked
package keywright.text.waiver;

import org.jspecify.annotations.NullMarked;
