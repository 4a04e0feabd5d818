package keywright.design.examples;

import static java.util.Objects.requireNonNull;
import static keywright.analysis.findings.check.Severity.WARNING;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import keywright.advice.migration.Matching;
import keywright.advice.migration.Migration;
import keywright.analysis.findings.Finding;
import keywright.analysis.partition.Design;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.design.project.Project;
import keywright.design.project.file.ProjectFile;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.storage.project.ProjectPaths;
import keywright.workspace.Resources;
import keywright.workspace.Review;
import keywright.workspace.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each project has the shape of a failure that was reported in public, in its keyspace "broken", and a mend beside it. */
class FieldCasesTest {
    @ParameterizedTest
    @CsvSource({
        "chat-channels, large-partition, the busiest channel passes 100 MB on day",
        "emptied-channel, tombstones, deletes of single rows",
        "announcement, hot-partition, No key mends this",
        "trace-index, hot-partition, service = frontend",
        "lost-traces, overwritten-rows, 1.2% of writes will land on the key of an earlier one",
        "current-bucket, hot-partition, 100% of the table's writes",
        "empty-buckets, bucket-fan-out, of them empty",
        "hourly-metrics, large-partition, passes 100 MB",
        "bound-nulls, tombstones, the nulls that writes bind",
        "task-queue, tombstones, start to fail after",
        "token-index, index-fan-out, nearly unique",
        "wide-batch, multi-partition-batch, 12 partitions",
        "raised-ttl, twcs-windows, 960 windows"
    })
    void theBrokenShapeYieldsItsFindingAndTheMendedOneNoWarning(String name, String rule, String words) {
        Project project = project(name);
        Review review;
        try (Workspace workspace =
                Workspace.untitled(project, new Resources(InstantSource.fixed(Instant.EPOCH), Runnable::run))) {
            review = workspace.snapshot().review(progress -> {});
        }

        assertThat(review.tables().values())
                .allSatisfy(report -> assertThat(report.problem()).isEmpty());
        assertThat(review.findings()).extracting(found -> found.rule().id()).doesNotContain("refused-statement");
        assertThat(warnings(review, "broken"))
                .filteredOn(finding -> finding.rule().id().equals(rule))
                .singleElement()
                .extracting(Finding::fullMessage)
                .asString()
                .contains(words);
        assertThat(warnings(review, "mended")).isEmpty();
    }

    @Test
    void aBatchAcrossFiveHundredPartitionsIsMendedBySeparateWrites() {
        Design progress = Design.of("(entity text PRIMARY KEY, sequence bigint)");
        String write = "INSERT INTO t (entity, sequence) VALUES (?, ?);";

        assertThat(progress.finding(
                        "multi-partition-batch", "BEGIN UNLOGGED BATCH " + write.repeat(500) + " APPLY BATCH"))
                .hasValueSatisfying(finding -> {
                    assertThat(finding.severity()).isEqualTo(WARNING);
                    assertThat(finding.message()).contains("500 partitions");
                });
        assertThat(progress.finding("multi-partition-batch", write)).isEmpty();
    }

    @Test
    void anotherBucketWidthStrandsDataAndIsMendedByANewTableAndABackfill() {
        Project live = project("chat-channels");
        Table bucketed = live.schema()
                .keyspace(new Identifier("mended"))
                .orElseThrow()
                .tables()
                .get(0);
        Feed daily =
                live.feed(bucketed.id()).orElseThrow().with(new Identifier("bucket"), Origin.parse("day(message_id)"));

        Migration migration = Migration.between(live, live.withFeed(bucketed.id(), daily), Matching.NAME);

        assertThat(migration.steps().get(0).description()).contains("strands data");
        assertThat(migration.script(false)).contains("CREATE TABLE", "Backfill");
    }

    private static Project project(String name) {
        return ProjectFile.read(requireNonNull(Example.class.getResource(name + ProjectPaths.SUFFIX)));
    }

    private static List<Finding> warnings(Review review, String keyspace) {
        return review.findings().stream()
                .filter(finding -> finding.severity().reaches(WARNING))
                .filter(finding -> finding.subject()
                        .table()
                        .flatMap(review.project().schema()::table)
                        .orElseThrow()
                        .keyspace()
                        .text()
                        .equals(keyspace))
                .toList();
    }
}
