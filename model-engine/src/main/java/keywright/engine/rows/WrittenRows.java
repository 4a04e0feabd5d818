package keywright.engine.rows;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.language.types.Values;
import keywright.storage.store.GcGrace;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.Store;
import keywright.storage.store.StoreContents;

/**
 * The rows that CQL has written to a project's tables. Changes are durable once the store is committed. Thread-safe.
 *
 * <p>Rows stay filed under their table's id and the key and types that it had when they were written, and are seen
 * through whatever design it has when they are read. So no edit, undo, crash or change to the project file rewrites or
 * removes a row.
 */
public final class WrittenRows {
    private static final String CLOCK_OFFSET = "clock offset";

    private final Store store;
    private final TableDirectoryCache cache = new TableDirectoryCache();
    private final RowIndexCache indexes = new RowIndexCache();

    public WrittenRows(Store store) {
        this.store = store;
    }

    /** Costs nothing, and needs no closing. */
    public RowSnapshot snapshot() {
        return new RowSnapshot(store.contents(), cache, indexes);
    }

    /** Rows in memory that begin as those of a snapshot. */
    public static WrittenRows copyOf(RowSnapshot rows) {
        Store copy = Store.inMemory();
        copy.update(empty -> rows.contents());
        return new WrittenRows(copy);
    }

    /**
     * Applies all of the batch or none of it. From then on, base rows give way to any write that is dated by the clock,
     * however late their own dates are.
     *
     * @param beforeClock a timestamp before any that the clock has given to this batch
     */
    public void write(List<TableMutation> batch, long beforeClock) {
        batch.forEach(write -> store.requireRoom(write.mutation()));
        store.update(before -> {
            StoreContents after = before;
            for (TableMutation write : batch) {
                if (!write.mutation().isEmpty()) {
                    TableDirectory directory = cache.directory(write.table(), after);
                    after = directory.record(after).with(directory.currentName(), write.mutation());
                    // Where there are other generations, a deleted value may tell which of their rows is the same.
                    if (write.mutation().deletesWidely()
                            && directory.otherGenerations(after).isEmpty()) {
                        after = after.withoutCoveredBy(directory.currentName(), write.mutation());
                    }
                    after = TableDirectory.withBaseWrittenBy(write.table().id(), beforeClock, after);
                }
            }
            return after;
        });
    }

    /** Removes the table's written rows for good, and hides its base rows until {@link #restoreBase}. */
    public void truncate(Table table) {
        indexes.clear();
        store.update(contents ->
                TableDirectory.withTruncated(table.id(), true, TableDirectory.cleared(table.id(), contents)));
    }

    /** Shows a truncated table's base rows again, as when it is given another dataset. */
    public void restoreBase(TableId table) {
        store.update(contents -> TableDirectory.isTruncated(table, contents)
                ? TableDirectory.withTruncated(table, false, contents)
                : contents);
    }

    /**
     * Drops what deletions cover and the tombstones whose grace has passed. Tombstones that lie over base rows, or over
     * rows written under another design, are kept; reads and analysis pass over them all the same.
     */
    public void compact(Table table, GcGrace grace, PartitionSource base) {
        store.update(contents -> {
            TableDirectory directory = cache.directory(table, contents);
            boolean hasOthers = !directory.otherGenerations(contents).isEmpty();
            return contents.compact(
                    directory.currentName(),
                    grace,
                    partition -> hasOthers || base.partition(partition).isPresent());
        });
    }

    /** Removes for good the rows of dropped tables. Call it only when no undo can bring those back. */
    public void purge(Set<TableId> dropped) {
        if (!dropped.isEmpty()) {
            indexes.clear();
        }
        store.update(before -> {
            StoreContents after = before;
            for (TableId table : TableDirectory.tablesIn(before)) {
                if (dropped.contains(table)) {
                    after = TableDirectory.withTruncated(table, false, TableDirectory.cleared(table, after));
                }
            }
            return after;
        });
    }

    /** Whether no table has been written to or truncated. */
    public boolean isEmpty() {
        return TableDirectory.tablesIn(store.contents()).isEmpty();
    }

    /** How far the engine's clock has been moved ahead. It is kept with the rows, whose timestamps it went into. */
    public Duration clockOffset() {
        return store.contents()
                .property(CLOCK_OFFSET)
                .map(millis -> Duration.ofMillis(Values.toLong(millis)))
                .orElse(Duration.ZERO);
    }

    public void setClockOffset(Duration offset) {
        store.update(contents -> contents.withProperty(CLOCK_OFFSET, Values.ofLong(offset.toMillis())));
    }
}
