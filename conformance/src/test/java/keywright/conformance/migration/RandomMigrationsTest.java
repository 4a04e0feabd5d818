package keywright.conformance.migration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import keywright.advice.migration.Matching;
import keywright.advice.migration.Migration;
import keywright.advice.migration.MigrationStep;
import keywright.advice.migration.MigrationStep.Stage;
import keywright.conformance.database.Answer;
import keywright.conformance.database.Database;
import keywright.conformance.database.EmbeddedEngine;
import keywright.conformance.database.RealCassandra;
import keywright.conformance.database.Request;
import keywright.conformance.node.CassandraNode;
import keywright.conformance.node.OnCassandra;
import keywright.conformance.node.SharedNode;
import keywright.design.project.Project;
import keywright.language.cql.Cql;
import keywright.language.schema.ColumnEdits;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.types.Identifier;
import keywright.text.importer.EditedSchemaReader;
import org.junit.jupiter.api.Test;

/**
 * Migrates between seeded random designs. The properties {@code migration.pairs} and {@code migration.seed} say how many
 * pairs real Cassandra gets, and the first one.
 */
class RandomMigrationsTest {
    private static final List<String> KEYSPACES = List.of("migrate_one", "migrate_two");
    private static final List<Double> DRIFTS = List.of(0.03, 0.08, 0.15, 0.3, 1.0);
    private static final List<String> NEW_NAMES = List.of("a", "b", "q", "t", "u", "x", "y");

    @Test
    void theEmbeddedEngineEndsWithTheNewSchema() {
        for (int seed = 0; seed < Integer.getInteger("migration.embeddedPairs", 300); seed++) {
            try (Database database = new EmbeddedEngine()) {
                check(database, seed, true);
            }
        }
    }

    @Test
    @OnCassandra
    void cassandraEndsWithTheNewSchema() throws IOException, InterruptedException {
        int first = Integer.getInteger("migration.seed", 1);
        CassandraNode node = SharedNode.get();
        for (int seed = first; seed < first + Integer.getInteger("migration.pairs", 3); seed++) {
            try (Database database = new RealCassandra(node)) {
                check(database, seed, false);
            }
        }
    }

    private static void check(Database database, int seed, boolean withTriggers) {
        Schema before = new RandomDesign(seed, 0).schema(KEYSPACES, withTriggers);
        Schema drifted = new RandomDesign(seed, DRIFTS.get(seed % DRIFTS.size())).schema(KEYSPACES, withTriggers);
        Matching matching = seed % 2 == 0 ? Matching.NAME : Matching.ID;
        Schema after = matching == Matching.NAME ? drifted : withRenames(before, drifted, new SplittableRandom(seed));
        Migration migration =
                Migration.between(Project.EMPTY.withSchema(before), Project.EMPTY.withSchema(after), matching);
        String story = "seed " + seed + "\n" + SchemaCql.of(before) + "\n======\n" + SchemaCql.of(after) + "\n======\n"
                + migration.script(false);

        assertThat(statements(migration.script(false))).as(story).isEqualTo(cql(migration.in(Stage.SAFE)));
        assertThat(statements(migration.script(true))).as(story).isEqualTo(cql(migration.runnable(true)));
        assertThat(cql(migration.in(Stage.SAFE)))
                .as(story)
                .noneMatch(cql -> cql.matches("(?s)DROP (TABLE|KEYSPACE|MAT).*|ALTER TABLE \\S+ DROP.*"));
        assertThat(Migration.between(after, after).steps()).as(story).isEmpty();

        run(database, creation(after), story);
        List<String> expected = describe(database, after, story);
        run(
                database,
                KEYSPACES.stream()
                        .map(name -> "DROP KEYSPACE IF EXISTS " + name + ";")
                        .toList(),
                story);
        run(database, creation(before), story);
        run(database, cql(migration.steps()), story);
        assertThat(describe(database, after, story)).as(story).containsExactlyInAnyOrderElementsOf(expected);
    }

    /** The later design with the ids of the earlier one, and then with a few things renamed. */
    private static Schema withRenames(Schema before, Schema drifted, SplittableRandom random) {
        Schema schema = EditedSchemaReader.of(before, SchemaCql.of(drifted), Ids.after(before));
        for (int i = 0; i < 3 && !schema.tables().isEmpty(); i++) {
            Table table = schema.tables().get(random.nextInt(schema.tables().size()));
            ColumnId column =
                    table.columns().get(random.nextInt(table.columns().size())).id();
            Identifier name = new Identifier(NEW_NAMES.get(random.nextInt(NEW_NAMES.size())));
            if (random.nextInt(4) == 0 && schema.keyspaceOf(table).table(name).isEmpty()) {
                schema = TableEdits.rename(schema, table.id(), name);
            } else if (!table.isView() && table.column(name).isEmpty()) {
                schema = TableEdits.change(schema, table.id(), old -> ColumnEdits.rename(old, column, name));
            }
        }
        return schema;
    }

    /** With the triggers, which an export leaves as comments. */
    private static List<String> creation(Schema schema) {
        List<String> statements = new ArrayList<>(statements(SchemaCql.of(schema)));
        for (Table table : schema.tables()) {
            table.triggers().forEach(trigger -> statements.add(SchemaCql.trigger(table, trigger)));
        }
        return statements;
    }

    private static List<String> statements(String script) {
        List<String> statements = new ArrayList<>();
        Cql.parse(script).forEach(parsed -> statements.add(parsed.span().textIn(script) + ";"));
        return statements;
    }

    private static List<String> cql(List<MigrationStep> steps) {
        return steps.stream()
                .map(MigrationStep::cql)
                .filter(cql -> !cql.isEmpty())
                .toList();
    }

    private static void run(Database database, List<String> statements, String story) {
        for (String statement : statements) {
            assertThat(database.execute(Request.of(statement)))
                    .as("%s\n%s", story, statement)
                    .isInstanceOf(Answer.Done.class);
        }
    }

    /** What DESCRIBE says, but for the version in a name such as {@code t_v2}, which only a person can take off. */
    private static List<String> describe(Database database, Schema design, String story) {
        List<String> lines = new ArrayList<>();
        for (String keyspace : KEYSPACES) {
            Answer answer = database.execute(Request.of("DESCRIBE KEYSPACE " + keyspace + ";"));
            assertThat(answer instanceof Answer.Rows)
                    .as(story)
                    .isEqualTo(design.keyspace(new Identifier(keyspace)).isPresent());
            answer.lines().forEach(line -> lines.add(line.replaceAll("_v\\d+", "")));
        }
        return lines;
    }
}
