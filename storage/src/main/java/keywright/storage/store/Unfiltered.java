package keywright.storage.store;

/** What a read meets as it goes through a partition: a row, dead or alive, or an edge of a range tombstone. */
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
