package keywright.analysis.findings.statement;

import static org.assertj.core.api.Assertions.assertThat;

import keywright.analysis.partition.Design;
import org.junit.jupiter.api.Test;

class MisreadStatementTest {
    private static final String RULE = "not-portable";

    private final Design design = Design.of("(k int PRIMARY KEY, seconds int)");

    @Test
    void arithmeticThatCassandraOverflowsIsAWarningUntilItsResultIsWrittenOut() {
        assertThat(design.finding(RULE, "UPDATE t SET seconds = 60 * 60 * 24 WHERE k = ?")
                        .orElseThrow()
                        .message())
                .contains("it may overflow");
        assertThat(design.finding(RULE, "UPDATE t SET seconds = 86400 WHERE k = ?"))
                .isEmpty();
    }
}
