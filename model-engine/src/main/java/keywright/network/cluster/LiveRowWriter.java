package keywright.network.cluster;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.CompositeValues;
import keywright.language.types.MapType;
import keywright.language.types.SetType;
import keywright.language.types.UserType;
import keywright.language.types.Values;
import keywright.network.cluster.LiveRow.TimedValue;
import keywright.network.cluster.LiveRow.WriteStamp;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Writes rows to a live table, each cell with the write time and the TTL that it is given. A statement has one of each, so
 * a row takes a statement for each stamp. Markers that a statement does not need stay unset, and write no tombstone.
 */
final class LiveRowWriter {
    private static final String USING = " USING TIMESTAMP ? AND TTL ?";

    private final LiveCluster cluster;
    private final Table table;
    private final JobLimits limits;
    private final List<Column> byCell;
    private final List<Column> inserted;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();
    private final RequestWindow window = new RequestWindow();

    LiveRowWriter(LiveCluster cluster, RowMapping mapping, JobLimits limits) {
        cluster.connection().requireWritable();
        this.cluster = cluster;
        this.limits = limits;
        table = mapping.target();
        byCell = table.valueColumns().stream().filter(mapping::isCopiedByCell).toList();
        inserted = byCell.stream()
                .filter(column -> !column.isStatic() && !column.type().isMultiCell())
                .toList();
    }

    /** Writes the columns that are {@linkplain RowMapping#isCopiedByCell copied by cell}, and deletes nothing. */
    void copy(LiveRow row) {
        Map<Column, TimedValue> rest = new HashMap<>(row.values());
        Map<Integer, @Nullable Bytes> bound = numbered(row.key(), 0);
        int marker = row.key().size();
        for (Column column : inserted) {
            TimedValue value = rest.get(column);
            if (value != null && value.asWhole().equals(row.liveness())) {
                bound.put(marker, value.value());
                rest.remove(column);
            }
            marker++;
        }
        bound.putAll(numbered(using(row.liveness()), marker));
        String names = Stream.concat(table.keyColumns().stream(), inserted.stream())
                .map(column -> column.name().toString())
                .collect(joining(", "));
        String markers = String.join(", ", Collections.nCopies(marker, "?"));
        send("INSERT INTO " + table.qualifiedName() + " (" + names + ") VALUES (" + markers + ")" + USING, bound, true);
        update(row.key(), rest, false);
        update(row.key(), rest, true);
    }

    /** Writes only the static cells of a row that lacks clustering values. Returns whether that could be done. */
    boolean copyStatics(LiveRow row) {
        boolean possible = row.key().subList(0, table.key().partition().size()).stream()
                        .allMatch(part -> part != null)
                && !row.values().isEmpty()
                && row.values().keySet().stream().allMatch(column -> column.isStatic() && byCell.contains(column));
        if (possible) {
            update(row.key(), row.values(), true);
        }
        return possible;
    }

    private void update(List<@Nullable Bytes> key, Map<Column, TimedValue> values, boolean statics) {
        List<String> assignments = new ArrayList<>();
        Map<WriteStamp, Map<Integer, @Nullable Bytes>> writes = new LinkedHashMap<>();
        for (Column column : byCell) {
            if (column.isStatic() == statics) {
                TimedValue value = values.get(column);
                if (value != null) {
                    addCells(column, value, assignments.size(), writes);
                }
                assignments.addAll(assignments(column));
            }
        }
        writes.forEach((stamp, assigned) -> update(key, statics, assignments, assigned, stamp, true));
    }

    private static List<String> assignments(Column column) {
        if (!column.type().isMultiCell()) {
            return List.of(column.name() + " = ?");
        }
        return column.type() instanceof UserType type
                ? type.fields().stream()
                        .map(field -> column.name() + "." + field.name() + " = ?")
                        .toList()
                : List.of(column.name() + " = " + column.name() + " + ?");
    }

