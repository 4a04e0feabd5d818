package keywright.engine.plan;

/** How a statement finds its partitions, from the cheapest way to the dearest. */
public enum AccessPath {
    ONE_PARTITION("one partition"),
    SEVERAL_PARTITIONS("several partitions"),
    /** An index, without the partition key: every node may be asked. */
    INDEX("index"),
    TOKEN_RANGE("token range"),
    FULL_SCAN("full scan");

    private final String label;

    AccessPath(String label) {
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }
}
