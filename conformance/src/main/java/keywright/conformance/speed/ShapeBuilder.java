package keywright.conformance.speed;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import keywright.conformance.speed.DataShape.Field;
import org.jspecify.annotations.Nullable;

/** Declares a {@link DataShape} column by column. */
final class ShapeBuilder {
    private final String name;
    private final Exporter exporter;
    private final RowOrder order;
    private final List<Field> fields = new ArrayList<>();
    private final List<Cell> cells = new ArrayList<>();
    private final List<TimedKey> keys = new ArrayList<>();

    /** Draws a column's value for a record, or null where it is missing. */
    interface Cell {
        @Nullable Object draw(ExportRow row);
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

    private IntFunction<String> lines(int records, long seed) {
        ExportRow row = new ExportRow(records, seed);
        String[] line = new String[cells.size()];
        return record -> {
            row.number = record;
            order.advance(row);
            for (int column = 0; column < line.length; column++) {
                row.column = column;
                line[column] = exporter.field(cells.get(column).draw(row));
            }
            return String.join(",", line);
        };
    }
}
