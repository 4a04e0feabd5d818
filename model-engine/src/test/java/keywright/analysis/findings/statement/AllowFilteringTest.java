package keywright.analysis.findings.statement;

import static keywright.analysis.findings.check.Severity.ERROR;
import static keywright.analysis.findings.check.Severity.INFO;
import static keywright.analysis.findings.check.Severity.WARNING;
import static keywright.analysis.partition.Design.events;
import static keywright.analysis.partition.Design.zipf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import keywright.analysis.findings.Finding;
import keywright.analysis.partition.Design;
import org.junit.jupiter.api.Test;

class AllowFilteringTest {
    private static final String RULE = "allow-filtering";
    private static final String RARE = "SELECT * FROM t WHERE shard = 3 ALLOW FILTERING";
    private static final String INSIDE = "SELECT * FROM t WHERE tenant = 'acme' AND shard = 3 ALLOW FILTERING";

    private final Design empty = events("((tenant), at, id)");
    private final Design sample = events("((tenant), at, id)").withEvents(2_000, zipf("tenant", 20));

    @Test
    void acrossPartitionsItIsAWarningWithoutData() {
        assertThat(empty.finding(RULE, RARE)).map(Finding::severity).contains(WARNING);
    }

    @Test
    void aFilterOnAClusteringColumnIsNamed() {
        assertThat(empty.finding(RULE, "SELECT * FROM t WHERE at > ? ALLOW FILTERING"))
                .hasValueSatisfying(finding -> assertThat(finding.message()).contains("tests at row by row"));
    }

    @Test
    void anIndexAloneIsNotAdvisedForIn() {
        String query = "SELECT * FROM t WHERE shard IN (3, 4) ALLOW FILTERING";

        assertThat(empty.finding(RULE, query).orElseThrow().advice()).contains("one value at a time");
        assertThat(empty.finding(RULE, RARE).orElseThrow().advice()).doesNotContain("one value at a time");
    }

    @Test
    void walksOfTheRingAreOneCause() {
        List<Finding> findings = Stream.of("shard = 3", "at > ?")
                .map(test -> "SELECT * FROM t WHERE token(tenant) > ? AND " + test + " ALLOW FILTERING")
                .map(query -> empty.finding(RULE, query).orElseThrow())
                .toList();

        assertThat(Finding.countCauses(findings, WARNING)).isOne();
    }

    @Test
    void aLargeTableAndALowHitRateMakeAnError() {
        Finding finding = sample.rate(100).findingAfterRunning(RULE, RARE).orElseThrow();

        assertThat(finding.severity()).isEqualTo(ERROR);
        assertThat(finding.message()).contains("2,000 rows", "hit rate", "In production");
    }

    @Test
    void aTableKnownToBeSmallMayBeFiltered() {
        assertThat(sample.complete().finding(RULE, RARE)).map(Finding::severity).contains(INFO);
    }

    @Test
    void aLimitEndsAScanThatMostRowsMatch() {
        assertThat(sample.rate(100)
                        .findingAfterRunning(RULE, "SELECT * FROM t WHERE shard > 0 LIMIT 20 ALLOW FILTERING"))
                .map(Finding::severity)
                .contains(INFO);
    }

    @Test
    void insideAPartitionItMattersOnlyIfThatIsLarge() {
        assertThat(empty.finding(RULE, INSIDE)).map(Finding::severity).contains(INFO);
        assertThat(sample.rate(100).finding(RULE, INSIDE))
                .map(Finding::severity)
                .contains(WARNING);
    }

    @Test
    void aClauseThatIsNotNeededIsANote() {
        assertThat(empty.finding(RULE, "SELECT * FROM t WHERE tenant = ? ALLOW FILTERING")
                        .orElseThrow()
                        .title())
                .contains("not needed");
        assertThat(empty.finding(RULE, "SELECT * FROM t WHERE tenant = ?")).isEmpty();
    }
}
