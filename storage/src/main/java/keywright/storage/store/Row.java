package keywright.storage.store;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A row, with its tombstones. It holds nothing that its own deletions cover. Make one with {@link #builder}.
 *
 * @param cells by column, then by path, one for each
 * @param collectionDeletions by column: what deleting or overwriting a whole collection leaves behind
 */
public record Row(
        Key clustering, Liveness liveness, Deletion deletion, List<Cell> cells, Map<Long, Deletion> collectionDeletions)
        implements Unfiltered {
    /** The static row of a partition that has none. */
    public static final Row EMPTY = empty(Key.EMPTY);

    /** Below this, copying all of a row's cells is as quick as changing a tree of them. */
    private static final int MANY_CELLS = 64;

    public Row {
        cells = cells instanceof CellTree ? cells : List.copyOf(cells);
        collectionDeletions = collectionDeletions.isEmpty() ? Map.of() : Map.copyOf(collectionDeletions);
    }

    static Row empty(Key clustering) {
        return new Row(clustering, Liveness.NONE, Deletion.NONE, List.of(), Map.of());
    }

    public static Builder builder(Key clustering) {
        return new Builder(clustering);
    }

    /** Whether there is nothing in it, not even a tombstone. */
    public boolean isEmpty() {
        return cells.isEmpty() && liveness.isNone() && deletion.isNone() && collectionDeletions.isEmpty();
    }

    /** Whether a query would see it. */
    public boolean isLive(long now) {
        if (liveness.isLive(now)) {
            return true;
        }
        for (Cell cell : cells) {
            if (cell.isLive(now)) {
                return true;
            }
        }
        return false;
    }

    /** One for each dead cell. A dead row that has none counts as one, and a live row's deletions count nothing. */
    @Override
    public int tombstones(long now) {
        int deadCells = 0;
        for (Cell cell : cells) {
            deadCells += cell.isLive(now) ? 0 : 1;
        }
        return deadCells == 0 && !isEmpty() && !isLive(now) ? 1 : deadCells;
    }

    /** The cell of a column that has a single one, unless it is missing or dead. */
    public @Nullable Cell liveCell(long column, long now) {
        int index = firstCellFrom(column);
        if (index == cells.size()) {
            return null;
        }
        Cell cell = cells.get(index);
        return cell.column() == column && cell.isLive(now) ? cell : null;
    }

    /** The live elements of a collection, by path. */
    public List<Cell> liveCells(long column, long now) {
        return cellsOf(column).stream().filter(cell -> cell.isLive(now)).toList();
    }

    /** The elements of a collection, dead or alive, the last first. Each costs little, however many the row has. */
    public Iterator<Cell> cellsBackwards(long column) {
        return cells instanceof CellTree tree
                ? tree.backwards(column)
                : Lists.reverse(cellsOf(column)).iterator();
    }

    private List<Cell> cellsOf(long column) {
        return cells.subList(firstCellFrom(column), firstCellFrom(column + 1));
    }

    private int firstCellFrom(long column) {
        int low = 0;
        int high = cells.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (cells.get(middle).column() < column) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** This row with only some of its columns. */
    public Row retain(LongPredicate columns) {
        Map<Long, Deletion> kept = collectionDeletionsOf(columns);
        if (kept.size() == collectionDeletions.size() && hasOnly(columns)) {
            return this;
        }
        return new Row(clustering, liveness, deletion, cellsThat(cell -> columns.test(cell.column())), kept);
    }

    private Map<Long, Deletion> collectionDeletionsOf(LongPredicate columns) {
        for (long column : collectionDeletions.keySet()) {
            if (!columns.test(column)) {
                return Maps.filterKeys(collectionDeletions, columns::test);
            }
        }
        return collectionDeletions;
    }

    private boolean hasOnly(LongPredicate columns) {
        for (Cell cell : cells) {
            if (!columns.test(cell.column())) {
                return false;
            }
        }
        return true;
    }

    /** Reconciles two writes of one row. The clustering keeps this row's spelling. */
    public Row merge(Row other) {
        return builder(clustering).add(this).add(other).build();
    }

    /** As {@link #merge}, for a row that is stored: a small write to a large row costs only the write. */
    Row withWrite(Row write) {
        if (cells.size() < Math.max(MANY_CELLS, 2 * write.cells.size()) || !write.deletion.isNone()) {
            return merge(write);
        }
        Row head = new Row(clustering, liveness, deletion, List.of(), collectionDeletions).merge(write);
        CellTree tree = CellTree.of(cells);
        for (Map.Entry<Long, Deletion> ofColumn : head.collectionDeletions.entrySet()) {
            if (!ofColumn.getValue().equals(collectionDeletions.get(ofColumn.getKey()))) {
                tree = tree.under(ofColumn.getKey(), ofColumn.getValue());
            }
        }
        for (Cell cell : head.cells) {
            tree = tree.with(cell);
        }
        return new Row(clustering, head.liveness, deletion, tree, head.collectionDeletions);
    }

    /** This row with each write that is later than a timestamp moved back to it. */
    Row writtenBy(long latest) {
        if (liveness.timestamp() <= latest && cells.stream().allMatch(cell -> cell.timestamp() <= latest)) {
            return this;
        }
        List<Cell> earlier = cells.stream()
                .map(cell -> new Cell(
                        cell.column(), cell.path(), cell.kind(), cell.liveness().writtenBy(latest), cell.value()))
                .toList();
        return new Row(clustering, liveness.writtenBy(latest), deletion, earlier, collectionDeletions);
    }

    /** This row without what a partition or range deletion covers. */
    public Row under(Deletion above) {
        if (above.isNone()) {
            return this;
        }
        Map<Long, Deletion> kept = new HashMap<>(collectionDeletions);
        // As in Cassandra, a collection tombstone is kept, and counted, under a partition or range deletion with the
        // same timestamp. A row deletion is not.
        kept.values().removeIf(above::supersedes);
        return new Row(
                clustering,
                above.deletes(liveness.timestamp()) ? Liveness.NONE : liveness,
                deletion.supersedes(above) ? deletion : Deletion.NONE,
                cellsThat(cell -> !above.deletes(cell.timestamp())),
                kept);
    }

    private List<Cell> cellsThat(Predicate<Cell> test) {
        List<Cell> kept = new ArrayList<>(cells.size());
        for (Cell cell : cells) {
            if (test.test(cell)) {
                kept.add(cell);
            }
        }
        return kept;
    }

    /** This row without the tombstones whose grace has passed, and with its expired cells as tombstones. */
    public Row purge(GcGrace grace) {
        if (!hasAnythingDead(grace.now())) {
            return this;
        }
        Builder purged = builder(clustering).delete(deletion.purge(grace));
        if (!grace.hasPassed(liveness.expiresAt())) {
            purged.liveness(liveness);
        }
        collectionDeletions.forEach((column, own) -> purged.deleteCollection(column, own.purge(grace)));
        for (Cell cell : cells) {
            Cell left = cell.purge(grace);
            if (left != null) {
                purged.add(left);
            }
        }
        return purged.build();
    }

    private boolean hasAnythingDead(long now) {
        return !deletion.isNone()
                || !collectionDeletions.isEmpty()
                || liveness.expiresAt() <= now
                || tombstones(now) > 0;
    }

    /** Takes writes to one row in any order, and reconciles them. */
    public static final class Builder {
        private final Key clustering;
        private final List<Cell> cells = new ArrayList<>();
        private final Map<Long, Deletion> collectionDeletions = new HashMap<>();
        private Liveness liveness = Liveness.NONE;
        private Deletion deletion = Deletion.NONE;

        private Builder(Key clustering) {
            this.clustering = clustering;
        }

        /** Marks the row as inserted. */
        public Builder liveness(Liveness written) {
            if (written.supersedes(liveness)) {
                liveness = written;
            }
            return this;
        }

        public Builder delete(Deletion ofRow) {
            deletion = deletion.merge(ofRow);
            return this;
        }

        public Builder deleteCollection(long column, Deletion ofCollection) {
            if (!ofCollection.isNone()) {
                collectionDeletions.merge(column, ofCollection, Deletion::merge);
            }
            return this;
        }

        public Builder add(Cell cell) {
            cells.add(cell);
            return this;
        }

        /** Takes all that another row holds, whatever its clustering. */
        public Builder add(Row row) {
            cells.addAll(row.cells);
            row.collectionDeletions.forEach(this::deleteCollection);
            return liveness(row.liveness).delete(row.deletion);
        }

        public Row build() {
            collectionDeletions.values().removeIf(own -> !own.supersedes(deletion));
            cells.sort(Cell.ORDER);
            List<Cell> reconciled = new ArrayList<>(cells.size());
            for (Cell cell : cells) {
                if (collectionDeletions.getOrDefault(cell.column(), deletion).deletes(cell.timestamp())) {
                    continue;
                }
                int last = reconciled.size() - 1;
                if (last >= 0 && Cell.ORDER.compare(reconciled.get(last), cell) == 0) {
                    reconciled.set(last, reconciled.get(last).merge(cell));
                } else {
                    reconciled.add(cell);
                }
            }
            Liveness left = deletion.deletes(liveness.timestamp()) ? Liveness.NONE : liveness;
            return new Row(clustering, left, deletion, reconciled, collectionDeletions);
        }
    }
}
