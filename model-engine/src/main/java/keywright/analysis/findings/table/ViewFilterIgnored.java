package keywright.analysis.findings.table;

import java.util.List;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.language.schema.View;

/** IS NOT NULL in a view filters only on the columns of its key. */
public final class ViewFilterIgnored implements TableCheck {
    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        return View.ignoredFilters(facts.table()).stream()
                .map(explanation -> new Verdict(
                                Severity.WARNING,
                                "IS NOT NULL filters nothing",
                                explanation,
                                "Put the column in the view's key, or have the application write a second table.")
                        .asHabit())
                .toList();
    }
}
