package keywright.engine.rows;

import static keywright.engine.rows.DetachedRow.BEFORE_ANY_EXPIRY;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import keywright.language.schema.ColumnId;
import keywright.language.types.CqlType;
import keywright.storage.Bytes;
import keywright.storage.store.Cell;
import keywright.storage.store.Deletion;
import keywright.storage.store.Key;
import keywright.storage.store.Liveness;
import keywright.storage.store.Mutation;
import keywright.storage.store.Row;

/** One row as it would have been written in another shape, with its timestamps and expiry. */
final class RowConversion {
    private final DetachedRow source;
    private final StorageShape target;
    private final Key partition;
    private final Row.Builder staticRow = Row.builder(Key.EMPTY);
    private final Row.Builder row;
    private int unfitValues;

    private RowConversion(DetachedRow source, StorageShape target, Key partition, Key clustering) {
        this.source = source;
        this.target = target;
        this.partition = partition;
        this.row = Row.builder(clustering);
        List<ColumnId> keyColumns = target.key().columns();
        target.columns().forEach((column, slot) -> {
            if (!keyColumns.contains(column) && source.shape().columns().containsKey(column)) {
                move(column, slot.type(), slot.isStatic() ? staticRow : row);
            }
        });
    }

    /** Empty if the row has no value, or none that fits, for some column of the new key. */
    static Optional<RowConversion> of(DetachedRow source, StorageShape target) {
        Optional<Key> clustering = source.isStaticOnly() ? Optional.of(Key.EMPTY) : source.clusteringIn(target);
        return source.partitionIn(target)
                .flatMap(partition -> clustering.map(key -> new RowConversion(source, target, partition, key)));
    }

    private void move(ColumnId column, CqlType type, Row.Builder into) {
        long id = column.value();
        if (!source.hasInKey(column) && StorageShape.readsAs(source.shape().type(column), type)) {
            source.cellsOf(column).forEach(into::add);
            into.deleteCollection(
                    id, source.holderOf(column).collectionDeletions().getOrDefault(id, Deletion.NONE));
            return;
        }
        Liveness written = source.lastWrite(column);
        if (written.isNone()) {
            return;
        }
        Optional<Bytes> value = source.valueAs(column, type);
        if (value.isPresent()) {
            Cells.of(id, type, value.get(), liveAs(column, written)).forEach(into::add);
        } else if (source.value(column) != null) {
            unfitValues++;
        } else if (!source.hasInKey(column)) {
            delete(id, type, new Deletion(written.timestamp(), written.expiresAt()), into);
        }
    }

    /** A collection's last write may be the deletion of an element, which must not make the others expire. */
    private Liveness liveAs(ColumnId column, Liveness written) {
        boolean hasTombstones = source.cellsOf(column).stream().anyMatch(Cell::isTombstone);
        return hasTombstones ? Liveness.of(written.timestamp()) : written;
    }

    private static void delete(long column, CqlType type, Deletion deletion, Row.Builder into) {
        if (type.isMultiCell()) {
            into.deleteCollection(column, deletion);
        } else {
            into.add(Cell.tombstone(column, Key.EMPTY, deletion));
        }
    }

    /** How many of the row's values do not fit their column's new type, and are left out. */
    int unfitValues() {
        return unfitValues;
    }

    Mutation mutation() {
        if (source.isStaticOnly()) {
            boolean standsAsRow = target.key().clustering().isEmpty();
            return Mutation.of(partition, staticRow.build(), standsAsRow ? List.of(row.build()) : List.of());
        }
        row.liveness(source.row().liveness());
        if (source.isLive(BEFORE_ANY_EXPIRY) && !row.build().isLive(BEFORE_ANY_EXPIRY)) {
            // All of its values have become key columns.
            row.liveness(source.lastWrite());
        }
        // Under other key columns, the deletion would also hit rows that it was not meant for.
        if (Set.copyOf(source.shape().key().columns())
                .equals(Set.copyOf(target.key().columns()))) {
            row.delete(source.row().deletion());
        }
        return Mutation.of(partition, staticRow.build(), List.of(row.build()));
    }
}
