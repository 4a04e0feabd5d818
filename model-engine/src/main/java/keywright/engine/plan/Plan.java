package keywright.engine.plan;

import java.util.List;
import keywright.language.cql.tree.Statement;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.expression.Marker;
import keywright.language.schema.Table;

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

    /** Empties a table. */
    record Truncate(Table table) implements Plan {}

    /** A statement that touches no rows, such as a schema change. Whoever carries it out checks it. */
    record Unplanned(Statement statement) implements Plan {}

    /** Cassandra would refuse the statement. */
    record Refused(Diagnostic diagnostic) implements Plan {}
}
