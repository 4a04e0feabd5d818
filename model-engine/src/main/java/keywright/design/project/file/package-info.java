/** A project as its file spells it. The entry records are the format: changing one changes what users have stored, and needs a new format version with a migration. */
@NullMarked
package keywright.design.project.file;

import org.jspecify.annotations.NullMarked;
