package keywright.network.cluster;

/** The two tables of a {@link TablePair}, as a cluster has them. */
record LiveTables(RowMapping mapping, LiveTable source, LiveTable target) {
    static LiveTables of(LiveCluster cluster, TablePair pair, JobLimits limits) {
        RowMapping mapping = pair.mappingOn(cluster);
        return new LiveTables(
                mapping,
                new LiveTable(cluster, mapping.source(), limits),
                new LiveTable(cluster, mapping.target(), limits));
    }
}
