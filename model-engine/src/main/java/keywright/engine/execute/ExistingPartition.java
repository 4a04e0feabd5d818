package keywright.engine.execute;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import keywright.language.schema.Table;
import keywright.storage.store.Cell;
import keywright.storage.store.Deletion;
import keywright.storage.store.GcGrace;
import keywright.storage.store.Key;
import keywright.storage.store.Liveness;
import keywright.storage.store.Partition;
import keywright.storage.store.Row;
import keywright.storage.store.Slice;
import org.jspecify.annotations.Nullable;

/** One partition as it stands before a write. */
record ExistingPartition(Optional<Partition> partition, GcGrace grace) {

    static ExistingPartition of(Engine engine, Table table, Key key, long now) {
        return new ExistingPartition(
                engine.rowsOf(table).all().partition(key),
                new GcGrace(now, table.options().gcGraceSeconds()));
    }

    /** The row of that clustering, or for null the static row. */
    Row row(@Nullable Key clustering) {
        if (clustering == null) {
            return partition.map(found -> found.readStatic(grace)).orElse(Row.EMPTY);
        }
        return requireNonNullElse(firstLiveRow(Slice.of(clustering.order()), column -> true), Row.EMPTY);
    }

    /** What the last INSERT has left of a row. It reads none of the row's cells. */
    Liveness liveness(Key clustering) {
        return Row.builder(clustering)
                .liveness(stored(clustering).liveness())
                .delete(deletionAbove(clustering))
                .build()
                .purge(grace)
                .liveness();
    }

    /** Up to so many of the last live cells of a row's column, in their order. It reads no others. */
    List<Cell> lastCells(Key clustering, long column, int most) {
        Deletion above = deletionAbove(clustering);
        Deque<Cell> live = new ArrayDeque<>();
        Iterator<Cell> cells = stored(clustering).cellsBackwards(column);
        while (live.size() < most && cells.hasNext()) {
            Cell cell = cells.next();
            if (cell.isLive(grace.now()) && !above.deletes(cell.timestamp())) {
                live.addFirst(cell);
            }
        }
        return List.copyOf(live);
    }

    private Row stored(Key clustering) {
        return partition.flatMap(found -> found.row(clustering)).orElse(Row.EMPTY);
    }

    private Deletion deletionAbove(Key clustering) {
        return partition.map(found -> found.deletionAbove(clustering)).orElse(Deletion.NONE);
    }

    /** The first row of a slice that is live when only some of its columns are read. */
    @Nullable
    Row firstLiveRow(Slice slice, LongPredicate columns) {
        if (partition.isEmpty()) {
            return null;
        }
        SliceIterator entries = new SliceIterator(partition.get(), List.of(slice), false, grace);
        for (Row row = entries.nextLiveRow(); row != null; row = entries.nextLiveRow()) {
            Row read = row.retain(columns);
            if (read.isLive(grace.now())) {
                return read;
            }
        }
        return null;
    }
}
