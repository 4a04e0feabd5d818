package keywright.advice.migration;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.advice.migration.MigrationStep.Stage;
import keywright.language.cql.Cql;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.ddl.Ddl;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Ids;
import keywright.language.schema.Keyspace;
import keywright.language.schema.KeyspaceEdits;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.types.Identifier;

/** The steps so far, and the schema that they leave. A statement becomes a step only if Cassandra would run it. */
final class MigrationBuilder {
    private final Ids ids;
    private final ServerProfile server;
    private final List<MigrationStep> steps = new ArrayList<>();
    private final List<Refused> refused = new ArrayList<>();
    private Schema schema;
    private Stage stage = Stage.SAFE;
    private boolean hasCutOver;

    private record Refused(MigrationStep step, String problem) {}

    MigrationBuilder(Schema start, ServerProfile server) {
        this.server = server;
        schema = start;
        ids = Ids.after(start);
    }

    Schema schema() {
        return schema;
    }

    /** A keyspace that exists by now. */
    Keyspace keyspace(Identifier name) {
        return KeyspaceEdits.existing(schema, name);
    }

    /** A table that exists by now, as the steps so far have left it. */
    Table current(Table table) {
        return TableEdits.existing(schema, table.id());
    }

    Stage stage() {
        return stage;
    }

    /** Whether the application has left the tables and columns that are being replaced. */
    boolean hasCutOver() {
        return hasCutOver;
    }

    void cutOver() {
        hasCutOver = true;
    }

    List<MigrationStep> steps() {
        return steps;
    }

    /** Forgets what was refused, since the pass will try it again. */
    void beginPass(Stage passStage) {
        stage = passStage;
        refused.clear();
    }

    void attempt(String description, String cql) {
        attempt(MigrationStep.statement(stage, description, cql));
    }

    /** Does nothing in the safe stage. */
    void destroy(String description, String cql) {
        if (stage != Stage.SAFE) {
            attempt(MigrationStep.statement(stage, description, cql).destroying());
        }
    }

    /** What the server must first be set up for waits for the manual stage. */
    void attempt(MigrationStep step) {
        try {
            SchemaChange change = (SchemaChange) Cql.parseOne(step.cql()).statement();
            Schema next =
                    Ddl.apply(change, new NameResolver(schema, null), ids, 0).schema();
            Optional<String> objection = server.objection(change, schema, next);
            if (objection.isEmpty() || stage == Stage.MANUAL) {
                schema = next;
                steps.add(objection.map(step::leftToAPerson).orElse(step));
            }
        } catch (Refusal refusal) {
            refused.add(new Refused(step, refusal.diagnostic().problem()));
        }
    }

    /** Adds a step that is not tried. */
    void add(MigrationStep step) {
        steps.add(step);
    }

    /** Why the first statement that was refused in this pass was. */
    Optional<String> firstProblem() {
        return refused.stream().map(Refused::problem).findFirst();
    }

    /** Leaves what this pass could not do to a person. */
    void addRefused() {
        refused.forEach(
                one -> steps.add(one.step().leftToAPerson("As it stands, it would be refused: " + one.problem())));
    }
}
