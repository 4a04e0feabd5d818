/**
 * The forms for records: how a file is read, the recipes that make records up, and which entity a table holds.
 */
@NullMarked
package keywright.app.data;

import org.jspecify.annotations.NullMarked;
