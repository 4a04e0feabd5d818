package keywright.analysis.findings.table;

import java.util.List;
import java.util.Optional;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.partition.TableAnalysis;
import keywright.analysis.sstable.DescribedSizes;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Keyless;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;

/** Records lack a value for a column of the primary key, so that Cassandra would refuse to write them. */
public final class KeylessRecords implements TableCheck {
    /** A view passes over such rows by its definition. */
    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        if (facts.table().isView()) {
            return List.of();
        }
        return facts
                .analysis()
                .flatMap(rows -> rows.source().keyless().map(keyless -> verdict(keyless, rows, facts.holder())))
                .or(() -> facts.table().keyColumns().stream()
                        .flatMap(column -> ofFacts(column, facts).stream())
                        .findFirst())
                .stream()
                .toList();
    }

    /** A table that is said to hold only a share of its entity is taken to leave those out. */
    private static Optional<Verdict> ofFacts(Column column, TableFacts facts) {
        return facts.forecaster()
                .valuesOf(column)
                .map(DescribedSizes.ValueFacts::nullShare)
                .filter(share -> share > 0 && facts.feed().map(Feed::share).isEmpty())
                .map(share -> new Verdict(
                                facts.holder().isPresent() ? Severity.INFO : Severity.ERROR,
                                Amounts.percent(share) + " of rows without a key",
                                "Cassandra would refuse " + Amounts.percent(share) + " of the writes, which have no "
                                        + column.name() + " for the primary key.",
                                advice(column.name(), facts.holder()),
                                share)
                        .withoutFix());
    }

    private static String advice(Identifier column, Optional<Table> holder) {
        return holder.map(
                        table -> table.name() + " holds them, so the application can skip their writes to this table.")
                .orElse("Write a stand-in where " + column + " is missing, or take it out of the key.");
    }

    private static Verdict verdict(Keyless keyless, TableAnalysis rows, Optional<Table> holder) {
        long all = rows.sourceRows();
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
                        advice(keyless.column(), holder),
                        share)
                .withoutFix();
    }
}
