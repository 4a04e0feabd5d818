package keywright.engine.execute;

import keywright.engine.plan.Plan;
import keywright.engine.plan.Planner;
import keywright.language.cql.tree.Statement;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Schema;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** A statement that is planned once for each schema that it meets, however often it runs. Any thread may use it. */
public final class PreparedPlan {
    private record Planned(Schema schema, Plan plan) {}

    private final Statement statement;
    private final @Nullable Identifier keyspace;
    private volatile @Nullable Planned latest;

    /** Takes the keyspace of names that have none. */
    public PreparedPlan(Statement statement, @Nullable Identifier keyspace) {
        this.statement = statement;
        this.keyspace = keyspace;
    }

    public Statement statement() {
        return statement;
    }

    public @Nullable Identifier keyspace() {
        return keyspace;
    }

    /** Throws a {@link Refusal} for what is wrong whatever the values are. */
    @SuppressWarnings("ReferenceEquality") // Comparing whole schemas would cost more than planning.
    public Plan planFor(Schema schema) {
        Planned known = latest;
        if (known == null || known.schema() != schema) {
            known = new Planned(schema, new Planner(schema, keyspace).prepare(statement));
            latest = known;
        }
        return known.plan();
    }
}
