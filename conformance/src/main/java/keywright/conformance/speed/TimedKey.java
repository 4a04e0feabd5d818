package keywright.conformance.speed;

/** A primary key: its two parts, each a list of columns and time buckets such as {@code tenant, day(at)}. */
record TimedKey(String partition, String clustering) {

    /** As {@code --key} takes it. */
    @Override
    public String toString() {
        return "((" + partition + "), " + clustering + ")";
    }
}
