package keywright.analysis.findings.table;

import static keywright.analysis.findings.check.Severity.ERROR;
import static keywright.analysis.findings.check.Severity.WARNING;
import static keywright.analysis.partition.Design.events;
import static keywright.analysis.partition.Design.uniform;
import static keywright.analysis.partition.Design.zipf;
import static org.assertj.core.api.Assertions.assertThat;

import keywright.analysis.findings.Finding;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.partition.Design;
import keywright.data.model.Quantity;
import org.junit.jupiter.api.Test;

class LargePartitionTest {
    private static final String RULE = "large-partition";

    private static Design skewed(String key) {
        return events(key).withEvents(20_000, zipf("tenant", 500));
    }

    @Test
    void namesTheDayOnWhichTheLimitIsPassed() {
        Finding finding =
                skewed("((tenant), at, id)").rate(20).kept("90d").finding(RULE).orElseThrow();

        assertThat(finding.severity()).isEqualTo(ERROR);
        assertThat(finding.message()).contains("tenant = acme passes 100 MB on day 4", "after 90 days");
        assertThat(finding.advice()).contains("in 1 hour, so add a time bucket");
    }

    @Test
    void aSampleOfTheRingIsJudgedWithWhatTheNodesKnowUntilTheKeyChanges() {
        long huge = 900_000_000;

        assertThat(skewed("((tenant), at, id)")
                        .sampledFromRing(0.01, "tenant", huge)
                        .finding(RULE))
                .hasValueSatisfying(finding -> {
                    assertThat(finding.severity()).isEqualTo(WARNING);
                    assertThat(finding.message()).contains("1% of the ring", "up to 900 MB");
                });
        assertThat(skewed("((tenant), at, id)")
                        .sampledFromRing(0.01, "tenant", null)
                        .finding(RULE))
                .map(Finding::title)
                .contains("Largest partition unknown");
        assertThat(skewed("((tenant, at), id)")
                        .sampledFromRing(0.01, "tenant", huge)
                        .finding(RULE))
                .isEmpty();
    }

    @Test
    void theAdvisedBucketClearsIt() {
        Design design = Design.of(
                "(tenant text, hour timestamp, at timestamp, id timeuuid, detail text, PRIMARY KEY ((tenant, hour), at, id))");

        assertThat(design.deriving("hour", "hour(at)")
                        .withEvents(20_000, zipf("tenant", 500))
                        .rate(20)
                        .kept("90d")
                        .finding(RULE))
                .isEmpty();
    }

    @Test
    void aMeasuredPartitionNeedsBothBytesAndCellsForAWarning() {
        Design design = skewed("((tenant), at, id)").limit(Threshold.PARTITION_WARNING_MEGABYTES, 0.1);

        assertThat(design.finding(RULE)).isEmpty();
        assertThat(design.limit(Threshold.PARTITION_WARNING_CELLS, 1_000).finding(RULE))
                .map(Finding::severity)
                .contains(WARNING);
        assertThat(design.limit(Threshold.PARTITION_ERROR_MEGABYTES, 0.2).finding(RULE))
                .map(Finding::severity)
                .contains(ERROR);
    }

    @Test
    void manyRowsOfFewBytesAreFine() {
        assertThat(skewed("((tenant), at, id)")
                        .limit(Threshold.PARTITION_WARNING_CELLS, 10)
                        .finding(RULE))
                .isEmpty();
    }

    @Test
    void aThinSampleGivesItsRangeAndNoError() {
        Finding finding = events("((tenant), id)")
                .withEvents(2_000, uniform("tenant", 5_000))
                .rate(50)
                .kept("200d")
                .finding(RULE)
                .orElseThrow();

        assertThat(finding.severity()).isNotEqualTo(ERROR);
        assertThat(finding.message()).containsPattern("B to [\\d.]+ MB");
    }

    @Test
    void theAdvisedBucketAllowsForThePeak() {
        Design design =
                events("((tenant), id)").withEvents(3_000, uniform("tenant", 1)).rate(100);

        assertThat(design.finding(RULE).orElseThrow().advice())
                .contains("10 minutes")
                .doesNotContain("shards");
        assertThat(design.changing(entity -> entity.stating(Quantity.PEAK_PER_SECOND, 1_000))
                        .finding(RULE)
                        .orElseThrow()
                        .advice())
                .contains("shards");
    }
}
