package keywright.conformance.database;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A statement, and how it is to be run.
 *
 * @param values for each bind marker, JSON as {@code from_json} takes it, or the word {@code unset}. A statement with
 *     values is prepared first.
 * @param pageSize 0 for no paging
 * @param counted whether the live rows and tombstones that it reads are wanted
 * @param waitSeconds how far the clock moves before it runs; otherwise the clock stands still
 */
public record Request(String cql, List<String> values, int pageSize, boolean counted, int waitSeconds) {
    /** That of the drivers. */
    public static final int DEFAULT_PAGE_SIZE = 5000;

    /** Stands in the values for a marker that is left unset. */
    static final String UNSET = "unset";

    private static final Pattern READS_USER_TABLE =
            Pattern.compile("(?is)\\s*SELECT\\b(?!.*\\bFROM\\s+system(_\\w+)?\\s*\\.).*");

    public static Request of(String cql) {
        return new Request(
                cql, List.of(), DEFAULT_PAGE_SIZE, READS_USER_TABLE.matcher(cql).matches(), 0);
    }

    public boolean isQuery() {
        return cql.startsWith("SELECT");
    }

    public Request withCql(String other) {
        return new Request(other, values, pageSize, counted, waitSeconds);
    }

    public Request withValue(String json) {
        return new Request(
                cql, Stream.concat(values.stream(), Stream.of(json)).toList(), pageSize, counted, waitSeconds);
    }

    public Request withPageSize(int rows) {
        return new Request(cql, values, rows, counted, waitSeconds);
    }

    public Request uncounted() {
        return new Request(cql, values, pageSize, false, waitSeconds);
    }

    public Request afterWaiting(int seconds) {
        return new Request(cql, values, pageSize, counted, seconds);
    }
}
