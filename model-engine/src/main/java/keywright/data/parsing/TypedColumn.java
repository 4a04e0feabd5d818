package keywright.data.parsing;

import keywright.storage.columns.ValueColumn;

/**
 * A file's column, read as some type.
 *
 * @param misfits the number of records whose text the type cannot hold, which are unset
 * @param firstMisfit the first of those records
 * @param reason a sentence on what is wrong with that one
 */
public record TypedColumn(ValueColumn values, int misfits, int firstMisfit, String reason) {}
