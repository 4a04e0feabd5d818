package keywright.analysis.partition;

import java.util.Locale;

/** Where a figure came from, from the surest source to the least sure. */
public enum Basis {
    /** Counted on real records. */
    MEASURED,
    /** Counted on a random sample of a file that does not fit in memory, and scaled to all of it. */
    ESTIMATED,
    /** Counted on rows that were made up from the facts. */
    GENERATED,
    /** Worked out from stated and measured facts. */
    PROJECTED,
    /** It rests on a default that the user has not confirmed. */
    ASSUMED;

    /** That of a figure which rests on both: the less sure of the two. */
    public Basis and(Basis other) {
        return compareTo(other) >= 0 ? this : other;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
