package keywright.analysis.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.Stream;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Rule;
import keywright.data.dataset.Feed;
import keywright.data.model.Entity;
import keywright.data.model.Population;
import keywright.data.model.Quantity;
import keywright.design.project.Project;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.types.Identifier;
import keywright.text.importer.Importer;
import keywright.workspace.Resources;
import keywright.workspace.Snapshot;
import keywright.workspace.Workspace;
import org.junit.jupiter.api.Test;

class GrownCollectionTest {
    private static final String APPEND = "UPDATE t SET seen = seen + ? WHERE id = ?";

    private static Snapshot snapshotWith(String... writes) {
        String script = """
                CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};
                CREATE TABLE k.t (id uuid PRIMARY KEY, seen set<uuid>);
                """;
        Schema schema =
                Importer.ofText("schema.cql", script, Schema.EMPTY, new Ids(0)).schema();
        Entity user =
                Entity.named("user").withIdentity(List.of(new Identifier("id"))).stating(Quantity.COUNT, 1_000);
        List<SavedQuery> queries = Stream.concat(Stream.of("INSERT INTO t (id) VALUES (?)"), Stream.of(writes))
                .map(cql -> new SavedQuery(cql, cql, new Identifier("k")).withRate(cql.equals(APPEND) ? 100.0 : null))
                .toList();
        Project project = Project.EMPTY
                .withSchema(schema)
                .withNewEntity(user)
                .withFeed(schema.tables().get(0).id(), Feed.of("user"))
                .withQueries(queries);
        try (Workspace workspace =
                Workspace.untitled(project, new Resources(InstantSource.fixed(Instant.EPOCH), Runnable::run))) {
            return workspace.snapshot();
        }
    }

    private static TableForecast forecastOf(Snapshot snapshot) {
        return snapshot.report(snapshot.project().schema().tables().get(0))
                .forecast()
                .orElseThrow();
    }

    @Test
    void theForecastHoldsTheElementsThatTheFindingTellsOf() {
        Snapshot snapshot = snapshotWith(APPEND);
        double elements = snapshot.review(share -> {}).findings().stream()
                .filter(finding -> finding.rule() == Rule.GROWING_COLLECTION)
                .findFirst()
                .orElseThrow()
                .figure();
        TableForecast forecast = forecastOf(snapshot);

        assertThat(elements).isCloseTo(100 * Population.YEAR / 1_000, withinPercentage(1));
        assertThat(forecast.largest().cells().value()).isCloseTo(elements, withinPercentage(1));
        assertThat(forecast.largest().bytes().value()).isBetween(16 * elements, 32 * elements);
        assertThat(forecast.totalBytes().value())
                .isCloseTo(1_000 * forecast.largest().bytes().value(), withinPercentage(1));
    }

    @Test
    void aCollectionThatIsAlsoTrimmedOrDeletedIsNotForecastToGrow() {
        double plain = forecastOf(snapshotWith()).totalBytes().value();

        assertThat(forecastOf(snapshotWith(APPEND, "UPDATE t SET seen = seen - ? WHERE id = ?"))
                        .totalBytes()
                        .value())
                .isEqualTo(plain);
        assertThat(forecastOf(snapshotWith(APPEND, "DELETE FROM t WHERE id = ?"))
                        .totalBytes()
                        .value())
                .isEqualTo(plain);
    }
}
