package keywright.analysis.findings.table;

import static keywright.analysis.findings.check.Severity.ERROR;
import static keywright.analysis.findings.check.Severity.WARNING;
import static org.assertj.core.api.Assertions.assertThat;

import keywright.analysis.findings.Finding;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.partition.Design;
import keywright.analysis.ring.Cluster;
import org.junit.jupiter.api.Test;

class UnsafeReplicationTest {
    private static final String RULE = "replication";
    private static final String TABLE = "(id int PRIMARY KEY)";
    private static final String SHORT_GRACE = TABLE + " WITH gc_grace_seconds = 3600";

    private static Cluster.Datacenter datacenter(String name, int nodes) {
        return new Cluster.Datacenter(name, nodes, 1);
    }

    @Test
    void moreCopiesThanNodesIsAnErrorOnceNoQuorumIsLeft() {
        assertThat(Design.of(TABLE).on(datacenter("east", 3)).finding(RULE)).isEmpty();
        assertThat(Design.of(TABLE).on(datacenter("east", 2)).finding(RULE))
                .map(Finding::severity)
                .contains(WARNING);
        assertThat(Design.of(TABLE).on(datacenter("east", 1)).finding(RULE))
                .map(Finding::severity)
                .contains(ERROR);
    }

    @Test
    void simpleStrategySuitsOnlyOneDatacenter() {
        Design design = Design.of("{'class': 'SimpleStrategy', 'replication_factor': 3}", TABLE);

        assertThat(design.finding(RULE)).isEmpty();
        assertThat(design.on(datacenter("east", 3), datacenter("west", 3)).finding(RULE))
                .isPresent();
    }

    @Test
    void aDatacenterThatTheClusterLacksIsNamed() {
        Design design = Design.of("{'class': 'NetworkTopologyStrategy', 'East': 3}", TABLE)
                .on(datacenter("east", 3));

        assertThat(design.finding(RULE).orElseThrow().message()).contains("copies in East", "only east");
    }

    @Test
    void aShortGraceMattersOnlyWithDeletesAndSlowerRepair() {
        String delete = "DELETE FROM t WHERE id = ?";

        assertThat(Design.of(SHORT_GRACE).query(delete).finding(RULE))
                .map(Finding::severity)
                .contains(WARNING);
        assertThat(Design.of(SHORT_GRACE)
                        .query(delete)
                        .limit(Threshold.REPAIR_INTERVAL_DAYS, 0.04)
                        .finding(RULE))
                .isEmpty();
        assertThat(Design.of(SHORT_GRACE + " AND default_time_to_live = 600").finding(RULE))
                .isEmpty();
    }
}
