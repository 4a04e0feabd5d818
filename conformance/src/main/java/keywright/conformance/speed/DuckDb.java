package keywright.conformance.speed;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import keywright.conformance.speed.DataShape.Field;

/** A file's records in DuckDB, in memory. It is told how to read them, and only sums a partition's text lengths. */
final class DuckDb implements AutoCloseable {
    private static final String AMERICAN_FORMATS = ", dateformat = '%m/%d/%Y', timestampformat = '%m/%d/%Y %H:%M'";

    private final Connection connection = DriverManager.getConnection("jdbc:duckdb:");
    private final DataShape shape;

    DuckDb(DataShape shape) throws SQLException {
        this.shape = shape;
    }

    /** Gives the seconds that it took. */
    double load(Path file) throws SQLException {
        Exporter exporter = shape.exporter();
        String statement = """
                CREATE TABLE log AS SELECT %s
                FROM read_csv('%s', auto_detect = false, header = true, columns = {%s},
                    quote = '%s', escape = '%s', nullstr = '%s'%s)
                """.formatted(
                        shape.fields().stream().map(this::converted).collect(joining(", ")),
                        file.toString().replace("'", "''"),
                        shape.fields().stream()
                                .map(field -> "'" + field.name() + "': '" + typeInFile(field) + "'")
                                .collect(joining(", ")),
                        exporter.escape().isEmpty() ? "" : "\"",
                        exporter.escape(),
                        exporter.missing,
                        exporter.times == TimeSpelling.AMERICAN ? AMERICAN_FORMATS : "");
        try (Statement sql = connection.createStatement()) {
            sql.execute("SET preserve_insertion_order = false");
            Stopwatch watch = new Stopwatch();
            sql.execute(statement);
            return watch.seconds();
        }
    }

    /** Addresses stay text, since their type needs an extension. So do sets, whose CQL spelling DuckDB cannot read. */
    private String typeInFile(Field field) {
        return switch (field.type()) {
            case "inet", "set<text>" -> "text";
            case "timeuuid" -> "uuid";
            case "decimal" -> "decimal(18, 8)";
            case "timestamp" ->
                switch (shape.exporter().times) {
                    case EPOCH_MILLIS -> "bigint";
                    case EPOCH_SECONDS -> "double";
                    case ISO_OFFSET -> "timestamptz";
                    default -> "timestamp";
                };
            default -> field.type();
        };
    }

    /** Makes every time a timestamp in UTC of whole milliseconds, as Cassandra's are. */
    private String converted(Field field) {
        String name = inSql(field.name());
        if (!field.type().equals("timestamp")) {
            return name;
        }
        String time = switch (shape.exporter().times) {
            case EPOCH_MILLIS -> "epoch_ms(" + name + ")";
            case EPOCH_SECONDS -> "epoch_ms((" + name + " * 1000)::bigint)";
            case ISO_OFFSET -> "make_timestamp(epoch_us(" + name + "))";
            case POSTGRES -> "epoch_ms(epoch_us(" + name + ") // 1000)";
            default -> name;
        };
        return time + " AS " + name;
    }

    /** Counts the distinct rows apart, since a {@code count(DISTINCT ...)} for each partition takes up to twice as long. */
    KeyTiming trial(TimedKey key) throws SQLException {
        String lengths = shape.fields().stream()
                .filter(field -> field.type().equals("text"))
                .map(field -> "coalesce(strlen(" + inSql(field.name()) + "), 0)")
                .collect(joining(" + "));
        String query = """
                SELECT count(*), sum(records) - (SELECT count(*) FROM (SELECT DISTINCT %1$s, %2$s FROM log)), max(bytes)
                FROM (SELECT count(*) AS records, sum(%3$s) AS bytes FROM log GROUP BY %1$s)
                """.formatted(inSql(key.partition()), inSql(key.clustering()), lengths);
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
