package keywright.analysis.findings.check;

import java.util.Locale;

/** How much a finding matters, from least to most. */
public enum Severity {
    INFO,
    WARNING,
    ERROR;

    /** 0 for a note, 1 for a warning and 2 for an error. */
    public int level() {
        return switch (this) {
            case INFO -> 0;
            case WARNING -> 1;
            case ERROR -> 2;
        };
    }

    public boolean reaches(Severity threshold) {
        return compareTo(threshold) >= 0;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
