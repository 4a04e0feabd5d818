package keywright.analysis.findings.statement;

import static keywright.analysis.findings.check.Severity.INFO;
import static keywright.analysis.findings.check.Severity.WARNING;
import static keywright.analysis.partition.Design.unique;
import static keywright.analysis.partition.Design.zipf;
import static org.assertj.core.api.Assertions.assertThat;

import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Finding;
import keywright.analysis.partition.Design;
import keywright.language.types.NativeType;
import org.junit.jupiter.api.Test;

class CostlyWriteTest {
    private static final String RULE = "costly-feature";

    private final Design design = Design.of("(tenant text PRIMARY KEY, seats int, tags set<text>)");

    private static SavedQuery at(double rate, String cql) {
        return new SavedQuery("Q", cql, null).withRate(rate);
    }

    @Test
    void transactionsContendOnlyWhereManyMeetOnOnePartition() {
        String claim = "UPDATE t SET seats = ? WHERE tenant = ? IF seats = ?";

        assertThat(design.generated(2_000, "1d", zipf("tenant", 50))
                        .finding(RULE, at(200, claim))
                        .orElseThrow()
                        .message())
                .contains("tenant = acme");
        assertThat(design.finding(RULE, at(5, claim))).isEmpty();
        assertThat(design.generated(2_000, "1d", unique("tenant", NativeType.TEXT))
                        .finding(RULE, at(200, claim)))
                .isEmpty();
    }

    @Test
    void rewritingACollectionIsWeighedByItsRate() {
        String rewrite = "UPDATE t SET tags = ? WHERE tenant = ?";

        assertThat(design.finding(RULE, rewrite)).map(Finding::severity).contains(INFO);
        assertThat(design.finding(RULE, at(500, rewrite)))
                .map(Finding::severity)
                .contains(WARNING);
        assertThat(design.finding(RULE, at(500, "UPDATE t SET tags = tags + ? WHERE tenant = ?")))
                .isEmpty();
    }
}
