package keywright.language.schema;

import keywright.language.types.CqlType;
import keywright.language.types.Identifier;

/**
 * What ALTER TABLE DROP leaves behind, since a column that takes the name again must be able to read the old cells.
 *
 * @param droppedAt in microseconds since the epoch
 */
public record DroppedColumn(Identifier name, CqlType type, boolean isStatic, long droppedAt) {}
