package keywright.analysis.findings.check;

/** A threshold that a rule applies. The manual's page on findings gives the source of each default. */
public enum Threshold {
    PARTITION_ERROR_MEGABYTES(100, "Partition size that is an error, in MB"),
    PARTITION_WARNING_MEGABYTES(10, "Partition size that is a warning if it has many cells, in MB"),
    PARTITION_WARNING_CELLS(100_000, "Cells in a partition that count as many"),
    HOT_PARTITION_PERCENT(10, "Share of a table's traffic that makes a partition hot, in %"),
    NODE_LOAD_RATIO(1.5, "Load on one node, as a multiple of the mean"),
    PARTITION_WRITES_PER_SECOND(1_000, "Writes a second to one partition"),
    PARTITION_READS_PER_SECOND(3_000, "Reads a second of one partition"),
    LOW_RATE_PER_SECOND(50, "Requests a second to one partition that count as few"),
    SMALL_TABLE_ROWS(10_000, "Rows in a table that counts as small"),
    LARGE_TABLE_ROWS(1_000_000, "Rows in a table that counts as large"),
    TINY_TABLE_MEGABYTES(1_000, "Size of a table whose spread over nodes does not matter, in MB"),
    LOW_HIT_RATE_PERCENT(10, "Share of the rows read that a filter should return, in %"),
    RESULT_ROWS(100_000, "Rows returned by a read without LIMIT"),
    TOMBSTONES_WARNING(1_000, "Tombstones in one read that are a warning"),
    TOMBSTONES_ERROR(100_000, "Tombstones in one read that are an error"),
    BUCKETS_PER_READ(20, "Buckets or shards that one read walks"),
    IN_PARTITIONS(20, "Partitions named by IN"),
    BATCH_PARTITIONS(10, "Partitions in one batch"),
    BATCH_WARNING_KIBIBYTES(5, "Size of a batch over several partitions that is a warning, in KiB"),
    BATCH_ERROR_KIBIBYTES(50, "Size of a batch over several partitions that is an error, in KiB"),
    COMPACTION_WINDOWS(50, "Time windows within a table's TTL"),
    REPAIR_INTERVAL_DAYS(7, "Days between repairs"),
    TRANSACTIONS_PER_SECOND(10, "Lightweight transactions a second on one partition"),
    COSTLY_WRITES_PER_SECOND(100, "Writes a second that feed a view or rewrite a collection"),
    COLLECTION_ELEMENTS(1_000, "Elements in one collection"),
    WRITE_MEBIBYTES(16, "Size of the largest write that the nodes take, in MiB"),
    HINT_WINDOW_HOURS(3, "Hours for which hints are kept for a node that is down"),
    TABLES(200, "Tables and views in one cluster"),
    TABLE_INDEXES(10, "Indexes on one table"),
    DISK_FILL_PERCENT(70, "Share of a node's disk that data may fill, in %"),
    NODE_OPERATIONS_PER_SECOND(20_000, "Replica reads and writes a second that one node takes");

    private final double standard;
    private final String label;

    Threshold(double standard, String label) {
        this.standard = standard;
        this.label = label;
    }

    public double standard() {
        return standard;
    }

    public String label() {
        return label;
    }
}
