package keywright.analysis.findings.table;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.partition.Overwrites;
import keywright.analysis.partition.TableAnalysis;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Column;
import keywright.language.schema.Table;

/** The primary key does not tell records apart, so that one silently replaces another. */
public final class OverwrittenRows implements TableCheck {
    /** Losing this share of the rows is an error. */
    private static final double GRAVE = 0.1;
    /** A projected loss below this share is within the model's own doubt. */
    private static final double NOTICEABLE = 0.0001;

    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        boolean meant = facts.table().hasCounters()
                || facts.data().filter(data -> data.feed().keepsLatest()).isPresent();
        return meant
                ? List.of()
                : facts.analysis().flatMap(analysis -> judge(analysis, facts)).stream()
                        .toList();
    }

    private static Optional<Verdict> judge(TableAnalysis analysis, TableFacts facts) {
        Overwrites overwrites = analysis.overwrites();
        double measured = overwrites.rows() == 0 ? 0 : (double) overwrites.rows() / analysis.sourceRows();
        double projected = facts.projection()
                .map(projection -> projection.collidingShare().value())
                .filter(share -> share >= NOTICEABLE)
                .orElse(0.0);
        double worst = Math.max(measured, projected);
        if (worst == 0) {
            return Optional.empty();
        }
        Table table = facts.table();
        List<Column> key = table.keyColumns();
        String message = measured == 0
                ? "The key (" + Column.names(key) + ") is unique in the sample."
                : Amounts.count(overwrites.rows()) + " of " + Amounts.count(analysis.sourceRows(), "record") + " ("
                        + Amounts.percent(measured) + ") " + (overwrites.rows() == 1 ? "is" : "are")
                        + " overwritten, with no error, by a later one with the same primary key, such as "
                        + Phrases.assignments(key, overwrites.example()) + ".";
        if (projected > measured && !Amounts.percent(projected).equals(Amounts.percent(measured))) {
            message += " At " + Phrases.rate(Objects.requireNonNull(facts.load().writesPerSecond()), "write") + ", "
                    + Amounts.percent(projected) + " of writes will land on the key of an earlier one.";
        }
        return Optional.of(new Verdict(
                worst >= GRAVE ? Severity.ERROR : Severity.WARNING,
                measured == 0
                        ? Amounts.percent(projected) + " of rows will be overwritten"
                        : Amounts.count(overwrites.rows(), "row") + " overwritten",
                message,
                "Add a column that tells them apart, such as an id or a timeuuid, as the last clustering column. If only"
                        + " the latest is wanted, mark the table as keeping the latest value.",
                worst));
    }
}
