package keywright.design.project.file;

import java.util.Map;
import keywright.language.schema.Column;
import keywright.language.schema.Index;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * A secondary index.
 *
 * @param part left out when it is the usual one for the column's type
 * @param using left out for a legacy index
 */
record IndexEntry(
        @Required Identifier name,
        @Required Identifier column,
        Index.@Nullable Part part,
        @Nullable String using,
        Map<String, String> options) {
    static IndexEntry of(Index index, Table table) {
        Column column = table.column(index.column());
        Index.Part part = index.part() == Index.Part.usualFor(column.type()) ? null : index.part();
        String using = index.className().isEmpty() ? null : index.className();
        return new IndexEntry(index.name(), column.name(), part, using, index.options());
    }

    Index read(Table table) {
        Column indexed = TableEntry.columnOf(table, column);
        Index.Part covered = part == null ? Index.Part.usualFor(indexed.type()) : part;
        return new Index(name, indexed.id(), covered, using == null ? "" : using, options);
    }
}
