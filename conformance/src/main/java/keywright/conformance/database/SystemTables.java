package keywright.conformance.database;

import com.datastax.oss.driver.api.core.CqlIdentifier;
import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.ResultSet;
import com.datastax.oss.driver.api.core.cql.Row;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a node tells of itself. It flushes, builds indexes and writes traces in the background, so these wait for it. */
final class SystemTables {
    private static final Pattern READ = Pattern.compile("Read (\\d+) live rows and (\\d+) tombstone cells.*");
    private static final Pattern READS_SSTABLES = Pattern.compile("(across|and) [1-9]\\d* sstables");
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final Duration PAUSE = Duration.ofMillis(1);

    private final CqlSession session;
    private boolean hasReadSSTables;

    SystemTables(CqlSession session) {
        this.session = session;
    }

    boolean hasKeyspace(CqlIdentifier name) {
        return !names("keyspace_name FROM system_schema.keyspaces WHERE keyspace_name", name)
                .isEmpty();
    }

    void awaitIndexesAndViews(CqlIdentifier keyspace) {
        List<String> indexes = names("index_name FROM system_schema.indexes WHERE keyspace_name", keyspace);
        List<String> views = names("view_name FROM system_schema.views WHERE keyspace_name", keyspace);
        await(
                "the indexes of " + keyspace,
                () -> names("index_name FROM system.\"IndexInfo\" WHERE table_name", keyspace)
                        .containsAll(indexes));
        await(
                "the views of " + keyspace,
                () -> names("view_name FROM system.built_views WHERE keyspace_name", keyspace)
                        .containsAll(views));
    }

    /** Each flush has a task in this pool, which ends when its SSTable is in use. */
    void awaitFlushes() {
        if (!hasThreadPools()) {
            return;
        }
        await("its flushes", () -> {
            Row pool = session.execute("SELECT pending_tasks, active_tasks FROM system_views.thread_pools"
                            + " WHERE name = 'MemtablePostFlush'")
                    .one();
            return pool != null && pool.getInt(0) + pool.getInt(1) == 0;
        });
    }

    /** Keywright's server has none, and never flushes. */
    private boolean hasThreadPools() {
        return !names(
                        "keyspace_name FROM system_virtual_schema.keyspaces WHERE keyspace_name",
                        CqlIdentifier.fromInternal("system_views"))
                .isEmpty();
    }

    private List<String> names(String columnAndCondition, CqlIdentifier keyspace) {
        return session.execute("SELECT " + columnAndCondition + " = ?", keyspace.asInternal())
                .map(row -> String.valueOf(row.getString(0)))
                .all();
    }

    /** One thread writes all of a trace, in order, and its duration last. */
    Answer.Counts counts(UUID trace) {
        await("trace " + trace, () -> {
            Row row = rowsOfTrace("SELECT duration FROM system_traces.sessions WHERE session_id = ?", trace)
                    .one();
            return row != null && !row.isNull(0);
        });
        long liveRows = 0;
        long tombstones = 0;
        for (Row event : rowsOfTrace("SELECT activity FROM system_traces.events WHERE session_id = ?", trace)) {
            String activity = String.valueOf(event.getString(0));
            hasReadSSTables |= READS_SSTABLES.matcher(activity).find();
            Matcher read = READ.matcher(activity);
            if (read.matches()) {
                liveRows += Long.parseLong(read.group(1));
                tombstones += Long.parseLong(read.group(2));
            }
        }
        return new Answer.Counts(liveRows, tombstones);
    }

    boolean hasReadSSTables() {
        return hasReadSSTables;
    }

    private ResultSet rowsOfTrace(String query, UUID trace) {
        return session.execute(session.prepare(query).bind(trace));
    }

    private static void await(String what, BooleanSupplier condition) {
        Instant deadline = Instant.now().plus(PATIENCE);
        for (long pauses = 1; !condition.getAsBoolean(); pauses++) {
            if (Instant.now().isAfter(deadline)) {
                throw new IllegalStateException("The node has not finished " + what + ".");
            }
            LockSupport.parkNanos(PAUSE.multipliedBy(pauses).toNanos());
        }
    }
}
