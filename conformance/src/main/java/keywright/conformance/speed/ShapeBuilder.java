package keywright.conformance.speed;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import keywright.conformance.speed.DataShape.Field;
import org.jspecify.annotations.Nullable;

/** Declares a {@link DataShape} column by column. */
final class ShapeBuilder {
    private static final int BATCH = 2_048;

    private final String name;
    private final Exporter exporter;
    private final RowOrder order;
    private final List<Field> fields = new ArrayList<>();
    private final List<Cell> cells = new ArrayList<>();
    private final List<TimedKey> keys = new ArrayList<>();

    /** Draws a column's value for a record, or null where it is missing. */
    interface Cell {
        @Nullable
        Object draw(ExportRow row);
    }

    ShapeBuilder(String name, Exporter exporter, RowOrder order) {
        this.name = name;
        this.exporter = exporter;
        this.order = order;
    }

    /** Takes a definition such as {@code tenant text}. */
    ShapeBuilder column(String definition, Cell cell) {
        fields.add(Field.of(definition));
        cells.add(cell);
        return this;
    }

    /** A column that has a value in only a share of the records. */
    ShapeBuilder sparse(String definition, double share, Cell cell) {
        return column(definition, row -> row.chance(share) ? cell.draw(row) : null);
    }

    /** The column {@value DataShape#TIME}. */
    ShapeBuilder time() {
        return column(DataShape.TIME + " timestamp", ExportRow::at);
    }

    ShapeBuilder key(String partition, String clustering) {
        keys.add(new TimedKey(partition, clustering));
        return this;
    }

    DataShape build() {
        return new DataShape(name, exporter, List.copyOf(fields), List.copyOf(keys), this::lines);
    }

    /** Orders a batch of records in turn, and draws their columns in parallel. */
    private IntFunction<String> lines(int records, long seed) {
        ExportRow cursor = new ExportRow(records, seed);
        String[] batch = new String[BATCH];
        return record -> {
            if (record % BATCH == 0) {
                List<ExportRow> rows = new ArrayList<>();
                for (; rows.size() < BATCH && cursor.number < records; cursor.number++) {
                    order.advance(cursor);
                    rows.add(cursor.split());
                }
                rows.parallelStream().forEach(row -> batch[row.number - record] = line(row));
            }
            return batch[record % BATCH];
        };
    }

    private String line(ExportRow row) {
        String[] line = new String[cells.size()];
        for (row.column = 0; row.column < line.length; row.column++) {
            line[row.column] = exporter.field(cells.get(row.column).draw(row));
        }
        return String.join(",", line);
    }
}
