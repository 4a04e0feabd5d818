package keywright.analysis.partition;

import java.util.Optional;
import java.util.OptionalDouble;
import keywright.data.dataset.TableData;
import keywright.engine.rows.RowSnapshot;
import keywright.language.schema.Table;

/**
 * A table and the rows that a query would find in it.
 *
 * @param table no draft
 * @param data its dataset, seen through this same design of the table
 * @param written what CQL has written; empty where no CQL runs
 * @param now the engine's time, in seconds since 1970
 * @param perSecond how many of its entity's instances production adds, if that is known
 */
public record TableContents(
        Table table, Optional<TableData> data, Optional<RowSnapshot> written, long now, OptionalDouble perSecond) {
    public TableContents {
        if (table.isDraft()) {
            throw new IllegalArgumentException(table.qualifiedName() + " has no partition key");
        }
    }

    /** See {@link TableData#wholeIfFew}. */
    TableContents wholeIfFew() {
        return new TableContents(table, data.map(TableData::wholeIfFew), written, now, perSecond);
    }

    /** The dataset, unless it has no rows or the table was truncated. */
    Optional<TableData> base() {
        boolean truncated = written.filter(rows -> rows.isTruncated(table.id())).isPresent();
        return data.filter(records -> records.size() > 0 && !truncated);
    }
}
