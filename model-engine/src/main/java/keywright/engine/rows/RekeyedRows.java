package keywright.engine.rows;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import keywright.engine.rows.GenerationMerge.Survivor;
import keywright.language.schema.ColumnId;
import keywright.storage.Bytes;
import keywright.storage.store.Key;
import keywright.storage.store.Mutation;
import keywright.storage.store.Partition;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.RangeTombstone;
import keywright.storage.store.Row;
import keywright.storage.store.Slice;

/**
 * Converts the rows of a table's other generations to its present key and types, on reading. It changes nothing that is
 * stored.
 */
final class RekeyedRows {

    private record StaticCell(Key partition, ColumnId column) {}

    private final StorageShape shape;
    private final RowGeneration current;
    private final List<RowGeneration> others;
    private final List<Survivor> survivors;

    RekeyedRows(StorageShape shape, RowGeneration current, List<RowGeneration> others) {
        this.shape = shape;
        this.current = current;
        this.others = others;
        List<RowGeneration> all = new ArrayList<>(others);
        all.add(current);
        this.survivors = GenerationMerge.of(all);
    }

    /**
     * The rows to merge under the current generation: those of the other generations, and tombstones for current rows
     * that those deleted.
     */
    PartitionSource carriedRows() {
        List<Mutation> mutations = new ArrayList<>();
        for (Survivor survivor : survivors) {
            DetachedRow row = survivor.row();
            if (!survivor.generation().equals(current)) {
                RowConversion.of(row, shape).ifPresent(moved -> mutations.add(moved.mutation()));
            } else if (!survivor.deletedElsewhere().isNone()) {
                Row tombstone = Row.builder(row.row().clustering())
                        .delete(survivor.deletedElsewhere())
                        .build();
                mutations.add(Mutation.of(row.partition(), Row.EMPTY, List.of(tombstone)));
            }
        }
        others.forEach(other -> addWideDeletions(other, mutations));
        return PartitionSource.of(mutations);
    }

    /** Partition and range deletions that still mean the same are kept, for they also cover the table's base rows. */
    private void addWideDeletions(RowGeneration other, List<Mutation> mutations) {
        StorageShape from = other.shape();
        if (!from.key().partition().equals(shape.key().partition())
                || !storesAlike(from, shape.key().partition())) {
            return;
        }
        boolean sameOrder = from.key().equals(shape.key()) && storesAlike(from, shape.clusteringColumns());
        for (Iterator<Partition> partitions = other.rows().partitions(Slice.ALL); partitions.hasNext(); ) {
            Partition partition = partitions.next();
            List<RangeTombstone> ranges = sameOrder ? partition.rangeTombstones(Slice.ALL) : List.of();
            mutations.add(new Mutation(partition.key(), partition.deletion(), Row.EMPTY, List.of(), ranges));
        }
    }

    private boolean storesAlike(StorageShape from, List<ColumnId> columns) {
        return columns.stream().allMatch(column -> from.readsAs(shape, column));
    }

    HiddenRows impact(long now) {
        long rows = 0;
        long unfitRows = 0;
        long unfitValues = 0;
        long placed = 0;
        Set<RowPosition> places = new HashSet<>();
        Map<StaticCell, Set<Bytes>> staticValues = new HashMap<>();
        for (DetachedRow row : rowsThatShow(now)) {
            Optional<RowConversion> moved = RowConversion.of(row, shape);
            Optional<Mutation> mutation = moved.map(RowConversion::mutation).filter(written -> !written.isEmpty());
            unfitValues += moved.map(RowConversion::unfitValues).orElse(0);
            if (row.amendsAnother(now)) {
                continue;
            }
            rows++;
            if (mutation.isEmpty()) {
                unfitRows++;
                continue;
            }
            noteStaticValues(mutation.get(), now, staticValues);
            for (Row written : mutation.get().rows()) {
                placed++;
                places.add(new RowPosition(mutation.get().partition(), written.clustering()));
            }
        }
        unfitValues += staticValues.values().stream()
                .mapToLong(values -> values.size() - 1)
                .sum();
        return new HiddenRows(rows, placed - places.size(), unfitRows, unfitValues);
    }

    /** A partition's static cells show as a row of their own only when it has no other. They come after its rows. */
    private List<DetachedRow> rowsThatShow(long now) {
        List<DetachedRow> showing = new ArrayList<>();
        for (Survivor survivor : survivors) {
            DetachedRow row = survivor.row();
            DetachedRow previous = showing.isEmpty() ? null : showing.get(showing.size() - 1);
            boolean hasRows = previous != null && previous.partition().equals(row.partition());
            if (row.isLive(now) && !(row.isStaticOnly() && hasRows)) {
                showing.add(row);
            }
        }
        return showing;
    }

    private void noteStaticValues(Mutation mutation, long now, Map<StaticCell, Set<Bytes>> seen) {
        shape.columns().forEach((column, slot) -> {
            Bytes value = slot.isStatic() ? Cells.value(mutation.staticRow(), column.value(), slot.type(), now) : null;
            if (value != null) {
                seen.computeIfAbsent(new StaticCell(mutation.partition(), column), cell -> new HashSet<>())
                        .add(value);
            }
        });
    }
}
