package keywright.analysis.findings.statement;

import java.util.List;
import java.util.Optional;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.findings.workload.WriteShape;
import keywright.engine.plan.MistakenTimeUnit;
import keywright.language.expression.CompiledTerm;
import keywright.language.types.Values;

/** A write time is in another unit than the microseconds that every other write has. */
public final class TimestampUnit implements StatementCheck {
    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        return facts.judgeWrites(write -> Optional.ofNullable(WriteShape.timestampOf(write.plan(), facts.plan()))
                .filter(CompiledTerm::isConstant)
                .map(CompiledTerm::constant)
                .filter(bytes -> !bytes.isEmpty())
                .flatMap(bytes -> MistakenTimeUnit.of(Values.toLong(bytes)))
                .map(unit -> new Verdict(Severity.WARNING, "A write time in " + unit, unit.consequence(), unit.advice())
                        .asShared()));
    }
}
