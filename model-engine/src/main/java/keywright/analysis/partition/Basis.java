package keywright.analysis.partition;

import java.util.Locale;

/** Where a figure came from. */
public enum Basis {
    /** Counted on real records. */
    MEASURED,
    /** Counted on rows that were made up from the facts. */
    GENERATED,
    /** Worked out from stated and measured facts. */
    PROJECTED,
    /** It rests on a default that the user has not confirmed. */
    ASSUMED;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
