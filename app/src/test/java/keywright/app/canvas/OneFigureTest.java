package keywright.app.canvas;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import keywright.advice.Advisor;
import keywright.advice.TableReads;
import keywright.advice.fix.FigureChange;
import keywright.advice.fix.Fix;
import keywright.advice.fix.Fixes;
import keywright.advice.report.ReviewPage;
import keywright.analysis.cost.ReadEstimate;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.Basis;
import keywright.design.charts.TableCharts;
import keywright.design.project.CanvasElement;
import keywright.design.project.Project;
import keywright.language.schema.Table;
import keywright.storage.ByteSize;
import keywright.workspace.Resources;
import keywright.workspace.Review;
import keywright.workspace.Snapshot;
import keywright.workspace.TableReport;
import keywright.workspace.Workspace;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Wherever a key's largest partition is shown, it is the same figure. */
class OneFigureTest {
    private static final String PROJECT = """
            {"formatVersion": 2, "horizon": "2y",
             "entities": [
               {"name": "channel", "identity": ["channel"], "count": "200k"},
               {"name": "message", "identity": ["id"], "time": "at", "perSecond": 30, %s}],
             "keyspaces": [{"name": "chat", "tables": [
               {"name": "messages", "partitionKey": ["channel"], "clustering": ["at DESC", "id"],
                "columns": [{"name": "channel", "type": "int"}, {"name": "at", "type": "timestamp"},
                            {"name": "id", "type": "bigint"}, {"name": "body", "type": "text"}],
                "feed": {"entity": "message"}}]}],
             "queries": [{"name": "Latest", "keyspace": "chat", "cql": "SELECT * FROM messages WHERE channel = ? LIMIT 50"}]}
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"parents\": [{\"entity\": \"channel\", \"largestShare\": 0.02}]",
                "\"file\": {\"path\": \"messages.csv\"}, \"sampled\": true"
            })
    void beforeAndAfterAFix(String knowledge) throws IOException {
        Files.writeString(
                folder.resolve("messages.csv"),
                IntStream.range(0, 5_000)
                        .mapToObj(row -> row % 50 + "," + Instant.ofEpochSecond(1_767_225_600L + 61L * row) + "," + row
                                + ",hello")
                        .collect(joining("\n", "channel,at,id,body\n", "\n")));
        Path file = Files.writeString(folder.resolve("chat.keywright.json"), PROJECT.formatted(knowledge));
        try (Workspace workspace = Workspace.copyOf(file, new Resources(InstantSource.system(), Runnable::run))) {
            Snapshot before = workspace.snapshot();
            Table table = before.project().schema().tables().get(0);
            Finding large = before.report(table).findings().stream()
                    .filter(found -> found.rule() == Rule.LARGE_PARTITION)
                    .findFirst()
                    .orElseThrow();
            Fix fix = new Fixes(before).of(large).get(0);
            Snapshot after = before.after(fix.edit());
            String was = shownEverywhere(before);
            String is = shownEverywhere(after);

            assertThat(is).isNotEqualTo(was);
            assertThat(large.title()).contains(was);
            assertThat(fix.changes()).contains(new FigureChange("Largest partition", was, is));
            assertThat(fix.why()).contains("the largest holds " + is);
            assertThat(DropPreview.of(before, after, table.id()).figures().get(0))
                    .extracting(DropPreview.Change::before, DropPreview.Change::after)
                    .containsExactly(was, is);
        }
    }

    /** The forecast's figure, once the card, the charts, the advisor, Explain and the review are seen to agree with it. */
    private static String shownEverywhere(Snapshot snapshot) {
        Project project = snapshot.project();
        Table table = project.schema().tables().get(0);
        Review review = snapshot.review(share -> {});
        TableReport report = review.table(table.id()).orElseThrow();
        TableForecast forecast = report.forecast().orElseThrow();
        String figure = new ByteSize(forecast.largest().bytes().rounded()).toString();
        TableReads reads = TableReads.of(project, table);
        TableCharts charts = new TableCharts(
                report.charted().orElseThrow(), Optional.empty(), report.findings(), project.limits(), Basis.ASSUMED);
        SavedQuery whole =
                project.queries().get(0).withCql(project.queries().get(0).cql().replace(" LIMIT 50", ""));
        ReadEstimate estimate = snapshot.statements().explain(whole).orElseThrow();

        assertThat(review.statuses().of(new CanvasElement.OfTable(table.id())).summary())
                .contains(figure);
        assertThat(charts.growth().get(0).summary()).contains(figure);
        assertThat(new Advisor(snapshot, share -> {})
                        .judge(reads, reads.table().key())
                        .candidate()
                        .figures()
                        .orElseThrow()
                        .largest())
                .hasToString(figure);
        assertThat((double) estimate.inProduction().orElseThrow().worst().rowsRead()
                        / (double) estimate.walks().busiest().partitions())
                .isCloseTo(forecast.largest().rows().value(), withinPercentage(1));
        assertThat(ReviewPage.of("chat", snapshot, List.of(), share -> {})).contains(figure);
        return figure;
    }
}
