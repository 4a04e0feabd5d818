package keywright.conformance.speed;

/** What the trial of a key found, and how long it took. */
record KeyTiming(long partitions, long overwritten, double seconds) {

    boolean agreesWith(KeyTiming other) {
        return partitions == other.partitions && overwritten == other.overwritten;
    }
}
