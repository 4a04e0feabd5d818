package keywright.text.source.driver;

import java.util.ArrayList;
import java.util.List;

/**
 * The clauses of a read or a write, as they are collected from code, in any order. Each part is CQL text. A clause that
 * is empty, or that the kind of statement does not take, is not written.
 */
final class StatementClauses {
    /** The kind of statement. */
    enum Verb {
        SELECT,
        INSERT,
        UPDATE,
        DELETE
    }

    final Verb verb;
    /** What is selected or deleted. With none, it is the whole row. */
    final List<String> selectors = new ArrayList<>();

    final List<String> assignments = new ArrayList<>();
    final List<String> relations = new ArrayList<>();
    final List<String> conditions = new ArrayList<>();
    final List<String> using = new ArrayList<>();
    final List<String> groups = new ArrayList<>();
    final List<String> orders = new ArrayList<>();
    String table;
    String perPartitionLimit = "";
    String limit = "";
    boolean isJson;
    boolean isDistinct;
    boolean allowsFiltering;

    private final List<String> columns = new ArrayList<>();
    private final List<String> values = new ArrayList<>();

    StatementClauses(Verb verb, String table) {
        this.verb = verb;
        this.table = table;
    }

    /** Adds a column to an INSERT. */
    void insert(String column, String value) {
        columns.add(column);
        values.add(value);
    }

    String cql() {
        String where = clause(" WHERE ", relations, " AND ");
        String onlyIf = clause(" IF ", conditions, " AND ");
        String options = clause(" USING ", using, " AND ");
        return switch (verb) {
            case SELECT ->
                "SELECT " + selection() + " FROM " + table + where + clause(" GROUP BY ", groups, ", ")
                        + clause(" ORDER BY ", orders, ", ") + limits() + (allowsFiltering ? " ALLOW FILTERING" : "");
            case INSERT -> "INSERT INTO " + table + inserted() + onlyIf + options;
            case UPDATE -> "UPDATE " + table + options + " SET " + String.join(", ", assignments) + where + onlyIf;
            case DELETE -> "DELETE" + clause(" ", selectors, ", ") + " FROM " + table + options + where + onlyIf;
        };
    }

    private String selection() {
        return (isJson ? "JSON " : "")
                + (isDistinct ? "DISTINCT " : "")
                + (selectors.isEmpty() ? "*" : String.join(", ", selectors));
    }

    private String limits() {
        return (perPartitionLimit.isEmpty() ? "" : " PER PARTITION LIMIT " + perPartitionLimit)
                + (limit.isEmpty() ? "" : " LIMIT " + limit);
    }

    private String inserted() {
        return isJson ? " JSON ?" : " (" + String.join(", ", columns) + ") VALUES (" + String.join(", ", values) + ")";
    }

    /** Some parts after the words that lead them, or nothing if there are none. */
    static String clause(String lead, List<String> parts, String separator) {
        return parts.isEmpty() ? "" : lead + String.join(separator, parts);
    }
}
