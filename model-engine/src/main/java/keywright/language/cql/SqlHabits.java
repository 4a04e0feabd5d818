package keywright.language.cql;

import java.util.Optional;
import java.util.stream.IntStream;
import keywright.language.cql.grammar.CqlParser;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import org.antlr.v4.runtime.Token;

/** What people who know SQL write, why CQL has no such thing, and what to do instead. */
final class SqlHabits {
    private static final String ONE_TABLE =
            "Keep a table that already holds the joined columns, keyed for this query, or query each table in turn.";
    /** How far past a table's name, and perhaps its alias, the word JOIN can be: {@code t AS a LEFT OUTER JOIN}. */
    private static final int JOIN_REACH = 5;

    private SqlHabits() {}

    /** The habit behind a syntax error, if there is one. */
    static Optional<Diagnostic> explain(SyntaxFailure failure) {
        return ofTables(failure)
                .or(() -> ofWord(failure))
                .or(() -> ofRelation(failure))
                .or(() -> ofClause(failure));
    }

    static Refusal columnAsValue(Token name) {
        String advice = "A value cannot come from a column. If this is text, write '"
                + name.getText().replace("\"", "") + "'.";
        return name.getType() == CqlParser.QUOTED_NAME
                ? new Refusal(
                        ErrorCode.SYNTAX_ERROR,
                        TerminalReader.span(name),
                        "Double quotes make a name, and a value belongs here.",
                        advice)
                : new Refusal(
                        ErrorCode.SYNTAX_ERROR,
                        TerminalReader.span(name),
                        name.getText() + " is a name, and a value belongs here.",
                        advice);
    }

    private static Optional<Diagnostic> ofTables(SyntaxFailure failure) {
        boolean inFrom = failure.follows(CqlParser.FROM) && !failure.follows(CqlParser.WHERE);
        boolean joins = IntStream.range(0, JOIN_REACH)
                .anyMatch(offset -> failure.word(offset).equals("JOIN"));
        if (joins || (inFrom && (failure.type(0) == CqlParser.COMMA || failure.type(1) == CqlParser.COMMA))) {
            return failure.because("CQL has no joins: a query reads one table.", ONE_TABLE);
        }
        boolean opensSelect = failure.type(0) == CqlParser.OPEN_PAREN && failure.type(1) == CqlParser.SELECT;
        boolean insertsSelect = failure.verb() == CqlParser.INSERT && failure.type(0) == CqlParser.SELECT;
        if (opensSelect
                || insertsSelect
                || (failure.type(0) == CqlParser.SELECT && failure.type(-1) == CqlParser.OPEN_PAREN)) {
            return failure.because(
                    "CQL has no subqueries.",
                    "Run the inner query first and pass on its values, or keep a table that answers the whole question.");
        }
        if (inFrom && failure.type(0) == CqlParser.AS) {
            return failure.because(
                    "A table takes no alias, since a query reads only one.", "Name the columns on their own.");
        }
        return Optional.empty();
    }

    private static Optional<Diagnostic> ofWord(SyntaxFailure failure) {
        return switch (failure.word(0)) {
            case "UNION", "INTERSECT", "EXCEPT" ->
                failure.because(
                        "CQL cannot combine the results of queries.",
                        "Run each, and combine the rows in the application.");
            case "HAVING" -> failure.because("CQL has no HAVING.", "Filter the groups in the application.");
            case "OFFSET", "SKIP" ->
                failure.because(
                        "CQL has no OFFSET, since skipped rows would still be read.",
                        "Page with the driver, or restrict a clustering column to values past the last one seen.");
            case "BETWEEN" ->
                failure.because("Cassandra 5.0 has no BETWEEN.", "Write column >= low AND column <= high.");
            case "RETURNING" -> failure.because("A write returns no rows.", "Read them with a SELECT.");
            case "AUTO_INCREMENT", "AUTOINCREMENT", "GENERATED" ->
                failure.because("Cassandra has no sequence to number rows with.", "Use a uuid or a timeuuid.");
            case "UNIQUE" ->
                failure.because(
                        "Only the primary key is unique.",
                        "Keep a table keyed by that value, and write it with IF NOT EXISTS.");
            case "REFERENCES" -> noForeignKeys(failure);
            case "COMMIT", "ROLLBACK", "START", "TRANSACTION" ->
                failure.because(
                        "Cassandra 5.0 has no transactions across statements.",
                        "Use BEGIN BATCH ... APPLY BATCH for writes that go together, or IF for a conditional write.");
            case "DATABASE", "SCHEMA" ->
                failure.index() == 1
                        ? failure.because("Tables live in a keyspace.", "Write KEYSPACE.")
                        : Optional.empty();
            default -> failure.word(-2).equals("FOREIGN") ? noForeignKeys(failure) : Optional.empty();
        };
    }

