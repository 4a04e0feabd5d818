package keywright.conformance.benchmark;

import java.util.List;

/** The table that is timed: readings, twenty to a sensor. */
final class TimedTable {
    static final int ROWS_PER_PARTITION = 20;
    static final String KEYSPACE = "engine_speed";
    static final List<String> SCHEMA = List.of(
            "CREATE KEYSPACE " + KEYSPACE + " WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}",
            "CREATE TABLE " + KEYSPACE + ".readings (sensor int, at int, note text, PRIMARY KEY (sensor, at))");
    static final String INSERT = "INSERT INTO " + KEYSPACE + ".readings (sensor, at, note) VALUES ";
    static final String SELECT = "SELECT * FROM " + KEYSPACE + ".readings WHERE sensor = ?";

    private TimedTable() {}

    /** Rows in turn go to different sensors. */
    static int sensor(int row, int rows) {
        return row % Math.max(1, rows / ROWS_PER_PARTITION);
    }

    static String note(int row) {
        return "reading number " + row;
    }
}