    /** Files each cell of a value under its stamp, and under the number of its assignment. */
    private static void addCells(
            Column column, TimedValue value, int first, Map<WriteStamp, Map<Integer, @Nullable Bytes>> writes) {
        Map<WriteStamp, List<Integer>> cellsByStamp = new LinkedHashMap<>();
        for (int cell = 0; cell < value.stamps().size(); cell++) {
            WriteStamp stamp = value.stamps().get(cell);
            if (stamp != null) {
                cellsByStamp.computeIfAbsent(stamp, unused -> new ArrayList<>()).add(cell);
            }
        }
        cellsByStamp.keySet().forEach(stamp -> writes.putIfAbsent(stamp, new HashMap<>()));
        if (!column.type().isMultiCell()) {
            requireNonNull(writes.get(value.asWhole())).put(first, value.value());
        } else if (column.type() instanceof UserType type) {
            List<@Nullable Bytes> fields =
                    CompositeValues.components(value.value(), type.fields().size());
            cellsByStamp.forEach((stamp, cells) ->
                    cells.forEach(cell -> requireNonNull(writes.get(stamp)).put(first + cell, fields.get(cell))));
        } else if (column.type() instanceof MapType type) {
            List<Map.Entry<Bytes, Bytes>> entries = CompositeValues.entries(value.value());
            cellsByStamp.forEach((stamp, cells) -> requireNonNull(writes.get(stamp))
                    .put(
                            first,
                            CompositeValues.map(
                                    type.key(), cells.stream().map(entries::get).toList())));
        } else {
            List<Bytes> elements = CompositeValues.elements(value.value());
            cellsByStamp.forEach((stamp, cells) -> requireNonNull(writes.get(stamp))
                    .put(
                            first,
                            CompositeValues.set(
                                    ((SetType) column.type()).element(),
                                    cells.stream().map(elements::get).toList())));
        }
    }

    /** Replaces a whole value, or deletes it if that is null. Sent twice, it would give a list its elements twice. */
    void overwrite(List<@Nullable Bytes> key, Column column, @Nullable Bytes value, WriteStamp stamp) {
        update(
                key,
                column.isStatic(),
                List.of(column.name() + " = ?"),
                numbered(Collections.singletonList(value), 0),
                stamp,
                !column.type().isMultiCell());
    }

    void delete(List<@Nullable Bytes> key, long writeTime) {
        Map<Integer, @Nullable Bytes> bound = numbered(key, 1);
        bound.put(0, Values.ofLong(writeTime));
        send(
                "DELETE FROM " + table.qualifiedName() + " USING TIMESTAMP ?" + LiveTable.where(table.keyColumns()),
                bound,
                true);
    }

    /** Returns when every write so far has been acknowledged. */
    void flush() {
        window.drain();
    }

    private void update(
            List<@Nullable Bytes> key,
            boolean statics,
            List<String> assignments,
            Map<Integer, @Nullable Bytes> assigned,
            WriteStamp stamp,
            boolean repeatable) {
        List<Column> named = statics ? table.partitionKey() : table.keyColumns();
        Map<Integer, @Nullable Bytes> bound = numbered(using(stamp), 0);
        int first = bound.size();
        assigned.forEach((assignment, value) -> bound.put(first + assignment, value));
        bound.putAll(numbered(key.subList(0, named.size()), first + assignments.size()));
        send(
                "UPDATE " + table.qualifiedName() + USING + " SET " + String.join(", ", assignments)
                        + LiveTable.where(named),
                bound,
                repeatable);
    }

    private static List<@Nullable Bytes> using(WriteStamp stamp) {
        return List.of(Values.ofLong(stamp.writeTime()), Values.ofInt(stamp.ttl()));
    }

    private static Map<Integer, @Nullable Bytes> numbered(List<@Nullable Bytes> values, int first) {
        Map<Integer, @Nullable Bytes> bound = new HashMap<>();
        values.forEach(value -> bound.put(first + bound.size(), value));
        return bound;
    }

    private void send(String cql, Map<Integer, @Nullable Bytes> values, boolean repeatable) {
        PreparedStatement statement =
                prepared.computeIfAbsent(cql, text -> cluster.prepare(SimpleStatement.newInstance(text)));
        window.add(
                cluster.startWriting(DriverTypes.bind(statement, values)
                        .setConsistencyLevel(DriverTypes.level(limits.consistency()))
                        .setIdempotent(repeatable)),
                answer -> {});
    }
}