    private static Optional<Diagnostic> noForeignKeys(SyntaxFailure failure) {
        return failure.because("Cassandra has no foreign keys.", "Copy the columns that queries need into this table.");
    }

    private static Optional<Diagnostic> ofRelation(SyntaxFailure failure) {
        if (!failure.follows(CqlParser.WHERE) && !failure.follows(CqlParser.IF)) {
            return Optional.empty();
        }
        if (failure.type(0) == CqlParser.OR) {
            return failure.because(
                    "CQL has no OR: relations are joined only by AND.",
                    "Use IN for several values of one column, or run one query for each case.");
        }
        if (failure.type(-1) == CqlParser.IS && failure.type(0) == CqlParser.NULL) {
            return failure.because(
                    "A query cannot look for a missing value, since nothing is stored for it.",
                    "Write a marker value, and look for that.");
        }
        if (failure.type(-1) == CqlParser.LT && failure.type(0) == CqlParser.GT) {
            return failure.because(
                    "CQL has no <>.", "Use != in an IF clause; a WHERE clause can only select values and ranges.");
        }
        if (failure.type(0) == CqlParser.NOT
                && failure.verb() != CqlParser.CREATE
                && failure.type(-1) != CqlParser.IF) {
            return failure.because(
                    "Cassandra 5.0 cannot negate a relation.",
                    "Select the values that you want, or drop the others in the application.");
        }
        return Optional.empty();
    }

    private static Optional<Diagnostic> ofClause(SyntaxFailure failure) {
        boolean defines = failure.verb() == CqlParser.CREATE || failure.verb() == CqlParser.ALTER;
        boolean writes = failure.verb() == CqlParser.UPDATE || failure.verb() == CqlParser.DELETE;
        if (writes && failure.type(0) == Token.EOF && !failure.follows(CqlParser.WHERE)) {
            return failure.because(
                    "UPDATE and DELETE need a WHERE clause that names the primary key.",
                    failure.verb() == CqlParser.DELETE ? "To remove every row, use TRUNCATE." : "");
        }
        if (writes && failure.type(-1) == CqlParser.IF && failure.type(0) == CqlParser.NOT) {
            return failure.because("Only INSERT takes IF NOT EXISTS.", "Use INSERT, or test that a column = null.");
        }
        if (failure.verb() == CqlParser.INSERT && failure.type(0) == CqlParser.VALUES) {
            return failure.because("INSERT must name its columns.", "Write INSERT INTO table (a, b) VALUES (1, 2).");
        }
        if (failure.verb() == CqlParser.INSERT
                && failure.type(0) == CqlParser.COMMA
                && failure.type(-1) == CqlParser.CLOSE_PAREN) {
            return failure.because("An INSERT writes one row.", "Write one INSERT for each.");
        }
        if (defines && failure.type(0) == CqlParser.NOT && failure.type(1) == CqlParser.NULL) {
            return failure.because("Cassandra 5.0 has no NOT NULL: only the primary key is required.", "Leave it out.");
        }
        if (defines && failure.type(0) == CqlParser.DEFAULT) {
            return failure.because("A column has no default value.", "Write the value with each INSERT.");
        }
        if (defines && failure.type(0) == CqlParser.OPEN_PAREN && failure.type(1) == CqlParser.INTEGER) {
            return failure.because("A type takes no length or precision.", "Leave it out.");
        }
        if (failure.verb() == CqlParser.BEGIN && failure.type(0) == CqlParser.SELECT) {
            return failure.because("A batch holds only INSERT, UPDATE and DELETE.", "Read before or after it.");
        }
        return Optional.empty();
    }
}
