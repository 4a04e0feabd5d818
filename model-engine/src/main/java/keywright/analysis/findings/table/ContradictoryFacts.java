package keywright.analysis.findings.table;

import java.util.List;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.data.model.Contradiction;

/** Two facts about a table's entity cannot both hold, so that its forecast is wrong by one of them. */
public final class ContradictoryFacts implements TableCheck {
    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        return facts.entity().stream()
                .flatMap(entity -> Contradiction.of(facts.forecaster().input().model(), entity).stream())
                .map(found -> new Verdict(
                                Severity.ERROR,
                                "Two facts contradict each other",
                                found.message(),
                                "Change one of them.")
                        .asShared())
                .toList();
    }
}
