package keywright.conformance.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.datastax.oss.driver.api.core.CqlSession;
import java.io.IOException;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.Supplier;
import keywright.advice.Advice;
import keywright.advice.Advisor;
import keywright.advice.fix.Fix;
import keywright.advice.fix.Fixes;
import keywright.advice.key.Candidate;
import keywright.advice.query.SavedRead;
import keywright.analysis.cost.SavedQuery;
import keywright.conformance.node.OnCassandra;
import keywright.conformance.node.SharedNode;
import keywright.design.examples.Example;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.cql.Cql;
import keywright.language.cql.ParsedStatement;
import keywright.language.schema.Keyspace;
import keywright.language.schema.KeyspaceEdits;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.types.Identifier;
import keywright.workspace.Resources;
import keywright.workspace.Snapshot;
import keywright.workspace.Workspace;
import org.junit.jupiter.api.Test;

/**
 * Real Cassandra creates the tables that are advised, and prepares the queries as they were rewritten, which it does only
 * if they need no filtering. The property {@code advice.queries} says how many seeded random queries it gets.
 */
@OnCassandra
class AdvisedCqlTest {
    private static final Identifier KEYSPACE = new Identifier("advice_checked");
    private static final List<String> COLUMNS =
            List.of("tenant", "user", "service", "action", "status", "at", "event_id");
    private static final Resources RESOURCES = new Resources(InstantSource.system(), Runnable::run);

    @Test
    void cassandraTakesEveryAdvisedTableWithItsQueryAndEveryFixedDesign() throws IOException, InterruptedException {
        try (CqlSession session = SharedNode.get().connect()) {
            int keys = 0;
            for (int seed = 0; seed < Integer.getInteger("advice.queries", 3); seed++) {
                keys += checkAdvice(session, randomQuery(new SplittableRandom(seed)));
            }
            int fixes = 0;
            for (Example example : Example.values()) {
                fixes += checkFixes(session, example);
            }
            System.out.println("Cassandra took " + keys + " advised keys and " + fixes + " fixed designs.");
            assertThat(List.of(keys, fixes)).doesNotContain(0);
        }
    }

    private static String randomQuery(SplittableRandom random) {
        List<String> columns = new ArrayList<>(COLUMNS);
        Supplier<String> next = () -> columns.remove(random.nextInt(columns.size()));
        List<String> tests = new ArrayList<>();
        for (int left = random.nextInt(3); left > 0; left--) {
            tests.add(next.get() + (random.nextInt(4) == 0 ? " IN (?, ?)" : " = ?"));
        }
        String leading = next.get();
        if (tests.isEmpty() || random.nextBoolean()) {
            tests.add(leading + " >= ?");
        }
        String order = List.of(
                        "", " ORDER BY " + leading + " DESC", " ORDER BY " + leading + ", " + next.get() + " DESC")
                .get(random.nextInt(3));
        return "SELECT " + (random.nextBoolean() ? "*" : "detail") + " FROM events_by_tenant WHERE "
                + String.join(" AND ", tests) + order + (random.nextBoolean() ? " LIMIT 20" : "");
    }

    private static int checkAdvice(CqlSession session, String cql) {
        SavedQuery query = new SavedQuery("Asked", cql, KEYSPACE);
        try (Workspace workspace = open(Example.CLOUD_AUDIT)) {
            workspace.edit(new Edit("Ask", (project, ids) -> project.withQueries(List.of(query))));
            Snapshot snapshot = workspace.snapshot();
            Advice advice = new Advisor(snapshot, share -> {}).forQuery(SavedRead.of(snapshot.project(), query));

            assertThat(advice.candidates()).as(cql + ": " + advice.remark()).isNotEmpty();
            for (Candidate candidate : advice.candidates()) {
                assertThat(candidate.queries().get(0).cql()).doesNotContain("FILTERING");
                check(session, List.of(candidate.cql()), candidate.queries());
            }
            return advice.candidates().size();
        }
    }

    private static int checkFixes(CqlSession session, Example example) {
        try (Workspace workspace = open(example)) {
            Snapshot snapshot = workspace.snapshot();
            Fixes fixes = new Fixes(snapshot);
            Map<String, Fix> byLabel = new LinkedHashMap<>();
            snapshot.review(share -> {})
                    .findings()
                    .forEach(finding -> fixes.of(finding).forEach(fix -> byLabel.put(fix.label(), fix)));
            for (Fix fix : byLabel.values()) {
                Project fixed = snapshot.after(fix.edit()).project();
                List<String> tables = fixed.schema().tables().stream()
                        .map(table -> SchemaCql.of(fixed.schema(), table))
                        .toList();
                check(session, tables, fixed.queries());
            }
            return byLabel.size();
        }
    }

    /** An example's first keyspace alone, under the name that is ours on the node, with few records. */
    private static Workspace open(Example example) {
        Project project = example.project();
        Keyspace first = project.schema().keyspaces().get(0);
        Project alone = project.withSchema(KeyspaceEdits.rename(new Schema(List.of(first)), first.name(), KEYSPACE))
                .withQueries(project.queries().stream()
                        .filter(query -> first.name().equals(query.keyspace()))
                        .map(query -> query.with(query.name(), query.cql(), KEYSPACE))
                        .toList());
        return Workspace.untitled(alone, RESOURCES);
    }

    private static void check(CqlSession session, List<String> tables, List<SavedQuery> queries) {
        session.execute("CREATE KEYSPACE " + KEYSPACE
                + " WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}");
        try {
            String script = String.join("\n", tables);
            for (ParsedStatement statement : Cql.parse(script)) {
                assertThatCode(() -> session.execute(statement.span().textIn(script)))
                        .as(script)
                        .doesNotThrowAnyException();
            }
            for (SavedQuery query : queries) {
                // The driver remembers what it has prepared by its text, so the text must tell the tables apart.
                String cql = "/* " + UUID.randomUUID() + " */ "
                        + query.cql().replaceFirst("(FROM|INTO) ", "$1 " + KEYSPACE + ".");
                assertThatCode(() -> session.prepare(cql)).as(script + cql).doesNotThrowAnyException();
            }
        } finally {
            session.execute("DROP KEYSPACE " + KEYSPACE);
        }
    }
}
