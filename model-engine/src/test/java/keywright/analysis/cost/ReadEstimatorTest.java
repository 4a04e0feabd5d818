package keywright.analysis.cost;

import static java.util.Objects.requireNonNull;
import static keywright.analysis.partition.Design.clock;
import static keywright.analysis.partition.Design.events;
import static keywright.analysis.partition.Design.uniform;
import static keywright.analysis.partition.Design.unique;
import static keywright.analysis.partition.Design.zipf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Map;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Design;
import keywright.data.model.AbsentValues;
import keywright.data.model.Distribution;
import keywright.data.model.Recipe;
import keywright.engine.execute.ReadCost;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadEstimatorTest {
    private static final String TABLE =
            "(tenant text, at timestamp, id timeuuid, service text, detail text, PRIMARY KEY (tenant, at, id))";

    private static Design log(int rows) {
        Recipe services = Recipe.of(
                new Identifier("service"),
                NativeType.TEXT,
                new Distribution.Weighted(Map.of("a", 70.0, "b", 25.0, "c", 5.0)));
        return Design.of(TABLE)
                .generated(
                        rows,
                        "10d",
                        zipf("tenant", 40),
                        clock("at"),
                        unique("id", NativeType.TIMEUUID),
                        services,
                        uniform("detail", 30).withNullShare(0.4))
                .writtenAt("at")
                .changing(entity -> entity.withNulls(AbsentValues.BOUND))
                .kept("10d")
                .run("CREATE INDEX ON t (service); ALTER TABLE t WITH gc_grace_seconds = 900000000");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "WHERE tenant = 'acme'",
                "WHERE tenant = 'acme' LIMIT 700",
                "WHERE tenant = 'nobody'",
                "WHERE tenant = 'acme' AND at >= '2025-01-03' AND at < '2025-01-06'",
                "WHERE tenant = 'acme' AND (at, id) > ('2025-01-08', 00000000-0000-1000-8000-000000000000)",
                "WHERE tenant IN ('acme', 'tenant-2', 'tenant-3')",
                "WHERE tenant IN ('acme', 'tenant-2', 'tenant-3') LIMIT 300",
                "WHERE tenant = 'acme' AND detail > 'detail-2' ALLOW FILTERING",
                "WHERE token(tenant) > 0",
                "WHERE service = 'c'",
                "WHERE service = 'b' AND tenant = 'acme'",
                "WHERE service = 'b' AND at < '2025-01-04' ALLOW FILTERING",
                "WHERE at < '2025-01-04' ALLOW FILTERING",
                "WHERE detail > 'detail-2' LIMIT 900 ALLOW FILTERING",
                "PER PARTITION LIMIT 50",
                ""
            })
    void rowsAndTombstonesAreWithinATenthOfWhatARunCounts(String rest) {
        Design design = log(8_000);
        String query = "SELECT * FROM t " + rest;

        ReadWork estimate = design.estimate(query).onSample().orElseThrow().typical();
        ReadCost cost = requireNonNull(design.select(query).cost());

        assertThat(estimate.rowsRead()).isCloseTo(cost.rowsScanned(), withinPercentage(10));
        assertThat(estimate.rowsReturned()).isCloseTo(cost.returned(), withinPercentage(10));
        assertThat(estimate.tombstones()).isCloseTo(cost.tombstones(), withinPercentage(10));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "WHERE tenant = 'acme'",
                "WHERE tenant = 'acme' AND at >= '2025-01-03' AND at < '2025-01-08'",
                "WHERE service = 'b'",
                ""
            })
    void theEstimateForProductionIsWhatARunOnTheWholeCounts(String rest) {
        String query = "SELECT * FROM t " + rest;

        ReadWork estimate = log(8_000)
                .rate(4_000.0 / 86_400)
                .estimate(query)
                .inProduction()
                .orElseThrow()
                .typical();
        ReadCost cost = requireNonNull(log(40_000).select(query).cost());

        assertThat(estimate.rowsRead()).isCloseTo(cost.rowsScanned(), withinPercentage(10));
        assertThat(estimate.tombstones()).isCloseTo(cost.tombstones(), withinPercentage(10));
    }

    @Test
    void aBoundKeyHasATypicalValueByItsPopularityAndAWorstOne() {
        Design design = log(8_000);
        String query = "SELECT * FROM t WHERE tenant = ?";

        ReadEstimate.Cases byData = design.estimate(query).onSample().orElseThrow();
        ReadEstimate.Cases uniform = design.estimate(
                        new SavedQuery("Q", query, null).withParameters(SavedQuery.Popularity.UNIFORM))
                .onSample()
                .orElseThrow();

        assertThat(byData.worst().rowsRead())
                .isEqualTo(design.analysis().largest().get(0).rows());
        assertThat(byData.typical().rowsRead())
                .isStrictlyBetween(uniform.typical().rowsRead(), byData.worst().rowsRead());
        assertThat(byData.typical().nodes()).isEqualTo(1);
    }

    @Test
    void whatCqlWroteAndDeletedCountsToo() {
        Design design = Design.of("(p int, c int, PRIMARY KEY (p, c))")
                .run("INSERT INTO t (p, c) VALUES (1, 0); DELETE FROM t WHERE p = 1 AND c IN (1, 2, 3)");

        ReadWork work = design.estimate("SELECT * FROM t WHERE p = 1")
                .onSample()
                .orElseThrow()
                .typical();

        assertThat(List.of(work.rowsRead(), work.rowsReturned(), work.tombstones()))
                .containsExactly(4L, 1L, 3L);
    }

    @Test
    void overwrittenRecordsAreNotRead() {
        Design design = events("((tenant), day)").withEvents(2_000, zipf("tenant", 5));

        assertThat(design.estimate("SELECT * FROM t WHERE tenant = 'acme'")
                        .onSample()
                        .orElseThrow()
                        .typical()
                        .rowsRead())
                .isEqualTo(10);
    }

    @Test
    void aBoundRangeIsAnAssumptionThatIsStated() {
        ReadEstimate estimate = log(1_000).estimate("SELECT * FROM t WHERE tenant = 'acme' AND at > ?");

        assertThat(estimate.onSample().orElseThrow().basis()).isEqualTo(Basis.ASSUMED);
        assertThat(estimate.assumptions()).singleElement().asString().contains("10%");
    }

    @Test
    void withoutRowsItKnowsOnlyPartitionsAndNodes() {
        ReadEstimate estimate = Design.of(TABLE).estimate("SELECT * FROM t WHERE tenant IN (?, ?)");

        assertThat(estimate.partitions()).hasValue(2);
        assertThat(estimate.nodes()).isEqualTo(2);
        assertThat(estimate.atFullSize()).isEmpty();
    }

    @Test
    void aReadCountsEveryShardThatItCannotKnow() {
        Design design = events("((tenant, shard), id)").withEvents(2_000, zipf("tenant", 5));

        assertThat(design.estimate("SELECT * FROM t WHERE tenant = ? AND shard = ?")
                        .partitions())
                .hasValue(16);
        assertThat(design.estimate("SELECT * FROM t WHERE tenant = ? AND shard = ? AND id = ?")
                        .partitions())
                .hasValue(1);
    }
}
