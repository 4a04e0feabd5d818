package keywright.conformance.generate;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * A made-up table or view. Its lists of columns change with the statements that alter it.
 *
 * @param descending the clustering columns that are
 * @param indexed the columns that have an index
 */
record GeneratedTable(
        String name,
        Kind kind,
        List<GeneratedColumn> partition,
        List<GeneratedColumn> clustering,
        List<GeneratedColumn> descending,
        List<GeneratedColumn> statics,
        List<GeneratedColumn> regulars,
        List<GeneratedColumn> indexed) {

    enum Kind {
        PLAIN,
        /** Every write names its timestamp, so write times can be compared, and writes come out of order and tie. */
        STAMPED,
        COUNTERS,
        VIEW
    }

    List<GeneratedColumn> key() {
        return Stream.concat(partition.stream(), clustering.stream()).toList();
    }

    List<GeneratedColumn> values() {
        return Stream.concat(statics.stream(), regulars.stream()).toList();
    }

    List<GeneratedColumn> columns() {
        return Stream.concat(key().stream(), values().stream()).toList();
    }

    static String list(Collection<?> items) {
        return items.stream().map(String::valueOf).collect(joining(", "));
    }

    @Override
    public String toString() {
        return name;
    }
}
