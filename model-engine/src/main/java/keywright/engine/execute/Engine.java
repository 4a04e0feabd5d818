package keywright.engine.execute;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import keywright.engine.rows.TableMutation;
import keywright.engine.rows.TableRows;
import keywright.engine.rows.WrittenRows;
import keywright.engine.system.LocalNode;
import keywright.engine.system.NodeRows;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.expression.Bindings;
import keywright.language.expression.function.FunctionContext;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.storage.Bytes;
import keywright.storage.store.GcGrace;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.Store;
import org.jspecify.annotations.Nullable;

/**
 * One embedded Cassandra node: a schema, the rows of its tables, and a clock. Any thread may call it; statements that
 * change something run one at a time, and reads see the rows as they were when they began. Writes are durable once the
 * caller commits the store, so that a script can commit in groups.
 */
public final class Engine {
    /** Timestamps in microseconds, and the places in lists that are made from them, must stay within 64 bits. */
    private static final Duration FURTHEST_AHEAD = Duration.ofDays(100 * 365L);

    /** A schema, and the read-only rows that lie under each of its tables' written ones. */
    private record Design(Schema schema, Function<Table, PartitionSource> baseRows) {}

    private final WrittenRows written;
    private final Ids ids;
    private final EngineClock clock;
    private final FunctionContext moment;
    private final RowMemory memory = new RowMemory();
    private final RowSources sources = new RowSources(this);
    private volatile Design design = new Design(Schema.EMPTY, Engine::noRows);
    private volatile SystemRows system = new SystemRows(new NodeRows(Schema.EMPTY, 0, null));

    /** Starts with an empty schema. The ids must be ones under which no rows are filed. */
    public Engine(WrittenRows written, Ids ids, InstantSource realTime) {
        this.written = written;
        this.ids = ids;
        this.clock = new EngineClock(realTime, written.clockOffset());
        this.moment = new FunctionContext(clock);
    }

    /** An engine that keeps nothing. */
    public static Engine inMemory(InstantSource realTime) {
        return new Engine(new WrittenRows(Store.inMemory()), new Ids(0), realTime);
    }

    private static PartitionSource noRows(Table unused) {
        return PartitionSource.EMPTY;
    }

    public Session newSession() {
        return new Session(this);
    }

    public Schema schema() {
        return design.schema();
    }

    /**
     * Takes a schema that was edited elsewhere. Written rows follow their tables by id.
     *
     * @param baseRows the rows that a table has before any is written; asked only when a statement reads the table
     */
    public synchronized void adopt(Schema schema, Function<Table, PartitionSource> baseRows) {
        design = new Design(schema, baseRows);
        describe(system.node().node());
    }

    /** Has the system tables describe a node that clients can connect to. */
    public synchronized void actAs(LocalNode node) {
        describe(node);
    }

    private void describe(@Nullable LocalNode node) {
        system = new SystemRows(new NodeRows(design.schema(), system.node().revision() + 1, node));
    }

    /** The engine's time, which is real time unless it was {@link #advanceClock advanced}. */
    public Instant now() {
        return clock.instant();
    }

    /** Lets time pass, so that values expire and tombstones outlive their grace. It never goes back. */
    public synchronized void advanceClock(Duration by) {
        if (by.isNegative() || by.compareTo(FURTHEST_AHEAD.minus(clock.offset())) > 0) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT, "The clock moves only forward, and by at most 100 years in all.", "");
        }
        Duration offset = clock.offset().plus(by);
        written.setClockOffset(offset);
        clock.setOffset(offset);
    }

    /** Removes from a table what its deletions cover, and the tombstones that are older than its grace. */
    public synchronized void compact(Table table) {
        GcGrace grace = new GcGrace(clock.seconds(), table.options().gcGraceSeconds());
        written.compact(table, grace, design.baseRows().apply(table));
    }

    /** The rows of a table that is no view, as a scan would meet them now. */
    public PartitionSource partitionsOf(Table table) {
        return rowsOf(table).all();
    }

    /** All that a query of the table would see now, tombstones included. */
    TableRows rowsOf(Table table) {
        return written.snapshot().searchable(table, design.baseRows().apply(table));
    }

    /** Must be called while holding this engine's lock, as must all that writes. */
    void setSchema(Schema schema) {
        adopt(schema, design.baseRows());
    }

    void write(List<TableMutation> mutations) {
        memory.reserve(mutations);
        written.write(mutations, clock.beforeLastWrite());
    }

    SystemRows systemRows() {
        return system;
    }

    RowSources sources() {
        return sources;
    }

    WrittenRows written() {
        return written;
    }

    Ids ids() {
        return ids;
    }

    EngineClock clock() {
        return clock;
    }

    Bindings bind(Map<Integer, @Nullable Bytes> values) {
        return new Bindings(values, moment);
    }
}
