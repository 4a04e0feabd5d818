package keywright.analysis.findings.check;

import java.util.Locale;

/** How much a finding matters, from least to most. */
public enum Severity {
    INFO,
    WARNING,
    ERROR;

    public boolean reaches(Severity threshold) {
        return compareTo(threshold) >= 0;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
