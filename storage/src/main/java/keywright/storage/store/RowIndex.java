package keywright.storage.store;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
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
        CatchUp changes = new CatchUp(later);
        return new RowIndex(definition, later, later.reportChanges(source, changes) ? changes.changed : allOf(later));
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
        private final PartitionSource later;
        private KeyTrie changed = paths;

        CatchUp(PartitionSource later) {
            this.later = later;
        }

        @Override
        public void changed(Key partition, @Nullable Key clustering) {
            if ((clustering == null) != definition.isOfPartitions()) {
                return;
            }
            Cancellation.check();
            List<List<Key>> before = pathsIn(source, partition, clustering);
            List<List<Key>> after = pathsIn(later, partition, clustering);
            if (!before.equals(after)) {
                before.forEach(path -> changed = changed.without(path));
                after.forEach(path -> changed = changed.with(path));
            }
        }

        private List<List<Key>> pathsIn(PartitionSource rows, Key partition, @Nullable Key clustering) {
            return rows.partition(partition)
                    .flatMap(found -> clustering == null ? Optional.of(found.staticRow()) : found.row(clustering))
                    .map(row -> definition.pathsOf(partition, row))
                    .orElse(List.of());
        }
    }
}
