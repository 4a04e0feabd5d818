package keywright.app.canvas;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.forecast.KeyMetrics;
import keywright.app.ui.Tone;
import keywright.engine.rows.HiddenRows;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.language.schema.TableProblems;
import keywright.workspace.Snapshot;
import keywright.workspace.StatementReport;
import keywright.workspace.TableReport;

/**
 * What an edit would do to a table and to the saved queries.
 *
 * @param note why there are no figures, or what they leave out; empty if there is nothing to say
 */
record DropPreview(List<Change> figures, List<QueryChange> queries, String note) {
    /** A figure before and after; before is empty if it is unknown or the same. */
    record Change(String name, String before, String after, Tone tone) {}

    /** A query whose verdict would change, and the reason if it gets worse. */
    record QueryChange(String query, String outcome, String reason, Tone tone) {}

    /** Slow, since it analyses the table's data under the new key. */
    static DropPreview of(Snapshot now, Snapshot then, TableId table) {
        Table edited = TableEdits.existing(then.project().schema(), table);
        TableReport after = then.report(edited);
        List<QueryChange> queries = queryChanges(now, then);
        String hidden = hiddenRows(then, edited);
        if (after.analysis().isEmpty() && after.forecast().isEmpty()) {
            String note = TableProblems.of(then.project().schema(), edited).stream()
                    .findFirst()
                    .map(Diagnostic::problem)
                    .or(after::problem)
                    .orElse(hidden.isEmpty() ? "Say which entity the table holds to see figures." : hidden);
            return new DropPreview(List.of(), queries, note);
        }
        Optional<KeyMetrics> before =
                now.report(TableEdits.existing(now.project().schema(), table)).metrics();
        if (after.metrics().isEmpty()) {
            // If the new key leaves no rows, its small sizes and costs would wrongly look like an improvement.
            long keyless = after.analysis().orElseThrow().keylessRows();
            if (keyless == 0) {
                return new DropPreview(List.of(), queries, hidden);
            }
            String lost = Amounts.count(keyless);
            String earlier = before.map(known -> Amounts.count(lostRows(known)))
                    .filter(old -> !old.equals(lost))
                    .orElse("");
            Change loss = new Change("Rows lost", earlier, lost, Tone.ERROR);
            List<QueryChange> broken =
                    queries.stream().filter(query -> query.tone() == Tone.ERROR).toList();
            return new DropPreview(List.of(loss), broken, "No record has a value for every column of this key.");
        }
        return new DropPreview(figures(before, after), queries, hidden);
    }

    private static List<Change> figures(Optional<KeyMetrics> before, TableReport report) {
        KeyMetrics after = report.metrics().orElseThrow();
        List<Change> figures = new ArrayList<>();
        figures.add(change(
                after.isForecast() ? "Largest, projected" : "Largest partition",
                before,
                after,
                known -> known.largest().toString(),
                toneOf(report, Rule.LARGE_PARTITION, Rule.UNBOUNDED_PARTITION)));
        figures.add(change(
                "Busiest node",
                before,
                after,
                known -> Amounts.multiple(known.peakNodeLoad()) + " mean",
                toneOf(report, Rule.HOT_PARTITION, Rule.UNEVEN_NODES)));
        boolean counted = report.analysis().isPresent();
        if (counted) {
            figures.add(change(
                    "Rows lost",
                    before,
                    after,
                    known -> Amounts.count(lostRows(known)),
                    lostRows(after) > 0 ? lossTone(report) : Tone.GOOD));
        }
        if (after.isForecast()
                && (!counted
                        || after.lostShare() > 0
                        || before.filter(old -> old.lostShare() > 0).isPresent())) {
            figures.add(change(
                    counted ? "Lost, projected" : "Rows lost",
                    before,
                    after,
                    known -> Amounts.percent(known.lostShare()),
                    after.lostShare() > 0 ? lossTone(report) : Tone.GOOD));
        }
        return figures;
    }

    /** What the new key would hide of the rows that CQL has written. */
    private static String hiddenRows(Snapshot then, Table edited) {
        if (!TableProblems.ofStructure(edited).isEmpty()) {
            return "";
        }
        HiddenRows impact = then.impact(edited);
        return impact.hidesAnything() ? impact.description() : "";
    }

    private static Change change(
            String name,
            Optional<KeyMetrics> before,
            KeyMetrics after,
            Function<KeyMetrics, String> figure,
            Tone tone) {
        String value = figure.apply(after);
        return new Change(
                name, before.map(figure).filter(old -> !old.equals(value)).orElse(""), value, tone);
    }

    /** Those that are overwritten, and those that lack a value for the key. */
    private static long lostRows(KeyMetrics figures) {
        return figures.lostRows() + figures.keylessRows();
    }

    private static Tone lossTone(TableReport report) {
        if (report.metrics().orElseThrow().keylessRows() > 0) {
            return Tone.ERROR;
        }
        return Tone.ofWorst(report.findings(), Rule.OVERWRITTEN_ROWS).orElse(Tone.NEUTRAL);
    }

    /** A figure that rests on assumptions draws only a note though it is past its limit, and must not get a tick. */
    private static Tone toneOf(TableReport report, Rule... rules) {
        boolean noted = report.findings().stream().map(Finding::rule).anyMatch(List.of(rules)::contains);
        return Tone.ofWorst(report.findings(), rules).orElse(noted ? Tone.NEUTRAL : Tone.GOOD);
    }

    private static Tone toneOf(List<Finding> worstFirst) {
        return switch (worstFirst.isEmpty() ? Severity.INFO : worstFirst.get(0).severity()) {
            case INFO -> Tone.GOOD;
            case WARNING -> Tone.WARNING;
            case ERROR -> Tone.ERROR;
        };
    }

    private static List<QueryChange> queryChanges(Snapshot now, Snapshot then) {
        Map<String, StatementReport> before = now.statements().checkSaved();
        List<QueryChange> changes = new ArrayList<>();
        int number = 0;
        for (Map.Entry<String, StatementReport> after :
                then.statements().checkSaved().entrySet()) {
            String name = "Q" + ++number + " " + after.getKey();
            compare(name, requireNonNull(before.get(after.getKey())), after.getValue())
                    .ifPresent(changes::add);
        }
        return changes;
    }

    private static Optional<QueryChange> compare(String query, StatementReport before, StatementReport after) {
        Optional<Diagnostic> refusal = after.refusal();
        if (refusal.isPresent()) {
            return before.refusal().isPresent()
                    ? Optional.empty()
                    : Optional.of(new QueryChange(query, "breaks", refusal.get().problem(), Tone.ERROR));
        }
        Tone was = toneOf(before.findings());
        Tone tone = toneOf(after.findings());
        if (tone == was && before.refusal().isEmpty()) {
            return Optional.empty();
        }
        if (tone == Tone.GOOD) {
            return Optional.of(new QueryChange(query, "is mended", "", tone));
        }
        String outcome = tone.compareTo(was) > 0 ? "gets worse" : "gets better";
        return Optional.of(
                new QueryChange(query, outcome, after.findings().get(0).title(), tone));
    }
}
