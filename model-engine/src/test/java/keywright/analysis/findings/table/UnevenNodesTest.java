package keywright.analysis.findings.table;

import static keywright.analysis.findings.check.Severity.WARNING;
import static keywright.analysis.partition.Design.events;
import static keywright.analysis.partition.Design.uniform;
import static org.assertj.core.api.Assertions.assertThat;

import keywright.analysis.partition.Design;
import keywright.analysis.ring.Cluster;
import org.junit.jupiter.api.Test;

class UnevenNodesTest {
    private static final String RULE = "uneven-nodes";
    private static final Cluster.Datacenter TWELVE = new Cluster.Datacenter("east", 12, 3);

    @Test
    void tooFewPartitionsLeaveNodesEmpty() {
        Design design =
                events("((tenant), id)").withEvents(3_000, uniform("tenant", 2)).on(TWELVE);

        assertThat(design.finding(RULE).orElseThrow().message()).contains("only 2 partitions to spread over 12 nodes");
    }

    @Test
    void aTableKnownToBeTinyMayBeUneven() {
        assertThat(events("((tenant), id)")
                        .withEvents(3_000, uniform("tenant", 2))
                        .on(TWELVE)
                        .complete()
                        .finding(RULE))
                .isEmpty();
    }

    @Test
    void theFewBucketsOfASampleWillBeMany() {
        Design design =
                events("((day), id)").withEvents(3_000, uniform("tenant", 2)).on(new Cluster.Datacenter("east", 21, 3));

        assertThat(design.finding(RULE)).isEmpty();
        assertThat(design.rate(1_000).finding(RULE)).isEmpty();
    }

    @Test
    void aSoundModelYieldsNoWarningAtAll() {
        Design design = events("((tenant, day), at, id)")
                .withEvents(30_000, uniform("tenant", 400))
                .rate(200)
                .kept("90d")
                .on(TWELVE);

        assertThat(design.findings()).noneMatch(finding -> finding.severity().reaches(WARNING));
    }

    @Test
    void aProjectionHasNoMorePartitionsThanTheKeyHasValues() {
        Design design = events("((tenant), id)")
                .withEvents(3_000, uniform("tenant", 2))
                .rate(100)
                .on(TWELVE);

        assertThat(design.finding(RULE).orElseThrow().message()).contains("only 2 partitions");
    }

    @Test
    void skewIsNamedAsTheCauseWhereItIsOne() {
        Design design = events("((tenant), id)")
                .withEvents(3_000, Design.zipf("tenant", 50))
                .on(new Cluster.Datacenter("east", 24, 3));

        assertThat(design.finding(RULE).orElseThrow().message()).contains("A few partitions hold much");
    }

    @Test
    void aBooleanKeyNeedsNoDataToBeUneven() {
        assertThat(Design.of("(active boolean, id uuid, PRIMARY KEY (active, id))")
                        .finding(RULE)
                        .orElseThrow()
                        .message())
                .contains("only 2 partitions");
    }
}
