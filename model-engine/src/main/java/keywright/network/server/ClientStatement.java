package keywright.network.server;

import com.datastax.oss.protocol.internal.ProtocolConstants;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.engine.execute.BoundPlan;
import keywright.engine.execute.PreparedPlan;
import keywright.engine.plan.Plan;
import keywright.language.cql.Cql;
import keywright.language.cql.NameResolver;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.Batch;
import keywright.language.cql.tree.Modification;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.ShellCommand;
import keywright.language.cql.tree.Statement;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.expression.Marker;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.storage.Bytes;
import keywright.text.shape.StatementShape;
import org.jspecify.annotations.Nullable;

/**
 * A statement that a client sent, parsed.
 *
 * @param markers how many values it takes
 * @param shape empty unless it reads or writes rows
 */
record ClientStatement(String cql, PreparedPlan prepared, int markers, Optional<StatementShape> shape) {
    /** The protocol counts a request's values in two bytes. */
    private static final int MOST_MARKERS = 0xFFFF;

    /** Throws a {@link Refusal} unless the text is one statement that a server takes. */
    static ClientStatement parse(String cql, @Nullable Identifier keyspace) {
        ParsedStatement.Valid parsed = Cql.parseOne(cql);
        Statement statement = parsed.statement();
        if (statement instanceof ShellCommand) {
            throw new Refusal(
                    ErrorCode.SYNTAX_ERROR, statement.span(), "This is a command of cqlsh, which no server takes.", "");
        }
        if (parsed.markers().size() > MOST_MARKERS) {
            throw new Refusal(ErrorCode.LIMIT_EXCEEDED, "A statement can have at most 65,535 bind markers.", "");
        }
        return new ClientStatement(
                cql,
                new PreparedPlan(statement, keyspace),
                parsed.markers().size(),
                StatementShape.of(statement, cql, keyspace));
    }

    /** Whether it reads or writes rows, and names the keyspace of each of its tables. */
    boolean isFullyQualified() {
        return shape.isPresent() && tableNames().allMatch(name -> name.keyspace() != null);
    }

    /** Those of its tables that exist. */
    List<Table> tablesIn(Schema schema) {
        NameResolver names = new NameResolver(schema, prepared.keyspace());
        return tableNames()
                .filter(name -> name.keyspace() != null || names.current() != null)
                .flatMap(name -> names.findTable(name).stream())
                .toList();
    }

    Stream<QualifiedName> tableNames() {
        Statement statement = prepared.statement();
        if (statement instanceof Batch batch) {
            return batch.statements().stream().map(Modification::table);
        }
        if (statement instanceof Modification write) {
            return Stream.of(write.table());
        }
        return statement instanceof Select select ? Stream.of(select.table()) : Stream.empty();
    }

    /** With a value for each marker, in order. */
    BoundPlan bind(List<@Nullable ByteBuffer> values) {
        if (values.size() != markers) {
            throw new Refusal(
                    ErrorCode.UNBOUND_MARKER,
                    "The statement has " + Amounts.count(markers, "bind marker") + ", and the request has "
                            + Amounts.count(values.size(), "value") + ".",
                    "");
        }
        Map<Integer, @Nullable Bytes> bound = new HashMap<>();
        for (int index = 0; index < markers; index++) {
            put(bound, index, values.get(index));
        }
        return new BoundPlan(prepared, bound);
    }

    /** With values by name. A {@code ?} has the name of what receives it. */
    BoundPlan bind(Map<String, @Nullable ByteBuffer> values, Plan plan) {
        Map<Integer, @Nullable Bytes> bound = new HashMap<>();
        for (Marker marker : plan.markers()) {
            if (!values.containsKey(marker.name())) {
                throw new Refusal(
                        ErrorCode.UNBOUND_MARKER, "The request has no value named " + marker.name() + ".", "");
            }
            put(bound, marker.index(), values.get(marker.name()));
        }
        return new BoundPlan(prepared, bound);
    }

    @SuppressWarnings("ReferenceEquality") // The unset value is told from an empty one by identity.
    private static void put(Map<Integer, @Nullable Bytes> bound, int index, @Nullable ByteBuffer value) {
        if (value != ProtocolConstants.UNSET_VALUE) {
            bound.put(index, value == null ? null : bytesOf(value));
        }
    }

    static Bytes bytesOf(ByteBuffer value) {
        byte[] bytes = new byte[value.remaining()];
        value.duplicate().get(bytes);
        return Bytes.wrap(bytes);
    }
}
