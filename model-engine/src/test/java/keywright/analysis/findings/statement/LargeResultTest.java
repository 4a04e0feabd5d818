package keywright.analysis.findings.statement;

import static keywright.analysis.partition.Design.events;
import static keywright.analysis.partition.Design.zipf;
import static org.assertj.core.api.Assertions.assertThat;

import keywright.analysis.partition.Design;
import org.junit.jupiter.api.Test;

class LargeResultTest {
    private static final String RULE = "large-result";
    private static final String QUERY = "SELECT * FROM t WHERE tenant = ?";

    private final Design design = events("((tenant), at, id)").withEvents(2_000, zipf("tenant", 20));

    @Test
    void firesOnceProductionMakesThePartitionLong() {
        assertThat(design.finding(RULE, QUERY)).isEmpty();
        assertThat(design.rate(10).finding(RULE, QUERY).orElseThrow().message()).contains("In production", "up to");
    }

    @Test
    void aLimitANarrowRangeOrAnAggregateClearsIt() {
        design.rate(1);

        assertThat(design.finding(RULE, QUERY + " LIMIT 100")).isEmpty();
        assertThat(design.finding(RULE, QUERY + " AND at >= '2025-01-02' AND at < '2025-01-03'"))
                .isEmpty();
        assertThat(design.finding(RULE, "SELECT count(*) FROM t WHERE tenant = ?"))
                .isEmpty();
    }
}
