package keywright.analysis.findings.table;

import java.util.List;
import java.util.Optional;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.data.dataset.TableData;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Table;

/** Records lack a value for a column of the primary key, so that Cassandra would refuse to write them. */
public final class KeylessRecords implements TableCheck {
    /** A view passes over such rows by its definition. */
    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        return facts
                .data()
                .filter(data -> !facts.table().isView())
                .flatMap(data -> data.keyless().map(keyless -> verdict(keyless, data, facts.holder())))
                .stream()
                .toList();
    }

    private static Verdict verdict(TableData.Keyless keyless, TableData data, Optional<Table> holder) {
        int all = data.size() + keyless.records();
        double share = (double) keyless.records() / all;
        return new Verdict(
                        holder.isPresent() ? Severity.INFO : Severity.ERROR,
                        Amounts.count(keyless.records(), "record") + " without a key",
                        "Cassandra would refuse " + Amounts.count(keyless.records()) + " of "
                                + Amounts.count(all, "record")
                                + " ("
                                + Amounts.percent(share)
                                + ") for lack of a value in the primary key, and the figures leave them out."
                                + " The first has no " + keyless.column() + ", at " + keyless.firstPlace() + ".",
                        holder.map(table -> table.name()
                                        + " holds them, so the application can skip their writes to this table.")
                                .orElse("Write a stand-in where " + keyless.column()
                                        + " is missing, or take it out of the key."),
                        share)
                .withoutFix();
    }
}
