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
import keywright.language.schema.Table;

/** A plain write reaches rows that lightweight transactions write too, and is not ordered with them. */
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
        String example = facts.writesTo(table)
                .reaching(List.of(KeyPattern.ANY), WriteShape::conditional)
                .findFirst()
                .orElseThrow()
                .place();
        return Optional.of(new Verdict(
                        clashes ? Severity.WARNING : Severity.INFO,
                        "Writes to " + table.name() + " with and without IF",
                        "This write has no IF, and may reach rows that lightweight transactions write. The first of those on "
                                + table.name() + " is at " + example
                                + ". The two kinds take their timestamps from different clocks and do not wait for each other, so the later write may be lost."
                                + " No condition guards against this one.",
                        "Use IF on every write of these rows, such as IF EXISTS on a delete, or on none.")
                .asShared());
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
