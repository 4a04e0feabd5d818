/**
 * Finds the CQL in an application's source code. It knows no schema, and runs nothing that it reads.
 */
@NullMarked
package keywright.text.source;

import org.jspecify.annotations.NullMarked;
