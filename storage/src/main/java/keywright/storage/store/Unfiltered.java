package keywright.storage.store;

/**
 * An item that a read iterates over in a partition, as in Cassandra: a row, live or not, or a range tombstone marker.
 */
public sealed interface Unfiltered permits Row, Unfiltered.Marker {
    /** How many tombstones Cassandra's trace counts for this entry. */
    int tombstones(long now);

    /** Where a range tombstone begins or ends. Where one ends and the next begins, there is only one marker. */
    record Marker(Bound at) implements Unfiltered {
        @Override
        public int tombstones(long now) {
            return 1;
        }
    }
}
