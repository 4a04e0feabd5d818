package keywright.analysis.findings.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import keywright.analysis.findings.Finding;
import keywright.analysis.partition.Design;
import org.junit.jupiter.api.Test;

class TwcsWindowsTest {
    private static final String RULE = "twcs-windows";

    private static Design windows(int hours, int ttlDays) {
        return Design.of("(id int PRIMARY KEY) WITH compaction = {'class': 'TimeWindowCompactionStrategy',"
                + " 'compaction_window_unit': 'HOURS', 'compaction_window_size': " + hours + "}"
                + " AND default_time_to_live = " + Duration.ofDays(ttlDays).toSeconds());
    }

    @Test
    void countsTheWindowsAndAdvisesAWidthThatClearsIt() {
        assertThat(windows(1, 30).finding(RULE).orElseThrow().fullMessage()).contains("960 windows", "about 32 hours");
        assertThat(windows(24, 30).finding(RULE)).isEmpty();
    }

    @Test
    void windowsWithoutATtlPileUp() {
        assertThat(windows(24, 0).finding(RULE).orElseThrow().message()).contains("has no TTL");
    }

    @Test
    void theTtlOfAWriteCounts() {
        assertThat(windows(24, 0)
                        .query("INSERT INTO t (id) VALUES (?) USING TTL 864000")
                        .finding(RULE))
                .isEmpty();
        assertThat(windows(1, 0)
                        .query("INSERT INTO t (id) VALUES (?) USING TTL 864000")
                        .finding(RULE))
                .map(Finding::figure)
                .contains(480.0);
    }
}
