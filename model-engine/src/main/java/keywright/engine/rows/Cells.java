package keywright.engine.rows;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;
import keywright.language.types.UserType;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import keywright.storage.store.Cell;
import keywright.storage.store.Key;
import keywright.storage.store.Liveness;
import keywright.storage.store.Row;
import org.jspecify.annotations.Nullable;

/**
 * A column's value as cells, and back. A cell's column is the number of the column's id.
 *
 * <pre>
 * type        path of each cell    value
 * set         element              empty
 * map         key                  value
 * list        position             element
 * user type   index of the field   field
 * any other   none                 the whole value
 * </pre>
 */
public final class Cells {
    private Cells() {}

    /** The path of a set's element or a map's key, which is of the given type. */
    public static Key path(CqlType type, Bytes value) {
        return new Key(type.orderedBytes(value), List.of(value));
    }

    /** The path of a list's element or a user type's field. A list's positions may be negative, and may have gaps. */
    public static Key path(long position) {
        return path(NativeType.BIGINT, Values.ofLong(position));
    }

    /** The cells that hold a value. A list's elements get the positions from 0 on. */
    public static List<Cell> of(long column, CqlType type, Bytes value, Liveness liveness) {
        if (type == NativeType.COUNTER) {
            return List.of(Cell.counter(column, liveness.timestamp(), value.isEmpty() ? 0 : Values.toLong(value)));
        }
        if (!type.isMultiCell()) {
            return List.of(Cell.of(column, liveness, value));
        }
        List<Cell> cells = new ArrayList<>();
        if (type instanceof SetType set) {
            for (Bytes element : CompositeValues.elements(value)) {
                cells.add(Cell.of(column, path(set.element(), element), liveness, Bytes.EMPTY));
            }
        } else if (type instanceof MapType map) {
            for (Map.Entry<Bytes, Bytes> entry : CompositeValues.entries(value)) {
                cells.add(Cell.of(column, path(map.key(), entry.getKey()), liveness, entry.getValue()));
            }
        } else {
            List<? extends @Nullable Bytes> parts = type instanceof UserType user
                    ? CompositeValues.components(value, user.fields().size())
                    : CompositeValues.elements(value);
            for (int position = 0; position < parts.size(); position++) {
                Bytes part = parts.get(position);
                if (part != null) {
                    cells.add(Cell.of(column, path(position), liveness, part));
                }
            }
        }
        return cells;
    }

    /** The value of a column that is not in the key, or null if it has no live cell. */
    public static @Nullable Bytes value(Row row, long column, CqlType type, long now) {
        if (!type.isMultiCell()) {
            Cell cell = row.liveCell(column, now);
            return cell == null ? null : cell.value();
        }
        List<Cell> cells = row.liveCells(column, now);
        if (cells.isEmpty()) {
            return null;
        }
        if (type instanceof ListType) {
            return CompositeValues.list(cells.stream().map(Cell::value).toList());
        }
        if (type instanceof SetType) {
            return CompositeValues.list(cells.stream().map(Cells::pathValue).toList());
        }
        if (type instanceof MapType map) {
            return CompositeValues.map(
                    map.key(),
                    cells.stream()
                            .map(cell -> Map.entry(pathValue(cell), cell.value()))
                            .toList());
        }
        return userValue(cells, type.innerTypes().size());
    }

    /** Cells past the last field are those of a field whose addition was undone. */
    private static Bytes userValue(List<Cell> cells, int fieldCount) {
        List<@Nullable Bytes> fields = new ArrayList<>(Collections.nCopies(fieldCount, null));
        for (Cell cell : cells) {
            int index = (int) Values.toLong(pathValue(cell));
            if (index < fieldCount) {
                fields.set(index, cell.value());
            }
        }
        return CompositeValues.tuple(fields);
    }

    private static Bytes pathValue(Cell cell) {
        return cell.path().values().get(0);
    }
}
