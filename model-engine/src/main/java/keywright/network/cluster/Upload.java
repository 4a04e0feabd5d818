package keywright.network.cluster;

import com.datastax.oss.driver.api.core.cql.BoundStatement;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import keywright.data.dataset.RecordWrite;
import keywright.data.dataset.TableData;
import keywright.data.dataset.WriteTimes;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.types.ListType;
import keywright.storage.Bytes;
import keywright.storage.columns.CodedColumn;
import org.jspecify.annotations.Nullable;

/**
 * Writes a table's records to its namesake on a cluster. Several are under way at once, so each gets a timestamp of its
 * own: of two records with one key, the same one wins as in Keywright.
 */
public final class Upload {
    private final LiveCluster cluster;
    private final TableData data;
    private final JobLimits pace;
    private final List<CodedColumn> values;
    private final PreparedStatement write;
    private final boolean repeatable;
    private int written;

    private Upload(LiveCluster cluster, TableData data, JobLimits pace) {
        this.cluster = cluster;
        this.data = data;
        this.pace = pace;
        Table table = data.table();
        List<Column> columns = table.columns().stream()
                .filter(column -> !data.omissions().unfilled().contains(column))
                .toList();
        requireAlike(table, columns, Pull.counterpartOf(cluster, table));
        RecordWrite spelled = RecordWrite.of(table, columns);
        values = spelled.markers().stream()
                .map(column -> data.column(column.id()).coded())
                .toList();
        write = cluster.prepare(SimpleStatement.newInstance(spelled.cql()));
        // Sent twice, a write would add to a counter twice, and give a list its elements twice.
        repeatable = !table.hasCounters()
                && columns.stream()
                        .noneMatch(column -> column.type() instanceof ListType
                                && column.type().isMultiCell());
    }

    /** Writes all the rows of the data. If that fails or is cancelled, those written so far stay. */
    public static void run(LiveCluster cluster, TableData data, JobLimits pace, Instant now, DoubleConsumer progress) {
        cluster.connection().requireWritable();
        if (data.spilled().isPresent()) {
            throw new Refusal(
                    ErrorCode.NOT_SUPPORTED,
                    "The records of " + data.entity().name() + " do not fit in memory, so they cannot be loaded.",
                    "Allow more memory (KEYWRIGHT_OPTS=-Xmx16g), or load the file with DSBulk.");
        }
        Upload upload = new Upload(cluster, data, pace);
        try {
            upload.writeAll(ChronoUnit.MICROS.between(Instant.EPOCH, now), progress);
        } catch (Refusal refusal) {
            throw new Refusal(
                    ErrorCode.STOPPED_PARTWAY,
                    "The load stopped after " + Amounts.count(upload.written, "record")
                            + ", which stay; a few more may have arrived.",
                    refusal.diagnostic().message());
        }
    }

    /** Bytes of one type are often valid in another, so the node itself would not notice. */
    private void requireAlike(Table designed, List<Column> columns, Table live) {
        String advice = "Cluster > Compare and migrate shows the differences.";
        for (Column column : columns) {
            if (live.column(column.name())
                    .filter(other -> other.type().equals(column.type()))
                    .isEmpty()) {
                throw new Refusal(
                        ErrorCode.INVALID_DATA,
                        live.qualifiedName() + " on " + cluster.connection().name() + " has no column " + column.name()
                                + " of type " + column.type() + ".",
                        advice);
            }
        }
        if (!SchemaCql.primaryKey(designed).equals(SchemaCql.primaryKey(live))) {
            throw new Refusal(
                    ErrorCode.INVALID_DATA,
                    live.qualifiedName() + " has the key " + SchemaCql.primaryKey(live) + " on "
                            + cluster.connection().name() + ", and another in the design.",
                    advice);
        }
    }

    private void writeAll(long firstTimestamp, DoubleConsumer progress) {
        Throttle throttle = new Throttle(pace);
        RequestWindow window = new RequestWindow();
        int[] rows = inWritingOrder();
        for (int sent = 0; sent < rows.length; sent++) {
            throttle.await();
            throttle.count(1);
            window.add(
                    cluster.startWriting(statement(rows[sent]).setQueryTimestamp(firstTimestamp + sent)),
                    answer -> progress.accept((double) ++written / rows.length));
        }
        window.drain();
    }

    private int[] inWritingOrder() {
        int[] rows = IntStream.range(0, data.size()).toArray();
        WriteTimes times = data.writeTimes();
        IntArrays.mergeSort(rows, (one, other) -> Long.compare(times.micros(one), times.micros(other)));
        return rows;
    }

    private BoundStatement statement(int row) {
        Map<Integer, @Nullable Bytes> bound = new HashMap<>();
        for (int marker = 0; marker < values.size(); marker++) {
            Bytes value = values.get(marker).value(row);
            if (value != null) {
                bound.put(marker, value);
            }
        }
        return DriverTypes.bind(write, bound)
                .setConsistencyLevel(DriverTypes.level(pace.consistency()))
                .setIdempotent(repeatable);
    }
}
