package keywright.analysis.findings.check;

/** A kind of edit that may end a finding. The package {@code advice.fix} works each one out, and offers it if it does. */
public enum FixKind {
    REMOVE_ALLOW_FILTERING,
    /** Read from a table that is there already. */
    SHARED_TABLE,
    /** Read from a new table that is keyed for the query. */
    OWN_TABLE,
    ADD_INDEXES,
    ADD_LIMIT,
    ONE_PARTITION_AT_A_TIME,
    READ_FROM_CURSOR,
    READ_NEWEST_FIRST,
    SHORTER_WALK,
    SEPARATE_WRITES,
    /** Add or drop a time bucket or shards in the partition key; or keep the key, where that costs less. */
    SPLIT_PARTITIONS,
    /** Add a clustering column that tells rows apart. */
    UNIQUE_KEY,
    WIDER_WINDOWS,
    UNIFIED_COMPACTION,
    UNSET_NULLS,
    /** As long as the hint window. */
    GRACE_FOR_HINTS,
    /** Longer than the time between repairs. */
    LONGER_GRACE
}
