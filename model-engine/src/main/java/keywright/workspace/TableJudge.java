package keywright.workspace;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Findings;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.forecast.Question;
import keywright.concurrent.Memo;
import keywright.data.model.FactKey;

/** Runs the rules on one table's facts, once for each question. Thread-safe. */
final class TableJudge {
    private final Input input;
    private final Memo<List<Finding>> findings = new Memo<>();
    private final Map<Map<FactKey, Question.End>, Memo<List<Finding>>> assumed = new ConcurrentHashMap<>();

    /** All that the findings depend on. */
    record Input(TableFacts facts, Thresholds limits) {}

    TableJudge(Input input) {
        this.input = input;
    }

    TableFacts facts() {
        return input.facts();
    }

    /** With no waiver applied. */
    List<Finding> findings() {
        return findings.get(() -> Findings.ofTable(facts(), input.limits()));
    }

    /** Those that would stand if some assumptions were at an end of their ranges, and all were facts. */
    List<Finding> asAssumed(Map<FactKey, Question.End> ends) {
        return assumed.computeIfAbsent(ends, same -> new Memo<>())
                .get(() -> Findings.asAssumed(facts().assuming(ends), input.limits()));
    }
}
