package keywright.analysis.findings.statement;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.findings.workload.KeyPattern;
import keywright.analysis.findings.workload.WriteShape.Shaped;
import keywright.language.schema.Table;
import keywright.language.types.NativeType;

/** A counter that was deleted has no defined value when it is used again. */
public final class CounterAfterDelete implements StatementCheck {
    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        return facts.judgeWrites(write ->
                write.shape().deletes() && write.plan().table().hasCounters() ? judge(write, facts) : Optional.empty());
    }

    /** What a uuid names does not come back once it is deleted. */
    private static Optional<Verdict> judge(Shaped delete, StatementFacts facts) {
        Table table = delete.plan().table();
        boolean byUuid = Stream.concat(
                        delete.plan().partitions().key().stream(), delete.plan().rows().prefix().stream())
                .map(test -> test.column().type())
                .anyMatch(type -> type == NativeType.UUID || type == NativeType.TIMEUUID);
        return facts.writesTo(table)
                .reaching(
                        KeyPattern.of(delete.plan()),
                        other -> !other.deletes()
                                && !Collections.disjoint(
                                        other.changed(), delete.shape().changed()))
                .findFirst()
                .map(increment -> new Verdict(
                                byUuid && !delete.shape().literal() ? Severity.INFO : Severity.WARNING,
                                "Deletes a counter of " + table.name(),
                                "Counters of " + table.name()
                                        + " are deleted here, and changed by other statements. One that is used after"
                                        + " its delete may stay deleted, start from 0, or go on from its old value.",
                                "To reset a counter, subtract its value or move on to a new key. Delete only those that are never used again.")
                        .asShared());
    }
}
