package keywright.network.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.datastax.oss.protocol.internal.Message;
import com.datastax.oss.protocol.internal.response.event.SchemaChangeEvent;
import com.datastax.oss.protocol.internal.response.result.ColumnSpec;
import com.datastax.oss.protocol.internal.response.result.DefaultRows;
import com.datastax.oss.protocol.internal.response.result.Prepared;
import com.datastax.oss.protocol.internal.response.result.RowsMetadata;
import com.datastax.oss.protocol.internal.response.result.SchemaChange;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.engine.execute.Outcome;
import keywright.engine.plan.BatchPlan;
import keywright.engine.plan.ComparedValues;
import keywright.engine.plan.Plan;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.Restriction;
import keywright.engine.plan.WritePlan;
import keywright.language.cql.MarshalClasses;
import keywright.language.expression.ResultColumn;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.Values;
import keywright.network.server.wire.WireTypes;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** Rows and prepared statements as the protocol's results, in one of its versions. */
record ResultMessages(int version) {
    /** What a client knows of a result's columns. */
    enum ClientColumns {
        UNKNOWN,
        CURRENT,
        /** It holds those of an earlier schema, and takes a new id with the new ones. Only in v5. */
        OUTDATED
    }

    Message rows(Outcome.Rows page, @Nullable Table table, ClientColumns known) {
        ByteBuffer pagingState = page.pagingState().map(Bytes::buffer).orElse(null);
        byte[] newId = known == ClientColumns.OUTDATED ? idOf(page.columns()).array() : null;
        RowsMetadata metadata = known == ClientColumns.CURRENT
                ? new RowsMetadata(page.columns().size(), pagingState, null, null)
                : new RowsMetadata(specs(page.columns(), table), pagingState, null, newId);
        Queue<List<@Nullable ByteBuffer>> rows = new ArrayDeque<>(page.rows().size());
        for (List<@Nullable Bytes> row : page.rows()) {
            List<@Nullable ByteBuffer> values = new ArrayList<>(row.size());
            row.forEach(value -> values.add(value == null ? null : value.buffer()));
            rows.add(values);
        }
        return new DefaultRows(metadata, rows);
    }

    Message prepared(PreparedStatements.Entry entry, Plan plan) {
        RowsMetadata result = plan instanceof ReadPlan read
                ? new RowsMetadata(specs(columnsOf(plan), read.table()), null, null, null)
                : new RowsMetadata(0, null, null, null);
        RowsMetadata variables = new RowsMetadata(variables(plan), null, partitionKeyMarkers(plan), null);
        return new Prepared(entry.id().array(), entry.resultId().array(), variables, result);
    }

    static Message schemaChange(SchemaChangeEvent event) {
        return new SchemaChange(event.changeType, event.target, event.keyspace, event.object, event.arguments);
    }

    /** The columns that can be told before it runs. Those of a conditional write depend on what it finds. */
    static List<ResultColumn> columnsOf(Plan plan) {
        return plan instanceof ReadPlan read ? read.selection().columns() : List.of();
    }

    static Bytes idOf(List<ResultColumn> columns) {
        return digest(columns.stream()
                .map(column -> column.name() + " " + MarshalClasses.nameOf(column.type(), ""))
                .collect(joining("\n")));
    }

    /** Sixteen bytes, as Cassandra's ids have. */
    static Bytes digest(String text) {
        return Values.ofUuid(UUID.nameUUIDFromBytes(text.getBytes(UTF_8)));
    }

    private List<ColumnSpec> specs(List<ResultColumn> columns, @Nullable Table table) {
        return IntStream.range(0, columns.size())
                .mapToObj(i ->
                        spec(table, columns.get(i).name(), i, columns.get(i).type()))
                .toList();
    }

    private ColumnSpec spec(@Nullable Table table, String name, int index, CqlType type) {
        String keyspace = table == null ? "system" : table.keyspace().text();
        String tableName = table == null ? "describe" : table.name().text();
        return new ColumnSpec(keyspace, tableName, name, index, new WireTypes(version, keyspace).of(type));
    }

    private List<ColumnSpec> variables(Plan plan) {
        Map<Integer, ColumnSpec> specs = new TreeMap<>();
        // The markers of a batch's own USING clause go to its first table, and all others to that of their statement.
        Stream<Plan> owners = plan instanceof BatchPlan batch
                ? Stream.concat(Stream.of(plan), batch.writes().stream())
                : Stream.of(plan);
        owners.forEach(owner -> {
            Table table = owner.tables().stream().findFirst().orElse(null);
            owner.markers()
                    .forEach(marker ->
                            specs.put(marker.index(), spec(table, marker.name(), marker.index(), marker.type())));
        });
        return List.copyOf(specs.values());
    }

    /** The marker of each column of the partition key, from which a driver works out the token; null unless all have one. */
    private static int @Nullable [] partitionKeyMarkers(Plan plan) {
        if (plan.tables().size() != 1) {
            return null;
        }
        Map<Column, Integer> markers = new HashMap<>();
        for (Restriction restriction : keyRestrictions(plan).toList()) {
            if (restriction.candidates() instanceof ComparedValues.Listed listed) {
                listed.values().stream()
                        .flatMap(value -> value.asMarker().stream())
                        .forEach(marker -> markers.put(restriction.column(), marker.index()));
            }
        }
        List<Column> key = plan.tables().get(0).partitionKey();
        return markers.keySet().containsAll(key)
                ? key.stream()
                        .mapToInt(column -> requireNonNull(markers.get(column)))
                        .toArray()
                : null;
    }

    private static Stream<Restriction> keyRestrictions(Plan plan) {
        if (plan instanceof BatchPlan batch) {
            return batch.writes().stream().flatMap(ResultMessages::keyRestrictions);
        }
        if (plan instanceof WritePlan write) {
            return write.partitions().key().stream();
        }
        return plan instanceof ReadPlan read ? read.partitions().key().stream() : Stream.empty();
    }
}
