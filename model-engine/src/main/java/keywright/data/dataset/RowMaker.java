package keywright.data.dataset;

import static keywright.storage.columns.ValueColumn.UNSET;

import java.util.List;
import java.util.concurrent.TimeUnit;
import keywright.engine.rows.Cells;
import keywright.language.schema.Column;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import keywright.storage.columns.CodedColumn;
import keywright.storage.store.Cell;
import keywright.storage.store.Deletion;
import keywright.storage.store.Key;
import keywright.storage.store.Liveness;
import keywright.storage.store.Row;
import org.jspecify.annotations.Nullable;

/**
 * Makes one stored row of the writes that share a primary key.
 *
 * <p>The base stands still at the moment of its last write, however old its records are: nothing in it expires, and it
 * keeps the tombstones of bound nulls that were within the table's grace at that moment.
 */
final class RowMaker {
    private static final int NO_ROW = -1;
    private static final long NEVER_PURGED = 1L << 40;

    private final TableData data;
    private final WriteTimes times;
    private final List<Column> regular;
    private final List<Column> statics;
    private final List<Column> bindingNulls;
    private final boolean hasCounters;
    private final long graceMicros;

    RowMaker(TableData data) {
        this.data = data;
        times = data.writeTimes();
        List<Column> values = data.table().valueColumns();
        regular = values.stream().filter(column -> !column.isStatic()).toList();
        statics = values.stream().filter(Column::isStatic).toList();
        bindingNulls = values.stream().filter(data::bindsNulls).toList();
        hasCounters = data.table().hasCounters();
        graceMicros = TimeUnit.SECONDS.toMicros(data.table().options().gcGraceSeconds());
    }

    Row row(Key clustering, int[] rows, int from, int to) {
        Row.Builder row = Row.builder(clustering);
        if (!hasCounters) {
            row.liveness(Liveness.of(times.micros(latest(rows, from, to))));
        }
        regular.forEach(column -> addCells(row, column, rows, from, to));
        return row.build();
    }

    boolean hasStatics() {
        return !statics.isEmpty();
    }

    Row staticRow(int[] rows, int from, int to) {
        if (!hasStatics()) {
            return Row.EMPTY;
        }
        Row.Builder row = Row.builder(Key.EMPTY);
        statics.forEach(column -> addCells(row, column, rows, from, to));
        return row.build();
    }

    /** What a query reads in a column of the row. */
    @Nullable
    Bytes value(Column column, int[] rows, int from, int to) {
        Row.Builder row = Row.builder(Key.EMPTY);
        addCells(row, column, rows, from, to);
        return Cells.value(row.build(), column.id().value(), column.type(), 0);
    }

    /** The record that decides a column of the row. It has no value there if the row has none. */
    int winner(Column column, int[] rows, int from, int to) {
        if (to - from == 1 || bindingNulls.contains(column)) {
            return latest(rows, from, to);
        }
        int latest = latestSet(data.column(column.id()).coded(), rows, from, to);
        return latest == NO_ROW ? rows[from] : latest;
    }

    private void addCells(Row.Builder row, Column column, int[] rows, int from, int to) {
        CodedColumn values = data.column(column.id()).coded();
        boolean isCounter = column.type() == NativeType.COUNTER;
        int winner = winner(column, rows, from, to);
        if (values.code(winner) == UNSET && !bindingNulls.contains(column)) {
            return;
        }
        long written = times.micros(winner);
        Bytes value = isCounter ? sum(values, rows, from, to) : values.value(winner);
        if (value != null) {
            Cells.of(column.id().value(), column.type(), value, Liveness.of(written))
                    .forEach(row::add);
        } else if (times.latest() - written <= graceMicros && !column.type().isMultiCell()) {
            row.add(Cell.tombstone(column.id().value(), Key.EMPTY, new Deletion(written, NEVER_PURGED)));
        }
    }

    private static Bytes sum(CodedColumn increments, int[] rows, int from, int to) {
        long sum = 0;
        for (int place = from; place < to; place++) {
            Bytes increment = increments.value(rows[place]);
            sum += increment == null ? 0 : Values.toLong(increment);
        }
        return Values.ofLong(sum);
    }

    private int latest(int[] rows, int from, int to) {
        int latest = rows[from];
        for (int place = from + 1; place < to; place++) {
            latest = times.later(latest, rows[place]);
        }
        return latest;
    }

    private int latestSet(CodedColumn values, int[] rows, int from, int to) {
        int latest = NO_ROW;
        for (int place = from; place < to; place++) {
            if (values.code(rows[place]) != UNSET) {
                latest = latest == NO_ROW ? rows[place] : times.later(latest, rows[place]);
            }
        }
        return latest;
    }
}
