package keywright.conformance.generate;

/** The faults of Cassandra that generated statements meet, and that Keywright does not copy. docs/cql.md lists them. */
public enum KnownDifference {
    MALFORMED_LITERAL("the node takes a literal whose bytes are no value of its type"),
    CONDITION_ORDER("the node refuses a faulty condition beside a false one only by chance"),
    STALE_VIEW("the node's view has fallen out of step with its base table"),
    STALE_INDEX("the node's legacy index on a static collection has lost a value that is still there"),
    COUNTER_CACHE("the node's counter cache loses an increment"),
    EXPIRED_INSERT("after a flush, the node finds a row by a column that the query does not name");

    private final String description;

    KnownDifference(String description) {
        this.description = description;
    }

    @Override
    public String toString() {
        return description;
    }
}
