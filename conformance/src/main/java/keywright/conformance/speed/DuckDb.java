package keywright.conformance.speed;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** A file's records in DuckDB, in memory. It is given their types, and only sums the lengths of a partition's texts. */
final class DuckDb implements AutoCloseable {
    private final Connection connection = DriverManager.getConnection("jdbc:duckdb:");
    private final DataShape shape;

    DuckDb(DataShape shape) throws SQLException {
        this.shape = shape;
    }

    /** Gives the seconds that it took. */
    double load(Path file) throws SQLException {
        String columns = shape.fields().stream()
                .map(field -> "'" + field.name() + "': '" + field.type() + "'")
                .collect(joining(", "));
        String path = file.toString().replace("'", "''");
        try (Statement sql = connection.createStatement()) {
            Stopwatch watch = new Stopwatch();
            sql.execute(
                    "CREATE TABLE log AS FROM read_csv('" + path + "', header = true, columns = {" + columns + "})");
            return watch.seconds();
        }
    }

    KeyTiming trial(TimedKey key) throws SQLException {
        String lengths = shape.fields().stream()
                .filter(field -> field.type().equals("text"))
                .map(field -> "coalesce(strlen(" + inSql(field.name()) + "), 0)")
                .collect(joining(" + "));
        String query = """
                SELECT count(*), sum(lost), max(bytes)
                FROM (SELECT count(*) - count(DISTINCT (%s)) AS lost, sum(%s) AS bytes FROM log GROUP BY %s)
                """.formatted(inSql(key.clustering()), lengths, inSql(key.partition()));
        Stopwatch watch = new Stopwatch();
        try (Statement sql = connection.createStatement();
                ResultSet result = sql.executeQuery(query)) {
            result.next();
            return new KeyTiming(result.getLong(1), result.getLong(2), watch.seconds());
        }
    }

    /** Quotes the names, since some are words of SQL, and spells the time buckets. */
    private static String inSql(String parts) {
        return parts.replaceAll("\\w++(?!\\()", "\"$0\"").replaceAll("(\\w+)\\(", "date_trunc('$1', ");
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
