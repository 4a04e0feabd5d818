package keywright.analysis.findings.statement;

import java.util.List;
import java.util.stream.Stream;
import keywright.analysis.findings.check.RowSizeLimit;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.language.expression.CompiledTerm;
import keywright.storage.Bytes;

/** The values that a write spells out come near the limit on one write. */
public final class LargeWrite implements StatementCheck {
    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        return facts.judgeWrites(write -> {
            long bytes = write.plan().changes().stream()
                    .flatMap(change -> Stream.ofNullable(change.value()))
                    .filter(CompiledTerm::isConstant)
                    .flatMap(term -> Stream.ofNullable(term.constant()))
                    .mapToLong(Bytes::length)
                    .sum();
            return RowSizeLimit.judge("The row that it writes", (double) bytes, limits);
        });
    }
}
