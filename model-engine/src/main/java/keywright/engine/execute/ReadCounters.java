package keywright.engine.execute;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import keywright.engine.plan.AccessPath;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Table;
import keywright.storage.store.Key;
import keywright.storage.store.Row;
import keywright.storage.store.Unfiltered;

/**
 * Counts what a read touches. Cassandra's limits on tombstones hold for each request to a replica, which is one page of
 * one named partition, or one page of a scan.
 */
final class ReadCounters {
    private static final int WARNING_TOMBSTONES = 1000;
    private static final int FAILING_TOMBSTONES = 100_000;
    private static final String TOMBSTONE_ADVICE = "Deletes, nulls and expired values stay as tombstones for"
            + " gc_grace_seconds. Narrow the clustering range so that it steps around them, or delete whole ranges"
            + " or partitions rather than rows.";

    private final Table table;
    private final long now;
    private final boolean guarded;
    private long partitions;
    private long rowsScanned;
    private long liveRows;
    private long tombstones;
    private long requestTombstones;
    private long worstRequest;

    /** Unless {@code guarded} is set, it only counts, and enforces no tombstone limit. */
    ReadCounters(ReadCommand lookup, boolean guarded) {
        this.table = lookup.plan().table();
        this.now = lookup.grace().now();
        this.guarded = guarded;
    }

    void beginRequest() {
        requestTombstones = 0;
    }

    void countPartition() {
        partitions++;
    }

    void countScanned() {
        rowsScanned++;
    }

    /** Counts rows that were fetched one by one, with their partitions. */
    void countFound(List<FoundRow> rows) {
        Set<Key> met = new HashSet<>();
        for (FoundRow found : rows) {
            if (met.add(found.partition())) {
                countPartition();
                trace(found.staticRow());
            }
            Row row = found.row();
            if (row != null) {
                countScanned();
                trace(row);
            }
        }
    }

    /** Counts a row, static or not, or a marker, as the trace does. */
    void trace(Unfiltered entry) {
        if (entry instanceof Row row && row.isLive(now)) {
            liveRows++;
        }
        int dead = entry.tombstones(now);
        tombstones += dead;
        requestTombstones += dead;
        worstRequest = Math.max(worstRequest, requestTombstones);
        if (guarded && requestTombstones > FAILING_TOMBSTONES) {
            throw new Refusal(
                    ErrorCode.TOO_MANY_TOMBSTONES,
                    "The read of " + table.qualifiedName() + " met more than " + Amounts.count(FAILING_TOMBSTONES)
                            + " tombstones, at which Cassandra gives up.",
                    TOMBSTONE_ADVICE);
        }
    }

    /** A warning, if a request since the last call has met too many tombstones. */
    Optional<String> takeWarning() {
        long worst = worstRequest;
        worstRequest = 0;
        if (worst <= WARNING_TOMBSTONES) {
            return Optional.empty();
        }
        return Optional.of("The read of " + table.qualifiedName() + " met " + Amounts.count(worst)
                + " tombstones; Cassandra warns above " + Amounts.count(WARNING_TOMBSTONES) + ". " + TOMBSTONE_ADVICE);
    }

    ReadCost cost(AccessPath access, long returned) {
        return new ReadCost(access, partitions, rowsScanned, liveRows, tombstones, returned);
    }
}
