package keywright.engine.execute;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import keywright.engine.plan.ColumnOperation;
import keywright.engine.plan.KeyCombinations;
import keywright.engine.plan.WritePlan;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.expression.Bindings;
import keywright.language.schema.Table;
import keywright.storage.store.Deletion;
import keywright.storage.store.Key;
import keywright.storage.store.Liveness;
import keywright.storage.store.Mutation;
import keywright.storage.store.RangeTombstone;
import keywright.storage.store.Row;
import keywright.storage.store.Slice;
import org.jspecify.annotations.Nullable;

/** A write plan with its values bound and its time fixed, which gives a mutation for each of its partitions. */
final class BoundWrite {
    /** With its default storage_compatibility_mode, Cassandra 5.0 keeps the time of expiry in 32 signed bits. */
    private static final long LAST_EXPIRY = Integer.MAX_VALUE - 1;

    private static final int LONGEST_CLUSTERING = 65_535;

    /** What a partition holds before the write. */
    interface Stored {
        /** The row of that clustering, or for null the static row. */
        Row row(@Nullable Key clustering);
    }

    private final WritePlan plan;
    private final Bindings bindings;
    private final EngineClock clock;
    private final WriteBudget budget;
    private final Deletion deletion;
    private final List<Key> partitions;
    private final List<Key> rows;
    private final List<Slice> ranges;

    /** Takes the timestamp to use if the statement has none, and the present in seconds. */
    BoundWrite(WriteTarget target, Bindings bindings, EngineClock clock, WriteBudget budget, long timestamp, long now) {
        plan = target.plan();
        this.bindings = bindings;
        this.clock = clock;
        this.budget = budget;
        partitions = target.partitions();
        rows = plan.namesRows() ? plan.rows().keys(target.layout(), bindings) : List.of();
        ranges = plan.namesRows() || plan.rows().isAll()
                ? List.of()
                : plan.rows().slices(plan.table(), bindings);
        KeyCombinations.checkProduct(partitions.size(), rows.size() + ranges.size());
        int furtherRows = Math.max(0, rows.size() + ranges.size() - 1);
        budget.spend((long) Math.max(1, partitions.size()) * furtherRows);
        deletion = new Deletion(reachesRows() ? plan.stamp().timestampOr(timestamp, bindings) : timestamp, now);
        check();
    }

    /** Cassandra looks at the USING clause only if the write would reach rows, even when it names no partition. */
    private boolean reachesRows() {
        return plan.rows().isAll() || !rows.isEmpty() || !ranges.isEmpty();
    }

    private void check() {
        if (partitions.isEmpty() && reachesRows() && !plan.deletesRows()) {
            liveness();
        }
        for (Key row : rows) {
            if (plan.table().options().compactStorage() && row.values().size() == 1 && WriteSizes.of(row) == 0) {
                throw new Refusal(
                        ErrorCode.INVALID_VALUE, "The one clustering column of a compact table cannot be empty.", "");
            }
            if (WriteSizes.of(row) > LONGEST_CLUSTERING) {
                throw new Refusal(
                        ErrorCode.LIMIT_EXCEEDED,
                        "The clustering columns of a row can hold at most 65,535 bytes together.",
                        "Cluster by a hash, and keep the long value in another column.");
            }
        }
    }

    /** Cassandra raises this error only when it stores the write, so every other error of a batch comes first. */
    void checkStorable() {
        // Cassandra drops an empty range before it would fail on a null bound.
        if (!partitions.isEmpty() && !ranges.isEmpty() && plan.rows().hasNullBound(bindings)) {
            throw new Refusal(ErrorCode.WRITE_FAILED, "A range of rows to delete cannot have null as a bound.", "");
        }
    }

    WritePlan plan() {
        return plan;
    }

    Bindings bindings() {
        return bindings;
    }

    EngineClock clock() {
        return clock;
    }

    /** Refuses a bad TTL. */
    Liveness liveness() {
        int ttl = plan.stamp().timeToLive(plan.table(), bindings);
        Liveness liveness = Liveness.of(deletion.timestamp(), ttl, deletion.deletedAt());
        if (liveness.isExpiring() && liveness.expiresAt() > LAST_EXPIRY) {
            throw new Refusal(
                    ErrorCode.INVALID_TTL_OR_TIMESTAMP,
                    "With a TTL of " + Amounts.count(liveness.ttl(), "second") + " this write would expire after"
                            + " 19 January 2038, which Cassandra 5.0 cannot store in its default mode.",
                    "Use a shorter TTL, or none.");
        }
        return liveness;
    }

    Deletion deletion() {
        return deletion;
    }

    List<Key> partitions() {
        return partitions;
    }

    /** The rows that it names in each partition. */
    List<Key> rows() {
        return rows;
    }

    Mutation mutation(Key partition, Stored stored) {
        if (plan.deletesRows()) {
            return rowDeletion(partition);
        }
        if (plan.rows().isAll() || !ranges.isEmpty()) {
            plan.checkReach();
        }
        Row.Builder staticRow = Row.builder(Key.EMPTY);
        if (plan.changesStaticColumns()) {
            // Cassandra repeats them for each row that IN names, which shows in counters and lists.
            for (int i = plan.rows().isAll() ? 1 : rows.size(); i > 0; i--) {
                staticRow.add(change(Row.builder(Key.EMPTY), true, () -> stored.row(null)));
            }
        }
        List<Row> written = new ArrayList<>(rows.size());
        for (Key clustering : rows) {
            Row.Builder row = Row.builder(clustering);
            if (marksRows()) {
                row.liveness(liveness());
            }
            written.add(change(row, false, () -> stored.row(clustering)));
        }
        return Mutation.of(partition, staticRow.build(), written);
    }

    /**
     * Whether the write gives its rows a liveness marker. An INSERT does, except in a compact table that has a value
     * column.
     */
    private boolean marksRows() {
        Table table = plan.table();
        return plan.kind() == WritePlan.Kind.INSERT
                && (!table.options().compactStorage() || table.valueColumns().isEmpty());
    }

    private Row change(Row.Builder row, boolean staticColumns, Supplier<Row> stored) {
        RowUpdateBuilder writer = new RowUpdateBuilder(row, this, stored);
        for (ColumnOperation change : plan.changes()) {
            if (change.column().isStatic() == staticColumns) {
                writer.apply(change);
            }
        }
        Row changed = row.build();
        budget.spend(changed.cells().size());
        return changed;
    }

    private Mutation rowDeletion(Key partition) {
        if (plan.rows().isAll()) {
            return Mutation.deletePartition(partition, deletion);
        }
        if (!plan.namesRows()) {
            return Mutation.deleteRanges(
                    partition,
                    ranges.stream()
                            .map(range -> new RangeTombstone(range, deletion))
                            .toList());
        }
        return Mutation.of(
                partition,
                Row.EMPTY,
                rows.stream()
                        .map(clustering ->
                                Row.builder(clustering).delete(deletion).build())
                        .toList());
    }
}
