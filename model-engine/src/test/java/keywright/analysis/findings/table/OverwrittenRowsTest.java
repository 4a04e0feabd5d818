package keywright.analysis.findings.table;

import static keywright.analysis.findings.check.Severity.ERROR;
import static keywright.analysis.findings.check.Severity.WARNING;
import static keywright.analysis.partition.Design.events;
import static keywright.analysis.partition.Design.zipf;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import keywright.analysis.findings.Finding;
import keywright.analysis.partition.Design;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OverwrittenRowsTest {
    private static final String RULE = "overwritten-rows";

    private static Design calls(String key) {
        return events(key).withEvents(5_000, zipf("tenant", 5));
    }

    @Test
    void countsTheLostRowsAndShowsOneKey(@TempDir Path folder) {
        Design design = Design.of("(p text, c int, PRIMARY KEY (p, c))").csv(folder, "p,c", 50, row -> "a," + row % 48);

        Finding finding = design.finding(RULE).orElseThrow();

        assertThat(finding.severity()).isEqualTo(WARNING);
        assertThat(finding.message()).contains("2 of 50 records (4%) are overwritten", "p = a, c = 0");
    }

    @Test
    void aMillisecondThatIsUniqueInTheSampleWillCollideInProduction() {
        Finding finding = calls("((tenant), at)").rate(5_000).finding(RULE).orElseThrow();

        assertThat(finding.severity()).isEqualTo(ERROR);
        assertThat(finding.message()).contains("unique in the sample", "At 5,000 writes a second");
    }

    @Test
    void anIdClearsIt() {
        assertThat(calls("((tenant), at, id)").rate(5_000).finding(RULE)).isEmpty();
    }

    @Test
    void aTableThatKeepsTheLatestValueMayOverwrite() {
        assertThat(calls("((tenant))").finding(RULE)).isPresent();
        assertThat(calls("((tenant))").keepingLatest().finding(RULE)).isEmpty();
    }
}
