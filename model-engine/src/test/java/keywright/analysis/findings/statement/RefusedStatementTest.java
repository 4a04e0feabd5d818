package keywright.analysis.findings.statement;

import static keywright.analysis.findings.check.Severity.ERROR;
import static keywright.analysis.partition.Design.events;
import static org.assertj.core.api.Assertions.assertThat;

import keywright.analysis.findings.Finding;
import keywright.analysis.partition.Design;
import org.junit.jupiter.api.Test;

class RefusedStatementTest {
    private static final String RULE = "refused-statement";

    private final Design design = events("((tenant), at, id)");

    @Test
    void saysWhyAndWhatToDoInstead() {
        Finding finding =
                design.finding(RULE, "SELECT * FROM t WHERE detail = 'x'").orElseThrow();

        assertThat(finding.severity()).isEqualTo(ERROR);
        assertThat(finding.message()).contains("partition key", "tenant");
        assertThat(finding.advice()).isNotEmpty();
    }

    @Test
    void coversWhatDoesNotParseAndNothingLegal() {
        assertThat(design.finding(RULE, "SELEKT 1")).map(Finding::title).contains("Not valid CQL");
        assertThat(design.finding(RULE, "SELECT * FROM t WHERE tenant = ?")).isEmpty();
    }
}
