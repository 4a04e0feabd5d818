package keywright.engine.plan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import keywright.language.cql.tree.Statement;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.expression.Marker;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;

/** What a statement would do, or why it would be refused. */
public sealed interface Plan permits ReadPlan, WritePlan, BatchPlan, Plan.Truncate, Plan.Unplanned, Plan.Refused {
    /** The values that must be bound to run it. */
    default List<Marker> markers() {
        return List.of();
    }

    /** What the statement's author should know whatever the data is, each a sentence or two. */
    default List<String> warnings() {
        return List.of();
    }

    /** The tables whose rows it reads or writes, each once. */
    default List<Table> tables() {
        if (this instanceof BatchPlan batch) {
            Map<TableId, Table> byId = new LinkedHashMap<>();
            batch.writes().forEach(write -> byId.putIfAbsent(write.table().id(), write.table()));
            return List.copyOf(byId.values());
        }
        if (this instanceof WritePlan write) {
            return List.of(write.table());
        }
        return this instanceof ReadPlan read ? List.of(read.table()) : List.of();
    }

    /** Itself, if it is a write, or the writes of its batch. */
    default List<WritePlan> writes() {
        return this instanceof WritePlan write ? List.of(write) : List.of();
    }

    /** Empties a table. */
    record Truncate(Table table) implements Plan {}

    /** A statement that touches no rows, such as a schema change. Whoever carries it out checks it. */
    record Unplanned(Statement statement) implements Plan {}

    /** Cassandra would refuse the statement. */
    record Refused(Diagnostic diagnostic) implements Plan {}
}
