package keywright.analysis.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import keywright.analysis.cost.ReadEstimate;
import keywright.design.examples.Example;
import keywright.workspace.Snapshot;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DescribedScanTest {
    @ParameterizedTest
    @ValueSource(strings = {"(tenant, at, event_id)", "((tenant, hour(at)), at, event_id)"})
    void aScanOfOneDayReadsThatDaysRowsWhateverTheBucket(String key) {
        Snapshot audit = Forecasts.of(Example.CLOUD_AUDIT.project())
                .keyed("events_by_tenant", key)
                .snapshot();

        ReadEstimate estimate = audit.statements()
                .explain(audit.project().query("A user's day, filtered").orElseThrow())
                .orElseThrow();

        assertThat((double) estimate.inProduction().orElseThrow().typical().rowsRead())
                .isCloseTo(500.0 * 86_400, withinPercentage(1));
    }
}
