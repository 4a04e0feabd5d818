package keywright.network.cluster;

import static java.util.stream.Collectors.joining;

import com.datastax.oss.driver.api.core.cql.AsyncResultSet;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.CompositeValues;
import keywright.language.types.Values;
import keywright.network.cluster.LiveRow.TimedValue;
import keywright.network.cluster.LiveRow.WriteStamp;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** Reads the rows of a live table with their write times and TTLs, by token or by key. */
final class LiveTable {
    /** A row without cells shows no write time. With this one, its copy loses to every write and delete. */
    private static final long BEFORE_ALL_WRITES = 1;

    private final LiveCluster cluster;
    private final Table table;
    private final JobLimits limits;
    private final List<Column> valueColumns;
    private final List<String> selectors;
    private final PreparedStatement byKey;

    LiveTable(LiveCluster cluster, Table table, JobLimits limits) {
        this.cluster = cluster;
        this.table = table;
        this.limits = limits;
        valueColumns = table.valueColumns();
        selectors = Stream.concat(
                        table.keyColumns().stream().map(column -> column.name().toString()),
                        valueColumns.stream()
                                .map(Column::name)
                                .flatMap(name ->
                                        Stream.of(name.toString(), "writetime(" + name + ")", "ttl(" + name + ")")))
                .toList();
        byKey = cluster.prepare(SimpleStatement.newInstance("SELECT " + String.join(", ", selectors) + " FROM "
                + table.qualifiedName() + where(table.keyColumns())));
    }

    static String where(List<Column> key) {
        return key.stream().map(column -> column.name() + " = ?").collect(joining(" AND ", " WHERE ", ""));
    }

    /** Its rows are for {@link #rowOf}. */
    TokenRangeReader newReader() {
        return new TokenRangeReader(cluster, table, selectors, limits, ServerSizes.of(cluster, table));
    }

    /** The row of each of these primary keys, in their order. */
    List<Optional<LiveRow>> read(List<List<@Nullable Bytes>> keys) {
        List<Optional<LiveRow>> rows = new ArrayList<>();
        RequestWindow window = new RequestWindow();
        for (List<@Nullable Bytes> key : keys) {
            window.add(
                    cluster.startReading(
                            DriverTypes.bind(byKey, key).setConsistencyLevel(DriverTypes.level(limits.consistency()))),
                    answer -> rows.add(rowOf(answer)));
        }
        window.drain();
        return rows;
    }

    private Optional<LiveRow> rowOf(AsyncResultSet answer) {
        return Optional.ofNullable(answer.one()).map(DriverTypes::values).map(this::rowOf);
    }

    /** The row is taken to live as long as its longest-lived cell or, without one, for the table's default TTL. */
    LiveRow rowOf(List<@Nullable Bytes> selected) {
        int keyLength = table.key().columns().size();
        Map<Column, TimedValue> values = new HashMap<>();
        int place = keyLength;
        for (Column column : valueColumns) {
            Bytes value = selected.get(place);
            Bytes writeTimes = selected.get(place + 1);
            if (value != null && writeTimes != null) {
                values.put(column, new TimedValue(value, stamps(column, writeTimes, selected.get(place + 2))));
            }
            place += 3;
        }
        WriteStamp liveness = values.entrySet().stream()
                .filter(entry -> !entry.getKey().isStatic())
                .flatMap(entry -> entry.getValue().presentStamps())
                .max(WriteStamp.BY_LIFE)
                .orElse(new WriteStamp(BEFORE_ALL_WRITES, table.options().defaultTimeToLive()));
        return new LiveRow(selected.subList(0, keyLength), values, liveness);
    }

    private static List<@Nullable WriteStamp> stamps(Column column, Bytes writeTimes, @Nullable Bytes ttls) {
        if (!column.type().isMultiCell()) {
            return List.of(stamp(writeTimes, ttls));
        }
        List<@Nullable Bytes> times = elements(writeTimes);
        List<@Nullable Bytes> lives = ttls == null ? null : elements(ttls);
        List<@Nullable WriteStamp> stamps = new ArrayList<>();
        IntStream.range(0, times.size()).forEach(cell -> {
            Bytes time = times.get(cell);
            stamps.add(time == null ? null : stamp(time, lives == null ? null : lives.get(cell)));
        });
        return stamps;
    }

    /** Unlike a stored list, one of write times or TTLs may hold nulls. After its count, it is laid out as a tuple is. */
    private static List<@Nullable Bytes> elements(Bytes list) {
        return CompositeValues.components(list.slice(Integer.BYTES, list.length()), CompositeValues.size(list));
    }

    private static WriteStamp stamp(Bytes writeTime, @Nullable Bytes ttl) {
        return new WriteStamp(Values.toLong(writeTime), ttl == null ? 0 : Values.toInt(ttl));
    }
}
