package keywright.analysis.findings.statement;

import static keywright.analysis.findings.check.Severity.ERROR;
import static keywright.analysis.partition.Design.events;
import static keywright.analysis.partition.Design.uniform;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.time.Duration;
import java.util.Optional;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.partition.Design;
import keywright.data.model.DeleteStyle;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TombstonesTest {
    private static final String RULE = "tombstones";
    private static final String HEAD = "SELECT * FROM t WHERE tenant = ? LIMIT 10";

    private static Design deleting(DeleteStyle.Scope scope, DeleteStyle.Order order, double perSecond) {
        return events("((tenant), at, id)")
                .withEvents(2_000, uniform("tenant", 1))
                .rate(10)
                .deleting(scope, order, perSecond);
    }

    @Test
    void aQueueReadFromItsHeadNamesTheWriteAndTheTimeToEachLimit() {
        Finding finding = deleting(DeleteStyle.Scope.ROW, DeleteStyle.Order.OLDEST, 10)
                .finding(RULE, HEAD)
                .orElseThrow();

        assertThat(finding.severity()).isEqualTo(ERROR);
        assertThat(finding.message())
                .contains("8.64M tombstones", "deletes of single rows", "after 100 seconds", "after 3 hours");
    }

    @Test
    void aCursorOrRangeDeletesStepAroundThem() {
        String cursor = "SELECT * FROM t WHERE tenant = ? AND at > ? LIMIT 10";

        assertThat(deleting(DeleteStyle.Scope.ROW, DeleteStyle.Order.OLDEST, 10).finding(RULE, cursor))
                .isEmpty();
        assertThat(deleting(DeleteStyle.Scope.RANGE, DeleteStyle.Order.OLDEST, 0.01)
                        .finding(RULE, HEAD))
                .isEmpty();
    }

    @Test
    void aFewRandomDeletesDoNoHarmToAShortRead() {
        assertThat(deleting(DeleteStyle.Scope.ROW, DeleteStyle.Order.RANDOM, 1).finding(RULE, HEAD))
                .isEmpty();
    }

    @Test
    void expiredRowsLieInTheWayOnlyOfAReadFromTheOldEnd() {
        Design design = events("((tenant), at, id)")
                .withEvents(2_000, uniform("tenant", 1))
                .rate(10)
                .run("ALTER TABLE t WITH default_time_to_live = 86400");

        assertThat(design.finding(RULE, HEAD).orElseThrow().message()).contains("TTL has run out");
        assertThat(design.finding(RULE, "SELECT * FROM t WHERE tenant = ? ORDER BY at DESC LIMIT 10"))
                .isEmpty();
    }

    @Test
    void aRunThatMeetsThemIsJudgedByItsCount() {
        Design design = Design.of("(p int, c int, PRIMARY KEY (p, c))").limit(Threshold.TOMBSTONES_WARNING, 2);
        design.run("DELETE FROM t WHERE p = 1 AND c IN (1, 2, 3)");

        assertThat(design.findingAfterRunning(RULE, "SELECT * FROM t WHERE p = 1"))
                .map(Finding::figure)
                .contains(3.0);
    }

    @Test
    void theLuckOfAThinSampleIsNotProjected() {
        Design design = Design.of(
                        "(tenant text, id timeuuid, detail text, PRIMARY KEY (tenant, id)) WITH default_time_to_live = 86400")
                .withEvents(5_000, Design.uniform("tenant", 1_000))
                .rate(100);
        double expiredInOnePartition = 100.0 / 1_000 * Duration.ofDays(9).toSeconds();

        assertThat(design.finding("tombstones", "SELECT * FROM t WHERE tenant = ?")
                        .orElseThrow()
                        .figure())
                .isCloseTo(expiredInOnePartition, withinPercentage(25));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        queue_name | timeuuid | ''                        | WARNING
        job_type   | bigint   | LIMIT 10                  | WARNING
        job_type   | bigint   | ''                        |
        post       | timeuuid | LIMIT 10                  | INFO
        post       | text     | LIMIT 10                  |
        queue_name | timeuuid | AND id > ? LIMIT 10       |
        queue_name | timeuuid | ORDER BY id DESC LIMIT 10 |
        queue_name | timeuuid | AND id = ?                |
        """)
    void withoutDataAReadFromTheHeadOfDeletedRowsIsJudgedByNames(
            String key, String idType, String rest, @Nullable Severity severity) {
        Design design = Design.of("(%1$s text, id %2$s, PRIMARY KEY (%1$s, id))".formatted(key, idType));
        String read = "SELECT * FROM t WHERE " + key + " = ? " + rest;
        String delete = "DELETE FROM t WHERE " + key + " = ? AND id ";

        assertThat(design.finding(RULE, read)).isEmpty();
        assertThat(design.query(delete + "= ?").finding(RULE, read).map(Finding::severity))
                .isEqualTo(Optional.ofNullable(severity));
        assertThat(design.query(delete + "<= ?").finding(RULE, read)).isEmpty();
    }
}
