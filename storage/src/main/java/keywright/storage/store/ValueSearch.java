package keywright.storage.store;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A search for the rows whose value in a column has one of some terms, or a term in a range.
 *
 * @param isPartitionWide whether the column has one value for a partition, so that whole partitions are found
 * @param termsOf gives a value's terms, such as a collection's elements. An index serves all that are equal.
 * @param range null in a search for {@code terms}
 */
public record ValueSearch(
        long column,
        boolean isPartitionWide,
        Function<Bytes, List<Key>> termsOf,
        Set<Key> terms,
        @Nullable Slice range) {
    /** About how many rows a scan passes in the time that it takes to gather one match. */
    private static final int ROWS_SCANNED_PER_MATCH = 8;
    /**
     * What a search has found.
     *
     * @param rows has all rows that match, and may have others
     */
    public record Matches(long count, Supplier<PartitionSource> rows) {
        public static final Matches NONE = new Matches(0, () -> PartitionSource.EMPTY);
    }

    public boolean matches(Bytes value) {
        for (Key term : termsOf.apply(value)) {
            if (range == null ? terms.contains(term) : range.contains(term)) {
                return true;
            }
        }
        return false;
    }

    /**
     * The most matches that are worth gathering and sorting. Past that, they lie so close together that a scan finds the
     * wanted number sooner.
     */
    public static long mostWorthGathering(long rows, int wanted) {
        return (long) Math.min(rows / 4.0, Math.sqrt((double) rows * wanted / ROWS_SCANNED_PER_MATCH));
    }
}
