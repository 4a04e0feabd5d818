package keywright.engine.execute;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import keywright.engine.plan.ColumnOperation;
import keywright.engine.plan.ColumnPart;
import keywright.engine.rows.Cells;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.expression.Bindings;
import keywright.language.expression.CompiledTerm;
import keywright.language.expression.function.Arithmetic;
import keywright.language.schema.Column;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import keywright.storage.store.Cell;
import keywright.storage.store.Deletion;
import keywright.storage.store.Key;
import keywright.storage.store.Liveness;
import keywright.storage.store.Row;
import org.jspecify.annotations.Nullable;

/** Turns the column operations of one statement into the cells and tombstones of one row. */
final class RowUpdateBuilder {
    private final Row.Builder row;
    private final Liveness liveness;
    private final Deletion deletion;
    private final Bindings bindings;
    private final EngineClock clock;
    private final Supplier<Row> stored;

    /** Takes the row as it stands, which is read only if a change depends on it. */
    RowUpdateBuilder(Row.Builder row, BoundWrite write, Supplier<Row> stored) {
        this.row = row;
        this.liveness = write.liveness();
        this.deletion = write.deletion();
        this.bindings = write.bindings();
        this.clock = write.clock();
        this.stored = stored;
    }

    void apply(ColumnOperation change) {
        ColumnPart part = change.part();
        CompiledTerm given = change.value();
        if (given != null && given.isUnset(bindings)) {
            if (part.element() != null) {
                // Nothing is written, but a position or a key that names no element is still refused.
                path(part);
            }
            return;
        }
        Bytes value = given == null ? null : given.evaluate(bindings);
        switch (change.kind()) {
            case SET, DELETE -> {
                if (part.isWhole()) {
                    setColumn(change, value);
                } else if (change.kind() == ColumnOperation.Kind.SET || !isUnsetPosition(part)) {
                    setCell(part.column(), path(part), value);
                }
            }
            case ADD -> add(part.column(), value);
            case SUBTRACT -> subtract(part.column(), value);
            case PREPEND -> prepend(part.column(), value);
        }
    }

    private void setColumn(ColumnOperation change, @Nullable Bytes value) {
        Column column = change.column();
        if (!column.type().isMultiCell()) {
            setCell(column, Key.EMPTY, value);
        } else if (change.kind() == ColumnOperation.Kind.DELETE) {
            row.deleteCollection(column.id().value(), deletion);
        } else {
            // One microsecond earlier, so that it covers the old elements and not the new ones.
            row.deleteCollection(column.id().value(), new Deletion(deletion.timestamp() - 1, deletion.deletedAt()));
            add(column, value);
        }
    }

    private void setCell(Column column, Key path, @Nullable Bytes value) {
        long id = column.id().value();
        row.add(value == null ? Cell.tombstone(id, path, deletion) : Cell.of(id, path, liveness, value));
    }

    private boolean isUnsetPosition(ColumnPart part) {
        CompiledTerm element = part.element();
        return part.column().type() instanceof ListType && element != null && element.isUnset(bindings);
    }

    private Key path(ColumnPart part) {
        Column column = part.column();
        if (part.element() == null) {
            return Cells.path(part.field());
        }
        CompiledTerm element = part.element();
        Bytes key = CollectionElements.key(
                part,
                column.type() instanceof SetType ? element.evaluateOrEmpty(bindings) : element.evaluate(bindings));
        if (!(column.type() instanceof ListType)) {
            return Cells.path(column.type().innerTypes().get(0), key);
        }
        List<Cell> elements = current(column);
        int position = Values.toInt(key);
        if (position < 0 || position >= elements.size()) {
            throw new Refusal(
                    ErrorCode.INVALID_VALUE,
                    "There is no " + column.name() + "[" + position + "]: in this row the list has "
                            + Amounts.count(elements.size(), "element") + ".",
                    "Positions count from 0. To append, write " + column.name() + " = " + column.name() + " + [...].");
        }
        return elements.get(position).path();
    }

    /** The live cells of a column, with what the statement has done to it so far. */
    private List<Cell> current(Column column) {
        return stored.get().merge(row.build()).liveCells(column.id().value(), deletion.deletedAt());
    }

    private void add(Column column, @Nullable Bytes value) {
        CqlType type = column.type();
        if (type == NativeType.COUNTER) {
            count(column, amount(column, value));
        } else if (type instanceof NativeType scalar) {
            addToScalar(column, scalar, value);
        } else if (value != null && type instanceof ListType) {
            CompositeValues.elements(value)
                    .forEach(element -> setCell(column, Cells.path(clock.nextListPosition()), element));
        } else if (value != null) {
            Cells.of(column.id().value(), type, value, liveness).forEach(row::add);
        }
    }

    private void addToScalar(Column column, NativeType type, @Nullable Bytes value) {
        for (Cell old : current(column)) {
            if (value == null) {
                throw new Refusal(ErrorCode.EXECUTION_FAILED, "Null cannot be added to " + column.name() + ".", "");
            }
            setCell(column, Key.EMPTY, Arithmetic.add(type, old.value(), value));
        }
    }

    private void subtract(Column column, @Nullable Bytes value) {
        CqlType type = column.type();
        if (type == NativeType.COUNTER) {
            long amount = amount(column, value);
            if (amount == Long.MIN_VALUE) {
                throw new Refusal(
                        ErrorCode.INVALID_VALUE,
                        "The lowest bigint cannot be subtracted from a counter, since it has no opposite.",
                        "");
            }
            count(column, -amount);
        } else if (value != null && type instanceof ListType) {
            Set<Bytes> unwanted = new HashSet<>(CompositeValues.elements(value));
            current(column).stream()
                    .filter(cell -> unwanted.contains(cell.value()))
                    .forEach(cell -> setCell(column, cell.path(), null));
        } else if (value != null) {
            CqlType keyType = type.innerTypes().get(0);
            CompositeValues.elements(value).forEach(key -> setCell(column, Cells.path(keyType, key), null));
        }
    }

    private void prepend(Column column, @Nullable Bytes value) {
        List<Bytes> elements = value == null ? List.of() : CompositeValues.elements(value);
        for (int i = elements.size() - 1; i >= 0; i--) {
            setCell(column, Cells.path(-clock.nextListPosition()), elements.get(i));
        }
    }

    private void count(Column column, long amount) {
        row.add(Cell.counter(column.id().value(), liveness.timestamp(), amount));
    }

    private static long amount(Column column, @Nullable Bytes value) {
        if (value == null || value.isEmpty()) {
            throw new Refusal(
                    ErrorCode.NULL_NOT_ALLOWED,
                    "The counter " + column.name() + " can change only by a number, not by null.",
                    "");
        }
        return Values.toLong(value);
    }
}
