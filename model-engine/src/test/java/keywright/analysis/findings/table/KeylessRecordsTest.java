package keywright.analysis.findings.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.Design;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeylessRecordsTest {
    private static final String RULE = "refused-statement";

    @TempDir
    Path folder;

    /** One record in four has a phone. */
    private Design users(String key) {
        return Design.of("(id int, phone text, PRIMARY KEY " + key + ")")
                .csv(
                        folder,
                        "id,phone,at",
                        400,
                        row -> row + "," + (row % 4 == 0 ? "p" + row : "") + "," + Design.START.plusSeconds(row));
    }

    @Test
    void recordsWithoutAKeyValueAreAnErrorThatNamesTheFirst() {
        Finding finding = users("(phone, id)").finding(RULE).orElseThrow();

        assertThat(finding.severity()).isEqualTo(Severity.ERROR);
        assertThat(finding.message()).contains("300 of 400 records (75%)", "no phone, at line 3");
        assertThat(users("(id)").finding(RULE)).isEmpty();
    }

    @Test
    void theyAreNoWritesToTheTableInProductionEither() {
        TableForecast forecast =
                users("(phone, id)").writtenAt("at").rate(100).kept("1d").forecast();

        assertThat(forecast.rows().value()).isCloseTo(25 * 86_400, withinPercentage(1));
    }
}
