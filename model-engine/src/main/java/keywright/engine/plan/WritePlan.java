package keywright.engine.plan;

import java.util.List;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.expression.Marker;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.storage.store.Key;
import org.jspecify.annotations.Nullable;

/**
 * The plan of an INSERT, an UPDATE or a DELETE.
 *
 * @param changes empty for a DELETE of whole rows, and for an INSERT of only a key
 * @param ifClause null unless it is a lightweight transaction
 */
public record WritePlan(
        Kind kind,
        Table table,
        PartitionKeyRestrictions partitions,
        ClusteringRestrictions rows,
        List<ColumnOperation> changes,
        UsingClause stamp,
        @Nullable IfClause ifClause,
        List<Marker> markers,
        List<String> warnings,
        Span span)
        implements Plan {

    /** The statement's first word. */
    public enum Kind {
        INSERT,
        UPDATE,
        DELETE
    }

    /** Whether it deletes rows, ranges of rows or partitions, rather than columns. */
    public boolean deletesRows() {
        return kind == Kind.DELETE && changes.isEmpty();
    }

    /** Whether it names single rows, rather than ranges of them or only the static part of a partition. */
    public boolean namesRows() {
        return rows.namesRows(table);
    }

    public boolean changesStaticColumns() {
        for (ColumnOperation change : changes) {
            if (change.column().isStatic()) {
                return true;
            }
        }
        return false;
    }

    /** Refuses to delete columns from many rows at once. Cassandra does so only if the range is not empty. */
    public void checkReach() {
        if (kind == Kind.DELETE
                && !namesRows()
                && changes.stream().anyMatch(change -> !change.column().isStatic())) {
            List<Column> clustering = table.clusteringColumns();
            throw new Refusal(
                    ErrorCode.INCOMPLETE_KEY,
                    span,
                    "Columns can be deleted from single rows only, not from a range of rows.",
                    "Give " + ColumnPhrases.all(clustering.subList(rows.fixedColumns(), clustering.size()))
                            + " with = or IN, or delete whole rows.");
        }
    }

    /** Refuses a write in a conditional batch unless it names the same single partition as the first write. */
    public void checkOnePartition(List<Key> own, List<Key> ofFirst) {
        if (own.size() != 1 || !own.equals(ofFirst)) {
            throw new Refusal(
                    ErrorCode.INVALID_CONDITION,
                    span,
                    "Writes under a condition must all go to one partition.",
                    "Run the conditional write first, and the others once it is applied.");
        }
    }
}
