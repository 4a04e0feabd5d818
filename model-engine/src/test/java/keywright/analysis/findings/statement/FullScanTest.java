package keywright.analysis.findings.statement;

import static keywright.analysis.findings.check.Severity.WARNING;
import static keywright.analysis.partition.Design.events;
import static keywright.analysis.partition.Design.zipf;
import static org.assertj.core.api.Assertions.assertThat;

import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.partition.Design;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FullScanTest {
    private static final String RULE = "full-scan";

    private final Design design = events("((tenant), at, id)");

    @Test
    void aListingIsANoteUntilItsTableIsKnownToBeLargeOrItHasARate() {
        String listing = "SELECT * FROM t";

        assertThat(design.finding(RULE, listing)).map(Finding::severity).contains(Severity.INFO);
        assertThat(design.finding(RULE, new SavedQuery("Q", listing, null).withRate(1.0)))
                .map(Finding::severity)
                .contains(WARNING);
        assertThat(design.withEvents(11_000, zipf("tenant", 5)).finding(RULE, listing))
                .map(Finding::severity)
                .contains(WARNING);
    }

    @Test
    void anAggregateOverTheWholeTableIsAWarningWithoutData() {
        assertThat(design.finding(RULE, "SELECT count(*) FROM t LIMIT 1"))
                .map(Finding::severity)
                .contains(WARNING);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT * FROM t WHERE tenant = ?",
                "SELECT * FROM t WHERE token(tenant) > ? AND token(tenant) <= ?",
                "SELECT * FROM t WHERE detail = ?",
                "SELECT * FROM system_schema.tables"
            })
    void aKeyATokenRangeAnIndexOrASystemTableIsFine(String query) {
        assertThat(design.run("CREATE INDEX ON t (detail)").finding(RULE, query))
                .isEmpty();
    }

    @Test
    void aSmallSampleIsNoSmallTable() {
        design.withEvents(100, zipf("tenant", 5));

        assertThat(design.finding(RULE, "SELECT * FROM t")).isPresent();
        assertThat(design.complete().finding(RULE, "SELECT * FROM t")).isEmpty();
    }
}
