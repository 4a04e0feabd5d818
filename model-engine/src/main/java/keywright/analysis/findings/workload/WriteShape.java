package keywright.analysis.findings.workload;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import keywright.analysis.forecast.CollectionChanges;
import keywright.data.model.Consistency;
import keywright.engine.plan.BatchPlan;
import keywright.engine.plan.ColumnOperation;
import keywright.engine.plan.IfClause;
import keywright.engine.plan.Plan;
import keywright.engine.plan.WritePlan;
import keywright.language.expression.CompiledTerm;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * What a write does, whatever its key and its values.
 *
 * @param changed the columns that it sets or deletes; for a delete of rows, all that it takes away
 * @param trimmed the collections from which it takes elements, or that it replaces in a row that is there
 * @param tested those that its IF clause reads
 * @param conditional whether it has an IF clause, or is in a batch that has one
 * @param literal whether it has no bind markers
 */
public record WriteShape(
        Effect effect,
        Set<ColumnId> changed,
        Set<ColumnId> trimmed,
        Set<ColumnId> tested,
        boolean conditional,
        boolean onlyStatic,
        Expiry expiry,
        Timestamp timestamp,
        @Nullable Consistency consistency,
        boolean literal) {
    /** What it leaves behind. */
    public enum Effect {
        INSERT,
        UPDATE,
        DELETE_CELLS,
        /** Single rows or ranges of them. */
        DELETE_ROWS,
        DELETE_PARTITION
    }

    /** When its values go, by its own TTL or else by the table's. */
    public enum Expiry {
        NEVER,
        KNOWN,
        /** The TTL is a bind marker. */
        BOUND
    }

    /** Where its write time comes from. */
    public enum Timestamp {
        CLOCK,
        LITERAL,
        BOUND
    }

    /** A write with its shape. */
    public record Shaped(WritePlan plan, WriteShape shape) {}

    /** The write that a statement is, or the writes of its batch. */
    public static List<Shaped> of(Plan statement, ClientSettings client) {
        boolean conditional = statement.writes().stream().anyMatch(write -> write.ifClause() != null);
        return statement.writes().stream()
                .map(write -> new Shaped(write, of(write, statement, conditional, client)))
                .toList();
    }

    private static WriteShape of(WritePlan write, Plan statement, boolean conditional, ClientSettings client) {
        CompiledTerm timestamp = timestampOf(write, statement);
        OptionalInt ttl = ttlOf(write);
        IfClause clause = write.ifClause();
        Stream<Column> tested = clause == null
                ? Stream.empty()
                : clause.conditions().stream().map(test -> test.part().column());
        return new WriteShape(
                effectOf(write),
                changedBy(write).map(Column::id).collect(toSet()),
                CollectionChanges.of(write).trimmed(),
                tested.map(Column::id).collect(toSet()),
                conditional,
                write.changesStaticColumns() && !write.namesRows(),
                ttl.isEmpty() ? Expiry.BOUND : ttl.getAsInt() == 0 ? Expiry.NEVER : Expiry.KNOWN,
                timestamp == null ? Timestamp.CLOCK : timestamp.isConstant() ? Timestamp.LITERAL : Timestamp.BOUND,
                client.consistency(),
                write.markers().isEmpty());
    }

    /** The write's USING TIMESTAMP, or else its batch's. */
    public static @Nullable CompiledTerm timestampOf(WritePlan write, Plan statement) {
        return write.stamp().timestamp() == null && statement instanceof BatchPlan batch
                ? batch.stamp().timestamp()
                : write.stamp().timestamp();
    }

    /** In seconds, with 0 for ever; empty if it is bound. */
    public static OptionalInt ttlOf(WritePlan write) {
        CompiledTerm ttl = write.stamp().ttl();
        if (ttl == null) {
            return OptionalInt.of(write.table().options().defaultTimeToLive());
        }
        if (!ttl.isConstant()) {
            return OptionalInt.empty();
        }
        Bytes seconds = ttl.constant();
        return OptionalInt.of(seconds == null || seconds.isEmpty() ? 0 : Values.toInt(seconds));
    }

    private static Effect effectOf(WritePlan write) {
        if (write.deletesRows()) {
            return write.rows().isAll() ? Effect.DELETE_PARTITION : Effect.DELETE_ROWS;
        }
        return switch (write.kind()) {
            case INSERT -> Effect.INSERT;
            case UPDATE ->
                write.changes().stream().anyMatch(ColumnOperation::addsValue) ? Effect.UPDATE : Effect.DELETE_CELLS;
            case DELETE -> Effect.DELETE_CELLS;
        };
    }

    private static Stream<Column> changedBy(WritePlan write) {
        return write.deletesRows()
                ? write.table().valueColumns().stream()
                        .filter(column -> write.rows().isAll() || !column.isStatic())
                : write.changes().stream().map(ColumnOperation::column);
    }

    public boolean deletes() {
        return effect != Effect.INSERT && effect != Effect.UPDATE;
    }

    /** Whether it makes rows exist or takes them away, whatever their columns. */
    public boolean addsOrRemovesRows() {
        return !onlyStatic && effect != Effect.UPDATE && effect != Effect.DELETE_CELLS;
    }
}
