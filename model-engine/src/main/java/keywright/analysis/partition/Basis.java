package keywright.analysis.partition;

import java.util.Locale;

/** Where a figure came from. */
public enum Basis {
    /** Counted on the data at hand. */
    MEASURED,
    /** Worked out from the data and from the load that the user stated. */
    PROJECTED,
    /** It rests on a default that the user has not confirmed. */
    ASSUMED;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
