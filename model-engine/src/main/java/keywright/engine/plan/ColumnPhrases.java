package keywright.engine.plan;

import static java.util.stream.Collectors.joining;

import java.util.List;
import keywright.language.diagnostics.WordLists;
import keywright.language.schema.Column;

/** Formats lists of column names for messages. */
final class ColumnPhrases {
    private ColumnPhrases() {}

    /** {@code a, b and c}. */
    static String all(List<Column> columns) {
        return WordLists.all(
                columns.stream().map(column -> column.name().toString()).toList());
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
