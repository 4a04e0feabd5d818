package keywright.engine.rows;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import keywright.language.schema.ColumnId;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.UserType;
import keywright.language.types.VectorType;

/** All of a table's design that decides how its rows are stored. Names and options are no part of it. */
record StorageShape(PrimaryKey key, Map<ColumnId, Slot> columns) {
    /** How one column is stored. */
    record Slot(CqlType type, boolean isStatic) {}

    static StorageShape of(Table table) {
        Map<ColumnId, Slot> columns = new HashMap<>();
        table.columns().forEach(column -> columns.put(column.id(), new Slot(column.type(), column.isStatic())));
        return new StorageShape(table.key(), columns);
    }

    CqlType type(ColumnId column) {
        return requireNonNull(columns.get(column)).type();
    }

    List<ColumnId> clusteringColumns() {
        return key.clustering().stream().map(PrimaryKey.Clustering::column).toList();
    }

    RowLayout layout() {
        return new RowLayout(
                key.clustering(), clusteringColumns().stream().map(this::type).toList());
    }

    /** Whether rows written in this shape can be read as they are in a later one, as after any {@code ALTER}. */
    boolean readsAs(StorageShape later) {
        return key.equals(later.key) && columns.keySet().stream().allMatch(column -> readsAs(later, column));
    }

    /** Whether a column is stored alike in both shapes, or is missing from one. */
    boolean readsAs(StorageShape later, ColumnId column) {
        Slot here = columns.get(column);
        Slot there = later.columns.get(column);
        return here == null || there == null || (here.isStatic == there.isStatic && readsAs(here.type, there.type));
    }

    /** Whether two types are the same, but for user types that were renamed or have gained fields. */
    static boolean readsAs(CqlType written, CqlType later) {
        List<CqlType> inner = written.innerTypes();
        List<CqlType> laterInner = later.innerTypes();
        if (inner.isEmpty() || written.getClass() != later.getClass()) {
            return written.equals(later);
        }
        if (written instanceof VectorType vector && vector.dimension() != ((VectorType) later).dimension()) {
            return false;
        }
        boolean partsFit =
                written instanceof UserType ? inner.size() <= laterInner.size() : inner.size() == laterInner.size();
        return partsFit
                && written.isMultiCell() == later.isMultiCell()
                && IntStream.range(0, inner.size()).allMatch(i -> readsAs(inner.get(i), laterInner.get(i)));
    }

    /**
     * A later shape that this one {@linkplain #readsAs(StorageShape) reads as}, with the columns that it has dropped.
     */
    StorageShape extendedTo(StorageShape later) {
        Map<ColumnId, Slot> all = new HashMap<>(columns);
        all.putAll(later.columns);
        return new StorageShape(key, all);
    }
}
