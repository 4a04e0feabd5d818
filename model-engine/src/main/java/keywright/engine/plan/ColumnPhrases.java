package keywright.engine.plan;

import static java.util.stream.Collectors.joining;

import java.util.List;
import keywright.language.schema.Column;

/** Formats lists of column names for messages. */
final class ColumnPhrases {
    private ColumnPhrases() {}

    /** {@code a, b and c}. */
    static String all(List<Column> columns) {
        int last = columns.size() - 1;
        String lastName = columns.get(last).name().toString();
        return last == 0 ? lastName : listed(columns.subList(0, last)) + " and " + lastName;
    }

    /** {@code a, b, c}. */
    static String listed(List<Column> columns) {
        return columns.stream().map(column -> column.name().toString()).collect(joining(", "));
    }

    /** {@code a = ? AND b = ?}. */
    static String equalities(List<Column> columns) {
        return columns.stream().map(column -> column.name() + " = ?").collect(joining(" AND "));
    }
}
