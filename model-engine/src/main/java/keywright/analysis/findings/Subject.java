package keywright.analysis.findings;

import java.util.Optional;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;

/**
 * What a finding is about.
 *
 * @param table the table, or the one that the statement uses
 * @param query the name of the saved query
 * @param span the place in the statement's text; {@link Span#NONE} for a finding about a table
 */
public record Subject(Optional<TableId> table, Optional<String> query, Span span) {
    public static Subject of(TableId table) {
        return new Subject(Optional.of(table), Optional.empty(), Span.NONE);
    }

    /** The table's name, with its keyspace. */
    public Optional<String> tableName(Schema schema) {
        return table.flatMap(schema::table).map(Table::qualifiedName);
    }
}
