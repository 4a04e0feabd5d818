/** What a table takes on disk: its compressed rows, the other files of an SSTable, and its indexes. */
@NullMarked
package keywright.analysis.disk;

import org.jspecify.annotations.NullMarked;
