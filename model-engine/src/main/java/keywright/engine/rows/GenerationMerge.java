package keywright.engine.rows;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import keywright.concurrent.Cancellation;
import keywright.storage.store.Deletion;
import keywright.storage.store.Key;
import keywright.storage.store.Partition;
import keywright.storage.store.Row;
import keywright.storage.store.Slice;

/** Applies the deletions of every generation to the rows of all the others. */
final class GenerationMerge {
    /**
     * What is left of a row.
     *
     * @param deletedElsewhere the deletion of another generation that has taken something from it, if any
     */
    record Survivor(RowGeneration generation, DetachedRow row, Deletion deletedElsewhere) {}

    private record Deletions(Deletion ofPartition, Deletion ofRow) {
        static final Deletions NONE = new Deletions(Deletion.NONE, Deletion.NONE);

        Deletions merge(Deletions other) {
            return new Deletions(ofPartition.merge(other.ofPartition), ofRow.merge(other.ofRow));
        }
    }

    private GenerationMerge() {}

    static List<Survivor> of(List<RowGeneration> generations) {
        List<List<DetachedRow>> rows =
                generations.stream().map(GenerationMerge::loosen).toList();
        for (int target = 0; target < generations.size(); target++) {
            pairTwins(generations.get(target).shape(), rows.get(target), rows);
        }
        // All deletions are collected before any is applied, since a deleted value may be needed to find the same row
        // in another generation.
        List<Survivor> survivors = new ArrayList<>();
        List<Deletions> found = new ArrayList<>();
        for (int index = 0; index < generations.size(); index++) {
            RowGeneration home = generations.get(index);
            for (DetachedRow row : rows.get(index)) {
                Deletions elsewhere = generations.stream()
                        .filter(other -> !other.equals(home))
                        .map(other -> deletionsIn(other, row))
                        .reduce(Deletions.NONE, Deletions::merge);
                boolean hit = !row.row().under(elsewhere.ofRow()).equals(row.row());
                survivors.add(new Survivor(home, row, hit ? elsewhere.ofRow() : Deletion.NONE));
                found.add(elsewhere.merge(deletionsAbove(home, row)));
            }
        }
        for (int index = 0; index < survivors.size(); index++) {
            survivors
                    .get(index)
                    .row()
                    .delete(found.get(index).ofPartition(), found.get(index).ofRow());
        }
        return survivors;
    }

    /** A partition's static cells go with each of its rows, and also alone, for when it has none. */
    private static List<DetachedRow> loosen(RowGeneration generation) {
        List<DetachedRow> loose = new ArrayList<>();
        for (Iterator<Partition> partitions = generation.rows().partitions(Slice.ALL); partitions.hasNext(); ) {
            Partition partition = partitions.next();
            Row staticRow = partition.staticRow();
            partition
                    .rows(Slice.ALL, false)
                    .forEachRemaining(
                            row -> loose.add(new DetachedRow(generation.shape(), partition.key(), staticRow, row)));
            if (!staticRow.isEmpty()) {
                loose.add(new DetachedRow(generation.shape(), partition.key(), staticRow, null));
            }
        }
        return loose;
    }

    private static void pairTwins(StorageShape shape, List<DetachedRow> residents, List<List<DetachedRow>> all) {
        Map<RowPosition, DetachedRow> byPlace = new HashMap<>();
        for (DetachedRow row : residents) {
            if (!row.isStaticOnly()) {
                byPlace.put(new RowPosition(row.partition(), row.row().clustering()), row);
            }
        }
        for (List<DetachedRow> visitors : all) {
            if (!residents.isEmpty() && !visitors.equals(residents)) {
                for (DetachedRow visitor : visitors) {
                    placeIn(shape, visitor).map(byPlace::get).ifPresent(visitor::pairWith);
                }
            }
        }
    }

    private static Optional<RowPosition> placeIn(StorageShape shape, DetachedRow row) {
        Cancellation.check();
        return row.isStaticOnly()
                ? Optional.empty()
                : row.partitionIn(shape)
                        .flatMap(partition -> row.clusteringIn(shape).map(key -> new RowPosition(partition, key)));
    }

    private static Deletions deletionsIn(RowGeneration other, DetachedRow row) {
        Optional<Partition> partition = row.partitionIn(other.shape()).flatMap(other.rows()::partition);
        Optional<Key> clustering = row.clusteringIn(other.shape());
        if (partition.isEmpty() || clustering.isEmpty()) {
            Deletion whole = partition.map(Partition::deletion).orElse(Deletion.NONE);
            return new Deletions(whole, whole);
        }
        Deletion ofTwin =
                partition.get().row(clustering.get()).map(Row::deletion).orElse(Deletion.NONE);
        return above(partition.get(), clustering.get()).merge(new Deletions(Deletion.NONE, ofTwin));
    }

    private static Deletions deletionsAbove(RowGeneration home, DetachedRow row) {
        return above(
                home.rows().partition(row.partition()).orElseThrow(), row.row().clustering());
    }

    private static Deletions above(Partition partition, Key clustering) {
        return new Deletions(partition.deletion(), partition.deletionAbove(clustering));
    }
}
