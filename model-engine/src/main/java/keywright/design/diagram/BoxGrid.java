package keywright.design.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import keywright.design.diagram.figure.Box;

/** Boxes filed under the cells of a grid that they reach into, so that finding those in one place reads few others. */
final class BoxGrid {
    private final Box area;
    private final int side;
    private final List<List<Box>> cells;

    /**
     * @param area where most boxes lie; the cells at its edge take those beyond it
     * @param cells about how many to cut it into
     */
    BoxGrid(Box area, int cells) {
        this.area = area;
        side = Math.max(1, (int) Math.sqrt(cells));
        this.cells = Stream.<List<Box>>generate(ArrayList::new)
                .limit((long) side * side)
                .toList();
    }

    void add(Box box) {
        for (int row = rowOf(box.y()); row <= rowOf(box.bottom()); row++) {
            for (int column = columnOf(box.x()); column <= columnOf(box.right()); column++) {
                cells.get(row * side + column).add(box);
            }
        }
    }

    /** Those that intersect a box, each once. */
    List<Box> meeting(Box box) {
        List<Box> met = new ArrayList<>();
        int top = rowOf(box.y());
        int left = columnOf(box.x());
        for (int row = rowOf(box.bottom()); row >= top; row--) {
            for (int column = columnOf(box.right()); column >= left; column--) {
                for (Box other : cells.get(row * side + column)) {
                    // Two boxes may share many cells, and only the first of those counts.
                    if (other.intersects(box)
                            && (row == top || row == rowOf(other.y()))
                            && (column == left || column == columnOf(other.x()))) {
                        met.add(other);
                    }
                }
            }
        }
        return met;
    }

    private int columnOf(int x) {
        return cellAt(x - area.x(), area.width());
    }

    private int rowOf(int y) {
        return cellAt(y - area.y(), area.height());
    }

    private int cellAt(int offset, int length) {
        return Math.max(0, Math.min(side - 1, offset / (length / side + 1)));
    }
}
