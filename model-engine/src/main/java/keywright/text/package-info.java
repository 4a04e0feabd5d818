/** CQL as people write it: reading imperfect scripts, and help in the editor. */
@NullMarked
package keywright.text;

import org.jspecify.annotations.NullMarked;
