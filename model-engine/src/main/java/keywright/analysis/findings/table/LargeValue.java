package keywright.analysis.findings.table;

import java.util.List;
import keywright.analysis.findings.check.RowSizeLimit;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;

/** A column's sample, or its facts, have a value that comes near the limit on one write. */
public final class LargeValue implements TableCheck {
    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        return facts.table().valueColumns().stream()
                .filter(column -> column.type().fixedLength().isEmpty())
                .flatMap(column ->
                        RowSizeLimit.judge("The largest value of " + column.name(), facts.longestValue(column), limits)
                                .stream())
                .toList();
    }
}
