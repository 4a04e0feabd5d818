package keywright.analysis.capacity;

import java.util.List;
import java.util.Optional;
import keywright.analysis.findings.Finding;
import keywright.analysis.partition.Estimate;
import keywright.data.model.Unit;
import keywright.language.schema.Table;
import keywright.storage.ByteSize;

/**
 * One table at the horizon, with its traffic at launch.
 *
 * @param bytes of one replica, on disk
 * @param trouble its worst warning or error
 * @param inDoubt whether too little is known of it to call it sound, though it may have no trouble
 */
public record TableCapacity(
        Table table,
        double rows,
        ByteSize largestPartition,
        Estimate bytes,
        double writesPerSecond,
        double readsPerSecond,
        Optional<Finding> trouble,
        boolean inDoubt) {
    public static final List<String> HEADINGS =
            List.of("Rows", "Largest partition", "On disk, one replica", "Writes a second", "Reads a second");

    public ByteSize size() {
        return new ByteSize(bytes.rounded());
    }

    /** Under the {@link #HEADINGS}. */
    public List<String> figures() {
        return List.of(
                Unit.COUNT.format(rows),
                largestPartition.toString(),
                size().toString(),
                Unit.COUNT.format(writesPerSecond),
                Unit.COUNT.format(readsPerSecond));
    }
}
