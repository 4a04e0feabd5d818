package keywright.data.dataset;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Table;

/**
 * The statement that writes one record to a table: an INSERT or, since counters can only be added to, an UPDATE.
 *
 * @param markers the column of each bind marker
 */
public record RecordWrite(String cql, List<Column> markers) {
    /** For records that have these columns. */
    public static RecordWrite of(Table table, List<Column> columns) {
        return table.hasCounters() ? increment(table, columns) : insert(table, columns);
    }

    private static RecordWrite insert(Table table, List<Column> columns) {
        String names = Column.names(columns);
        String markers = columns.stream().map(column -> "?").collect(joining(", "));
        return new RecordWrite(
                "INSERT INTO " + table.qualifiedName() + " (" + names + ") VALUES (" + markers + ")", columns);
    }

    private static RecordWrite increment(Table table, List<Column> columns) {
        List<Column> key = columns.stream()
                .filter(column -> table.key().contains(column.id()))
                .toList();
        List<Column> counters =
                columns.stream().filter(column -> !key.contains(column)).toList();
        if (counters.isEmpty() || key.isEmpty()) {
            throw new Refusal(
                    ErrorCode.INCOMPLETE_KEY, "A write to a counter table needs its primary key and a counter.", "");
        }
        String sums = counters.stream()
                .map(column -> column.name() + " = " + column.name() + " + ?")
                .collect(joining(", "));
        String tests = key.stream().map(column -> column.name() + " = ?").collect(joining(" AND "));
        return new RecordWrite(
                "UPDATE " + table.qualifiedName() + " SET " + sums + " WHERE " + tests,
                Stream.concat(counters.stream(), key.stream()).toList());
    }
}
