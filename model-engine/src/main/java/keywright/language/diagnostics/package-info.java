/** A user's mistake as a value: where it is, which rule it breaks and what to do instead. */
@NullMarked
package keywright.language.diagnostics;

import org.jspecify.annotations.NullMarked;
