package keywright.analysis.findings.statement;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.findings.workload.KeyPattern;
import keywright.analysis.findings.workload.TableWrites.Peer;
import keywright.analysis.findings.workload.WriteShape;
import keywright.analysis.findings.workload.WriteShape.Shaped;
import keywright.engine.plan.WritePlan;
import keywright.language.schema.Table;

/** A plain write reaches rows that lightweight transactions write too, and is not ordered with them. It is
 * a habit of an application, so all tables share one finding. */
public final class MixedTransactions implements StatementCheck {
    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        return facts.judgeWrites(write -> write.shape().conditional() ? Optional.empty() : judge(write, facts));
    }

    private static Optional<Verdict> judge(Shaped write, StatementFacts facts) {
        WriteShape plain = write.shape();
        Table table = write.plan().table();
        List<Peer> transactions = facts.writesTo(table)
                .reaching(KeyPattern.of(write.plan()), other -> other.conditional() && mayMeet(plain, other))
                .toList();
        if (transactions.isEmpty()) {
            return Optional.empty();
        }
        boolean clashes =
                transactions.stream().map(Peer::shape).anyMatch(other -> clash(plain, other) && !isSeed(plain, other));
        return Optional.of(new Verdict(
                        clashes && !trimsRange(write.plan()) ? Severity.WARNING : Severity.INFO,
                        "Writes with and without IF",
                        "This write has no IF, and may reach rows that other statements write with one. The two kinds take their timestamps"
                                + " from different clocks, so the later write may be lost, and no condition guards against this one.",
                        "Use IF on every write of these rows, such as IF EXISTS on a delete, or on none.")
                .asShared());
    }

    /** A range cannot be deleted under a condition, and holds rows that the application is done with. */
    private static boolean trimsRange(WritePlan write) {
        return !write.rows().range().isEmpty();
    }

    /** Static values and rows are apart, unless the whole partition is deleted or a condition spans them. */
    private static boolean mayMeet(WriteShape plain, WriteShape transaction) {
        return plain.onlyStatic() == transaction.onlyStatic() || shareColumns(plain, transaction);
    }

    private static boolean clash(WriteShape plain, WriteShape transaction) {
        return shareColumns(plain, transaction) || (plain.addsOrRemovesRows() && transaction.addsOrRemovesRows());
    }

    private static boolean shareColumns(WriteShape plain, WriteShape transaction) {
        return !Collections.disjoint(plain.changed(), transaction.changed())
                || !Collections.disjoint(plain.changed(), transaction.tested());
    }

    /** A row that is written out in full, beside an application's prepared statements, is put there once, before they run. */
    private static boolean isSeed(WriteShape plain, WriteShape transaction) {
        return plain.effect() == WriteShape.Effect.INSERT && plain.literal() && !transaction.literal();
    }
}
