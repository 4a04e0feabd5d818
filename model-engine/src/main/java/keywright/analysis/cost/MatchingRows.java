package keywright.analysis.cost;

/**
 * The rows that a read's conditions choose, before any LIMIT.
 *
 * @param found those that the key or an index finds, which are read
 * @param hitRate the share of them that pass the filters
 * @param partitions those that hold the rows found
 * @param returnable those that pass and are within the limit for each partition
 * @param nullsPerRow the columns without a value in each row found
 */
record MatchingRows(double found, double hitRate, double partitions, double returnable, double nullsPerRow) {
    MatchingRows times(double rows, double morePartitions) {
        return new MatchingRows(found * rows, hitRate, partitions * morePartitions, returnable * rows, nullsPerRow);
    }
}
