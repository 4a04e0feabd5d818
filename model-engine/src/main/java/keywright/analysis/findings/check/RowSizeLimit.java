package keywright.analysis.findings.check;

import java.util.Optional;
import keywright.language.diagnostics.Amounts;
import keywright.storage.ByteSize;

/** Judges the size of one row against the largest write that Cassandra takes. */
public final class RowSizeLimit {
    private static final double MEBIBYTE = 1 << 20;

    private RowSizeLimit() {}

    /** Takes the words for the row, such as "The row that it writes". Half of the limit counts as near it. */
    public static Optional<Verdict> judge(String row, double bytes, Thresholds limits) {
        double mebibytes = limits.get(Threshold.WRITE_MEBIBYTES);
        if (bytes <= mebibytes * MEBIBYTE / 2) {
            return Optional.empty();
        }
        ByteSize size = new ByteSize(Math.round(bytes));
        return Optional.of(new Verdict(
                bytes > mebibytes * MEBIBYTE ? Severity.ERROR : Severity.WARNING,
                "A row of " + size,
                row + " holds " + size + ". Cassandra refuses a write of more than " + Amounts.brief(mebibytes)
                        + " MiB, and holds a value in memory whole to read, compact or repair it.",
                "Split the value over rows of under 1 MB, or keep it in an object store.",
                bytes));
    }
}
