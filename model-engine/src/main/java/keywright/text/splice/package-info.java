/** Changes to parts of a text that leave the rest as it was typed: for the editor, for renames and for fixes. */
@NullMarked
package keywright.text.splice;

import org.jspecify.annotations.NullMarked;
