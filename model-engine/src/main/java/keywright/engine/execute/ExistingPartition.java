package keywright.engine.execute;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import keywright.language.schema.Table;
import keywright.storage.store.GcGrace;
import keywright.storage.store.Key;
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
