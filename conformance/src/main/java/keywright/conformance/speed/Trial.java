package keywright.conformance.speed;

/** What the trial of a key found, and how long it took. */
record Trial(long partitions, long overwritten, double seconds) {

    boolean agreesWith(Trial other) {
        return partitions == other.partitions && overwritten == other.overwritten;
    }
}
