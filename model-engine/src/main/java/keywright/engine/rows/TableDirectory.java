package keywright.engine.rows;

import static java.util.stream.Collectors.toUnmodifiableSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.StoreContents;

/**
 * Where a table's rows are in the store. The property {@code shapes/ID} lists each shape in which the table has been
 * written to, and the rows of the Nth are the store's table {@code ID/N}. The property {@code truncated/ID} hides the
 * table's base rows, and {@code backdated/ID} is the timestamp that they count as written by when a write meets them.
 */
final class TableDirectory {
    private static final String SHAPES = "shapes/";
    private static final String TRUNCATED = "truncated/";
    private static final String BACKDATED = "backdated/";

    private final Table table;
    private final String shapesProperty;
    private final Bytes recorded;
    private final StorageShape shape;

    /** The recorded shapes, and the table's present one. */
    private final List<StorageShape> shapes;

    private final int current;
    private final String currentName;
    private final Bytes toRecord;
    private final DroppedCells droppedCells;

    TableDirectory(Table table, StoreContents contents) {
        this.table = table;
        this.shapesProperty = SHAPES + table.id().value();
        this.recorded = contents.property(shapesProperty).orElse(Bytes.EMPTY);
        this.shape = StorageShape.of(table);
        List<StorageShape> before = shapesOf(table.id(), contents);
        this.current = IntStream.range(0, before.size())
                .filter(index -> before.get(index).readsAs(shape))
                .findFirst()
                .orElse(before.size());
        this.currentName = name(table.id(), current);
        this.shapes = new ArrayList<>(before);
        if (current == before.size()) {
            shapes.add(shape);
        } else {
            shapes.set(current, before.get(current).extendedTo(shape));
        }
        this.toRecord = shapes.equals(before) ? recorded : StorageShapeCodec.encode(shapes);
        Set<Long> absent = shapes.get(current).columns().keySet().stream()
                .filter(column -> !shape.columns().containsKey(column))
                .map(ColumnId::value)
                .collect(toUnmodifiableSet());
        this.droppedCells = DroppedCells.of(table, absent);
    }

    /** Whether this directory is still valid for a table and the store's contents. */
    boolean isFor(Table other, StoreContents contents) {
        return table.equals(other)
                && recorded.equals(contents.property(shapesProperty).orElse(Bytes.EMPTY));
    }

    StorageShape shape() {
        return shape;
    }

    /** The store's table that takes new writes. */
    String currentName() {
        return currentName;
    }

    /** Records the present shape, as must be done with any write. */
    StoreContents record(StoreContents contents) {
        return toRecord.equals(recorded) ? contents : contents.withProperty(shapesProperty, toRecord);
    }

    /** The rows that can be read as they are. */
    PartitionSource currentRows(StoreContents contents) {
        return droppedCells.removeFrom(contents.table(currentName));
    }

    RowGeneration currentGeneration(StoreContents contents) {
        return new RowGeneration(shapes.get(current), contents.table(currentName));
    }

    List<RowGeneration> otherGenerations(StoreContents contents) {
        List<RowGeneration> others = new ArrayList<>(0);
        for (int index = 0; index < shapes.size(); index++) {
            if (index != current) {
                others.add(new RowGeneration(shapes.get(index), contents.table(name(table.id(), index))));
            }
        }
        return others;
    }

    static List<TableId> tablesIn(StoreContents contents) {
        return contents.propertyNames().stream()
                .filter(name -> name.startsWith(SHAPES) || name.startsWith(TRUNCATED))
                .map(name -> new TableId(Long.parseLong(name.substring(name.indexOf('/') + 1))))
                .distinct()
                .toList();
    }

    static List<StorageShape> shapesOf(TableId table, StoreContents contents) {
        return contents.property(SHAPES + table.value())
                .map(StorageShapeCodec::decode)
                .orElse(List.of());
    }

    static boolean isTruncated(TableId table, StoreContents contents) {
        return contents.property(TRUNCATED + table.value()).isPresent();
    }

    static StoreContents withTruncated(TableId table, boolean truncated, StoreContents contents) {
        String property = TRUNCATED + table.value();
        return truncated ? contents.withProperty(property, Bytes.EMPTY) : contents.withoutProperty(property);
    }

    static long baseWrittenBy(TableId table, StoreContents contents) {
        return contents.property(BACKDATED + table.value()).map(Values::toLong).orElse(Long.MAX_VALUE);
    }

    static StoreContents withBaseWrittenBy(TableId table, long timestamp, StoreContents contents) {
        return baseWrittenBy(table, contents) <= timestamp
                ? contents
                : contents.withProperty(BACKDATED + table.value(), Values.ofLong(timestamp));
    }

    /** Without the table's rows of any shape. */
    static StoreContents cleared(TableId table, StoreContents contents) {
        StoreContents left =
                contents.withoutProperty(SHAPES + table.value()).withoutProperty(BACKDATED + table.value());
        for (int index = shapesOf(table, contents).size() - 1; index >= 0; index--) {
            left = left.withoutTable(name(table, index));
        }
        return left;
    }

    private static String name(TableId table, int index) {
        return table.value() + "/" + index;
    }
}
