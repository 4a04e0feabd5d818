package keywright.conformance.benchmark;

import java.util.List;

/**
 * A statement, and a plain one that writes as much or returns the same rows. In both, {@code #} stands for a row's number
 * and {@code @} for that number's group of ten. {@link EngineScaling} has the tables.
 */
record ScalingCase(String name, Kind kind, String timed, String plain) {

    private static final String ROW_READ = "SELECT p, c, v FROM t WHERE p = @ AND c = #";
    private static final String GROUP_READ = "SELECT p, c, v FROM t WHERE p = @";

    private static final String QUEUE = """
            INSERT INTO plain (p, c) VALUES (?, #);
            SELECT c FROM plain WHERE p = ? LIMIT 1;
            DELETE FROM plain WHERE p = ? AND c <= #""";

    private static final String BATCH = """
            BEGIN BATCH
              UPDATE piles SET m = m + {#: 'v#'} WHERE p = 0 AND c = ?
              INSERT INTO plain (p, c) VALUES (0, #)
            APPLY BATCH""";

    static final List<ScalingCase> ALL = List.of(
            toOneRow("Append to one map", "UPDATE piles SET m = m + {#: 'v#'}"),
            toOneRow("Append to one list", "UPDATE piles SET l = l + ['v#']"),
            toOneRow("Remove from one map", "DELETE m[#] FROM piles"),
            toOneRow("Append, and replace another collection", "UPDATE piles SET m[#] = 'v', l = ['v#']"),
            new ScalingCase("Append in a batch", Kind.WRITE, BATCH.replace("?", "0"), BATCH.replace("?", "#")),
            new ScalingCase(
                    "Add to one static set",
                    Kind.WRITE,
                    "UPDATE piles SET s = s + {#} WHERE p = 0",
                    "UPDATE piles SET s = s + {#} WHERE p = #"),
            new ScalingCase(
                    "Delete ranges of one partition",
                    Kind.WRITE,
                    "DELETE FROM plain WHERE p = 0 AND c >= # AND c <= #",
                    "DELETE FROM plain WHERE p = # AND c >= # AND c <= #"),
            new ScalingCase(
                    "Conditional insert into one partition",
                    Kind.WRITE,
                    "INSERT INTO plain (p, c, v) VALUES (0, #, 'v') IF NOT EXISTS",
                    "INSERT INTO plain (p, c, v) VALUES (#, #, 'v') IF NOT EXISTS"),
            read("Legacy index", "SELECT p, c, v FROM t WHERE v = 'v#'", ROW_READ),
            read("Storage-attached index", "SELECT p, c, v FROM t WHERE n = #", ROW_READ),
            read("Index, ten rows", "SELECT p, c, v FROM t WHERE g = @", GROUP_READ),
            read(
                    "Index, a range",
                    "SELECT p, c, v FROM t WHERE n >= # AND n <= #",
                    "SELECT p, c, v FROM t WHERE p = @ AND c >= # AND c <= #"),
            read("Two indexes, one of them useless", "SELECT p, c, v FROM t WHERE same = 1 AND n = #", ROW_READ),
            read("Index, a set", "SELECT p, c, v FROM t WHERE tags CONTAINS #", ROW_READ),
            read(
                    "Index, first of all rows",
                    "SELECT p, c, v FROM t WHERE same = 1 LIMIT 10",
                    "SELECT p, c, v FROM t LIMIT 10"),
            read("View", "SELECT p, c, v FROM by_v WHERE v = 'v#'", ROW_READ),
            read(
                    "View, a row of its one partition",
                    "SELECT p, c, v FROM by_same WHERE same = 1 AND p = @ AND c = #",
                    ROW_READ),
            new ScalingCase(
                    "Trim a queue, and read its head", Kind.WRITE, QUEUE.replace("?", "0"), QUEUE.replace("?", "#")),
            afterWrite("Index after each write", "SELECT p, c, v FROM t WHERE v = 'w#'"),
            afterWrite("View after each write", "SELECT p, c, v FROM by_v WHERE v = 'w#'"),
            onDataset("Index on a dataset", "SELECT p, c, v FROM t WHERE v = 'v#'"),
            onDataset("Range on a dataset", "SELECT p, c, v FROM t WHERE n >= # AND n <= #"),
            onDataset("View on a dataset", "SELECT p, c, v FROM by_v WHERE v = 'v#'"));

    enum Kind {
        /** Runs once for each row, on an empty table. */
        WRITE,
        READ,
        READ_OF_DATASET,
        /** Each read follows an update of its row. */
        READ_AFTER_WRITE
    }

    /** Beside the same change, made to a new row each time. */
    private static ScalingCase toOneRow(String name, String change) {
        return new ScalingCase(name, Kind.WRITE, change + " WHERE p = 0 AND c = 0", change + " WHERE p = 0 AND c = #");
    }

    private static ScalingCase read(String name, String timed, String plain) {
        return new ScalingCase(name, Kind.READ, timed, plain);
    }

    private static ScalingCase afterWrite(String name, String timed) {
        return new ScalingCase(name, Kind.READ_AFTER_WRITE, timed, ROW_READ);
    }

    private static ScalingCase onDataset(String name, String timed) {
        return new ScalingCase(name, Kind.READ_OF_DATASET, timed, ROW_READ);
    }
}
