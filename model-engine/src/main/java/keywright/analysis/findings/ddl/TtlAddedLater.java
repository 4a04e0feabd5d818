package keywright.analysis.findings.ddl;

import java.util.List;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Verdict;
import keywright.language.schema.TableEdits;

/** A value gets its TTL when it is written, so a change of the table's default does not reach the rows that are stored. */
public final class TtlAddedLater implements ChangeCheck {
    @Override
    public List<Verdict> judge(ChangeFacts facts) {
        return facts
                .table()
                .flatMap(before -> facts.tableAfter().flatMap(after -> TableEdits.rowsSparedByTtl(before, after)))
                .stream()
                .map(explanation -> new Verdict(
                        Severity.INFO,
                        "The new TTL spares stored rows",
                        explanation,
                        "Delete the old rows, or write them again."))
                .toList();
    }
}
