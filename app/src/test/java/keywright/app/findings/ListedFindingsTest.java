package keywright.app.findings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.Subject;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Verdict;
import keywright.language.schema.TableId;
import org.junit.jupiter.api.Test;

class ListedFindingsTest {
    private static Finding on(int table, Verdict verdict) {
        return new Finding(Rule.GRACE_AND_HINTS, Subject.of(new TableId(table)), verdict);
    }

    @Test
    void oneCauseIsOneEntryWithTheSelectedPlaceFirstAndNotesStandApart() {
        Verdict own = new Verdict(Severity.WARNING, "No grace", "", "");
        Verdict shared = own.asShared();
        List<Finding> findings =
                List.of(on(1, own), on(2, own), on(1, shared), on(3, shared), on(4, shared.waived("A cache")));

        ListedFindings listed = ListedFindings.of(findings, Subject.of(new TableId(3))::equals);

        assertThat(listed.problems())
                .containsExactly(List.of(on(3, shared), on(1, shared)), List.of(on(1, own)), List.of(on(2, own)));
        assertThat(listed.notes()).containsExactly(List.of(findings.get(4)));
        assertThat(listed.heading()).isEqualTo("Findings (3)");
    }
}
