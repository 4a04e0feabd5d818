package keywright.design.edits;

import java.util.Optional;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Schema;
import keywright.language.schema.TableId;

/** Names a column of a table or view. A view's columns have the ids of its base table's. */
public record ColumnAddress(TableId table, ColumnId column) {
    /** The column, unless it or its table has been dropped. */
    public Optional<Column> in(Schema schema) {
        return schema.table(table).filter(owner -> owner.has(column)).map(owner -> owner.column(column));
    }

    Column existingIn(Schema schema) {
        return in(schema)
                .orElseThrow(() -> new Refusal(ErrorCode.UNKNOWN_COLUMN, "The column is no longer in the schema.", ""));
    }
}
