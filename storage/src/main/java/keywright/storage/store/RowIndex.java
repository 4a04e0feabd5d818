package keywright.storage.store;

import java.util.Iterator;
import java.util.List;
import keywright.concurrent.Cancellation;
import org.jspecify.annotations.Nullable;

/**
 * An index of a source's stored rows, dead or alive. It is immutable, and catches up with a later snapshot of the source
 * for the cost of what was written in between.
 */
public final class RowIndex {
    /** Says under which paths a row is found. An index serves all that are equal. */
    public interface Definition {
        List<List<Key>> pathsOf(Key partition, Row row);

        /** Whether it is given each partition's static row, even an empty one, and no other row. */
        boolean isOfPartitions();
    }

    private final Definition definition;
    private final PartitionSource source;
    private final KeyTrie paths;

    private RowIndex(Definition definition, PartitionSource source, KeyTrie paths) {
        this.definition = definition;
        this.source = source;
        this.paths = paths;
    }

    public static RowIndex empty(Definition definition) {
        return new RowIndex(definition, PartitionSource.EMPTY, KeyTrie.EMPTY);
    }

    public KeyTrie paths() {
        return paths;
    }

    /** This index of another source. */
    public RowIndex following(PartitionSource later) {
        if (later.equals(source)) {
            return this;
        }
        CatchUp changes = new CatchUp();
        boolean caughtUp = later.reportChanges(source, definition.isOfPartitions(), changes);
        return new RowIndex(definition, later, caughtUp ? changes.changed : allOf(later));
    }

    private KeyTrie allOf(PartitionSource rows) {
        KeyTrie all = KeyTrie.EMPTY;
        for (Iterator<Partition> partitions = rows.partitions(Slice.ALL); partitions.hasNext(); ) {
            Partition partition = partitions.next();
            Iterator<Row> indexed = definition.isOfPartitions()
                    ? List.of(partition.staticRow()).iterator()
                    : partition.rows(Slice.ALL, false);
            while (indexed.hasNext()) {
                Cancellation.check();
                for (List<Key> path : definition.pathsOf(partition.key(), indexed.next())) {
                    all = all.with(path);
                }
            }
        }
        return all;
    }

    private final class CatchUp implements PartitionSource.ChangeListener {
        private KeyTrie changed = paths;

        @Override
        public void changed(Key partition, @Nullable Row before, @Nullable Row after) {
            Cancellation.check();
            List<List<Key>> old = before == null ? List.of() : definition.pathsOf(partition, before);
            List<List<Key>> current = after == null ? List.of() : definition.pathsOf(partition, after);
            if (!old.equals(current)) {
                old.forEach(path -> changed = changed.without(path));
                current.forEach(path -> changed = changed.with(path));
            }
        }
    }
}
