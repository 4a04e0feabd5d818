package keywright.app.window;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.analysis.cost.SavedQuery;
import keywright.design.project.Project;
import keywright.design.proposal.ModelProposal;
import keywright.language.types.Identifier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Turns to each view for the first time, in a project with a proposed model and three queries for each table. It prints the
 * time until the view's background work has ended. Run it with {@code -Dtest=ViewBenchmark}.
 */
class ViewBenchmark extends WindowTest {
    private static final String KEYSPACE =
            "CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};";
    private static final String TABLE =
            "CREATE TABLE shop.t# (owner_# uuid, at timestamp, status text, note text, PRIMARY KEY (owner_#, at));";
    private static final List<String> QUERIES = List.of(
            "INSERT INTO t# (owner_#, at, status, note) VALUES (?, ?, ?, ?)",
            "SELECT * FROM t# WHERE owner_# = ? LIMIT 50",
            "SELECT * FROM t# WHERE owner_# = ? AND status = ? ALLOW FILTERING");

    @ParameterizedTest
    @ValueSource(ints = {5, 500})
    void turningToEachView(int tables) {
        String schema = numbered(TABLE, tables).collect(joining("\n", KEYSPACE, ""));
        List<SavedQuery> queries = QUERIES.stream()
                .flatMap(query -> numbered(query, tables))
                .map(cql -> new SavedQuery(cql, cql, new Identifier("shop")))
                .toList();
        Project project = ModelProposal.completing(projectOf(schema).withQueries(queries));
        print(tables + " tables, open", () -> open(project));

        for (ProjectView view :
                List.of(ProjectView.MODEL, ProjectView.QUERIES, ProjectView.CAPACITY, ProjectView.TABLES)) {
            print(tables + " tables, " + view.title(), () -> {
                interact(() -> lookup("#show-" + view.title().toLowerCase(Locale.ROOT))
                        .queryButton()
                        .fire());
                awaitIdle();
            });
        }
        assertThat(project()).isEqualTo(project);
    }

    private static Stream<String> numbered(String template, int count) {
        return IntStream.range(0, count).mapToObj(number -> template.replace("#", String.valueOf(number)));
    }

    private void print(String what, Runnable work) {
        long start = System.nanoTime();
        String frames = FrameTimer.during(this, work);
        System.out.println(what + ": " + (System.nanoTime() - start) / 1_000_000 + " ms, " + frames);
    }
}
