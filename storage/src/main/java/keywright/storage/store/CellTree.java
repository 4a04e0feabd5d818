package keywright.storage.store;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a row that has many, kept so that a changed copy costs only the change. They are laid out as a list
 * when they are first read.
 */
final class CellTree extends AbstractList<Cell> implements RandomAccess {
    private final SortedTree<Long, SortedTree<Key, Cell>> columns;
    private final int size;
    private volatile @Nullable List<Cell> laidOut;

    private CellTree(SortedTree<Long, SortedTree<Key, Cell>> columns, int size) {
        this.columns = columns;
        this.size = size;
    }

    static CellTree of(List<Cell> cells) {
        if (cells instanceof CellTree tree) {
            return tree;
        }
        CellTree tree = new CellTree(new SortedTree<>(), 0);
        for (Cell cell : cells) {
            tree = tree.with(cell);
        }
        return tree;
    }

    /** With a write, reconciled with any cell of its column and path. */
    CellTree with(Cell write) {
        SortedTree<Key, Cell> column = column(write.column());
        Cell old = column.get(write.path());
        Cell cell = old == null ? write : old.merge(write);
        return new CellTree(
                columns.with(write.column(), column.with(write.path(), cell)), old == null ? size + 1 : size);
    }

    /** Without the cells of one column that a deletion covers. */
    CellTree under(long column, Deletion deletion) {
        SortedTree<Key, Cell> left = new SortedTree<>();
        int removed = 0;
        for (Cell cell : column(column).values()) {
            if (deletion.deletes(cell.timestamp())) {
                removed++;
            } else {
                left = left.with(cell.path(), cell);
            }
        }
        return new CellTree(columns.with(column, left), size - removed);
    }

    /** The cells of one column, the last first, without laying any out. */
    Iterator<Cell> backwards(long column) {
        return SortedTree.valuesIn(column(column), Slice.ALL, true);
    }

    private SortedTree<Key, Cell> column(long id) {
        SortedTree<Key, Cell> cells = columns.get(id);
        return cells == null ? new SortedTree<>() : cells;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Cell get(int index) {
        return laidOut().get(index);
    }

    @Override
    public Iterator<Cell> iterator() {
        return laidOut().iterator();
    }

    private List<Cell> laidOut() {
        List<Cell> known = laidOut;
        if (known == null) {
            List<Cell> cells = new ArrayList<>(size);
            columns.forEach(column -> column.forEach(cells::add));
            known = List.copyOf(cells);
            laidOut = known;
        }
        return known;
    }
}
