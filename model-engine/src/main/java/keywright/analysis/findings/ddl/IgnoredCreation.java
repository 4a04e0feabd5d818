package keywright.analysis.findings.ddl;

import java.util.List;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Verdict;
import keywright.language.ddl.IgnoredDefinition;

/** IF NOT EXISTS compares only names, so another definition under a taken name is passed over in silence. */
public final class IgnoredCreation implements ChangeCheck {
    @Override
    public List<Verdict> judge(ChangeFacts facts) {
        if (!facts.statement().creates() || !facts.after().equals(facts.before().schema())) {
            return List.of();
        }
        return IgnoredDefinition.explain(facts.statement(), facts.before()).stream()
                .map(explanation -> new Verdict(
                        Severity.WARNING, "IF NOT EXISTS hides a change", explanation, IgnoredDefinition.ADVICE))
                .toList();
    }
}
