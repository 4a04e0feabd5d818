package keywright.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import keywright.analysis.partition.TableAnalysis;
import keywright.engine.execute.Outcome;
import keywright.language.cql.Cql;
import keywright.language.schema.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ViewSourceTest {
    private static final String PROJECT = """
            {"formatVersion": 1,
             "keyspaces": [{"name": "k", "tables": [{
               "name": "users", "partitionKey": ["id"],
               "columns": [{"name": "id", "type": "int"}, {"name": "country", "type": "text"}],
               "options": {"default_time_to_live": 86400},
               "feed": {"dataset": "users"}}]}],
             "datasets": [{"name": "users", "file": {"path": "users.csv"},
                           "load": {"writesPerSecond": 500, "timeColumn": "at"}}]}
            """;
    private static final String USERS = """
            id,country,at
            1,DE,2026-01-01 10:00:00
            2,DE,2026-01-01 11:00:00
            3,FR,2026-01-01 12:00:00
            4,,2026-01-01 13:00:00
            """;
    private static final String VIEW = """
            CREATE MATERIALIZED VIEW k.by_country AS SELECT * FROM k.users
            WHERE country IS NOT NULL AND id %s PRIMARY KEY (country, id);
            """;
    private static final String WHOLE_VIEW = VIEW.formatted("IS NOT NULL");

    @TempDir
    Path folder;

    @Test
    void aViewIsMeasuredOnItsBaseTablesDatasetAndExpiresWithIt() throws IOException {
        try (Workspace workspace = open(USERS, WHOLE_VIEW)) {
            TableReport report = reportOfView(workspace);
            TableAnalysis analysis = report.analysis().orElseThrow();

            assertThat(analysis.rows()).isEqualTo(3);
            assertThat(analysis.partitions()).isEqualTo(2);
            assertThat(report.forecast().orElseThrow().horizon()).isEqualTo(Duration.ofDays(1));
            assertThat(workspace
                            .snapshot()
                            .partition(report.table(), analysis.largest().get(0).key())
                            .orElseThrow()
                            .lines())
                    .hasSize(2);
        }
    }

    @Test
    void aViewThatFiltersByValueHoldsTheRecordsThatPassAndTakesTheirShareOfTheWrites() throws IOException {
        try (Workspace workspace = open(USERS, VIEW.formatted("> 1"))) {
            TableAnalysis analysis = reportOfView(workspace).analysis().orElseThrow();

            assertThat(analysis.rows()).isEqualTo(2);
            assertThat(reportOfView(workspace).forecast().orElseThrow().rows().value())
                    .isCloseTo(250 * 86_400, withinPercentage(1));
            assertThat(reportOfView(workspace).findings())
                    .extracting(found -> found.rule().id())
                    .doesNotContain("refused-statement");
        }
    }

    @Test
    void aViewThatNoRecordPassesIsEmpty() throws IOException {
        try (Workspace workspace = open(USERS, VIEW.formatted("IN (8, 9)"))) {
            assertThat(reportOfView(workspace).analysis().orElseThrow().rows()).isZero();
        }
    }

    @Test
    void aViewWhoseRowsMoveIsNotMeasured() throws IOException {
        assertNotMeasured(USERS + "1,FR,2026-01-01 14:00:00", WHOLE_VIEW);
        assertNotMeasured(USERS, WHOLE_VIEW + "UPDATE k.users SET country = 'FR' WHERE id = 1;");
    }

    private void assertNotMeasured(String records, String script) throws IOException {
        try (Workspace workspace = open(records, script)) {
            assertThat(reportOfView(workspace).analysis()).isEmpty();
        }
    }

    private Workspace open(String records, String script) throws IOException {
        Files.writeString(folder.resolve("users.csv"), records);
        Path file = Files.writeString(folder.resolve("users.keywright.json"), PROJECT);
        Workspace workspace = Workspace.copyOf(file, new Resources(InstantSource.system(), Runnable::run));
        Console console = workspace.newConsole(folder);
        Cql.parse(script)
                .forEach(statement -> assertThat(console.execute(statement)).isNotInstanceOf(Outcome.Refused.class));
        workspace.commit();
        return workspace;
    }

    private static TableReport reportOfView(Workspace workspace) {
        Table view = workspace.project().schema().tables().stream()
                .filter(Table::isView)
                .findFirst()
                .orElseThrow();
        return workspace.snapshot().report(view);
    }
}
