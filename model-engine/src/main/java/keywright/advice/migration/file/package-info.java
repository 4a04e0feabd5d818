/** Reads the designs that a migration compares from projects and scripts. */
@NullMarked
package keywright.advice.migration.file;

import org.jspecify.annotations.NullMarked;
