package keywright.analysis.findings;

import static keywright.analysis.findings.check.Severity.ERROR;
import static keywright.analysis.findings.check.Severity.INFO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import keywright.analysis.findings.check.Verdict;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.TableId;
import org.junit.jupiter.api.Test;

class WaiverTest {
    private static Finding large(int table, double bytes) {
        return new Finding(
                Rule.LARGE_PARTITION,
                Subject.of(new TableId(table)),
                new Verdict(ERROR, "Large", "It is large.", "Split it.", bytes));
    }

    private final List<Waiver> waivers = List.of(Waiver.of(large(1, 200), "Read once a year"));

    @Test
    void lowersItsOwnFindingToANoteWithTheReason() {
        List<Finding> findings = Waiver.apply(waivers, List.of(large(1, 250), large(2, 200)));

        assertThat(findings).extracting(Finding::severity).containsExactly(ERROR, INFO);
        assertThat(findings.get(1).advice()).contains("Read once a year");
    }

    @Test
    void lapsesWhenTheFigureGetsMuchWorse() {
        Finding finding = Waiver.apply(waivers, List.of(large(1, 301))).get(0);

        assertThat(finding.severity()).isEqualTo(ERROR);
        assertThat(finding.message()).contains("lapsed");
    }

    @Test
    void needsAReason() {
        assertThatThrownBy(() -> Waiver.of(large(1, 1), " ")).isInstanceOf(Refusal.class);
    }
}
