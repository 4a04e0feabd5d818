package keywright.analysis.findings.statement;

import static keywright.analysis.partition.Design.events;
import static keywright.analysis.partition.Design.uniform;
import static keywright.analysis.partition.Design.zipf;
import static org.assertj.core.api.Assertions.assertThat;

import keywright.analysis.cost.SavedQuery;
import keywright.analysis.partition.Design;
import keywright.data.parsing.TimeSpan;
import org.junit.jupiter.api.Test;

class BucketFanOutTest {
    private static final String RULE = "bucket-fan-out";

    private static SavedQuery walking(String span, String order) {
        String cql = "SELECT * FROM t WHERE tenant = ? AND day = ? ORDER BY at " + order + " LIMIT 50";
        return new SavedQuery("Q", cql, null).withWalks(TimeSpan.parse(span));
    }

    private static Design daily(double rate) {
        return events("((tenant, day), at, id)")
                .withEvents(5_000, uniform("tenant", 20))
                .rate(rate)
                .kept("90d");
    }

    @Test
    void aStartYearsBackWalksEmptyBuckets() {
        assertThat(daily(1).finding(RULE, walking("3y", "ASC")).orElseThrow().message())
                .contains("1,006 buckets", "1,005 of them empty");
        assertThat(daily(1).finding(RULE, walking("90d", "ASC"))).isEmpty();
    }

    @Test
    void newestFirstWalksFarOnlyWhereBucketsAreThin() {
        assertThat(daily(1).finding(RULE, walking("3y", "DESC"))).isEmpty();
        assertThat(daily(0.0002).finding(RULE, walking("3y", "DESC"))).isPresent();
    }

    @Test
    void aWalkIsJudgedByTheQuietKeyAndToldForTheBusiestToo() {
        Design skewed = events("((tenant, day), at, id)")
                .withEvents(5_000, zipf("tenant", 500))
                .rate(0.02)
                .kept("90d");

        assertThat(skewed.finding(RULE, walking("90d", "DESC")).orElseThrow().message())
                .matches(
                        ".* a quiet key walks [78]\\d buckets, and finds about [34]\\d of them empty. A typical key takes [45], and the busiest 1.");
    }

    @Test
    void aFewShardsAreFineAndManyAreNot() {
        Design design = events("((tenant, shard), id)").withEvents(2_000, uniform("tenant", 2));
        String query = "SELECT * FROM t WHERE tenant = ? AND shard = ?";

        assertThat(design.finding(RULE, query)).isEmpty();
        assertThat(design.deriving("shard", "shard(id, 256)")
                        .finding(RULE, query)
                        .orElseThrow()
                        .message())
                .contains("all 256 shards");
    }
}
