package keywright.design.diagram;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Subject;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.forecast.KeyMetrics;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.TableAnalysis;
import keywright.design.diagram.card.Status;
import keywright.design.diagram.card.Status.Verdict;
import keywright.design.project.CanvasElement;
import keywright.design.project.Project;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;

/** The status of each table and saved query, from the findings of a review. */
public final class Statuses {
    /** Before the first review. */
    public static final Statuses UNKNOWN = new Statuses(Map.of());

    private static final Status NO_DATA = new Status(
            Verdict.UNKNOWN,
            "No data yet",
            "Say which entity this table holds, or insert rows, to see how its key spreads them.");
    private static final Status NO_KEYED_RECORD = new Status(
            Verdict.WARNING,
            "No record has the whole key",
            "Each record lacks a value for a key column. Say in the column's properties where its values come from.");
    /** A figure whose assumptions allow this many times as much earns no tick. */
    private static final double UNSETTLED = 10;

    private static final Status SOUND_QUERY = new Status(Verdict.GOOD, "No findings.", "");

    private final Map<CanvasElement, Status> known;

    private Statuses(Map<CanvasElement, Status> known) {
        this.known = known;
    }

    /**
     * What a review of a project found.
     *
     * @param sound what each table shows if it has no warning
     * @param unreadable why the data of some tables could not be read
     */
    public static Statuses of(
            Project reviewed, List<Finding> findings, Map<TableId, Status> sound, Map<TableId, String> unreadable) {
        Map<CanvasElement, Status> known = new HashMap<>();
        reviewed.schema().tables().forEach(table -> known.put(new CanvasElement.OfTable(table.id()), NO_DATA));
        reviewed.queries().forEach(query -> known.put(new CanvasElement.OfQuery(query.name()), SOUND_QUERY));
        sound.forEach((table, status) -> known.put(new CanvasElement.OfTable(table), status));
        // If a draft is shown with a key, it was given that key after this review.
        reviewed.schema().tables().stream()
                .filter(Table::isDraft)
                .forEach(draft -> known.remove(new CanvasElement.OfTable(draft.id())));
        Map<CanvasElement, List<Finding>> grouped = new HashMap<>();
        findings.stream()
                .filter(finding -> finding.severity().reaches(Severity.WARNING))
                .sorted(Finding.WORST_FIRST)
                .forEach(finding -> subjectOf(finding)
                        .ifPresent(subject -> grouped.computeIfAbsent(subject, key -> new ArrayList<>())
                                .add(finding)));
        grouped.forEach((element, worstFirst) -> known.put(element, troubled(worstFirst)));
        unreadable.forEach((table, why) ->
                known.put(new CanvasElement.OfTable(table), new Status(Verdict.ERROR, "Its data cannot be read", why)));
        return new Statuses(known);
    }

    public Status of(CanvasElement element) {
        return known.getOrDefault(element, Status.UNKNOWN);
    }

    /** The status of a table that Cassandra would not create. */
    static Status unfinished(Table table, List<Diagnostic> problems) {
        String detail = problems.stream().map(Diagnostic::message).collect(joining("\n"));
        return table.isDraft()
                ? new Status(Verdict.WARNING, "Needs a partition key", detail)
                : new Status(Verdict.ERROR, problems.get(0).problem(), detail);
    }

    private static Optional<CanvasElement> subjectOf(Finding finding) {
        Subject subject = finding.subject();
        return subject.query()
                .<CanvasElement>map(CanvasElement.OfQuery::new)
                .or(() -> subject.table().map(CanvasElement.OfTable::new));
    }

    /** The status of a table that has no warning. */
    public static Status ofSound(Optional<TableAnalysis> measured, Optional<KeyMetrics> metrics) {
        if (metrics.isEmpty() || measured.filter(rows -> rows.rows() == 0).isPresent()) {
            return measured.filter(rows -> rows.keylessRows() > 0).isPresent() ? NO_KEYED_RECORD : NO_DATA;
        }
        KeyMetrics figures = metrics.get();
        String title = "Largest partition " + figures.largest();
        Optional<String> caveat = measured.flatMap(rows -> rows.source().data())
                .flatMap(data -> data.omissions().sizeCaveat());
        String inData = measured.map(rows -> " The largest partition in the data measures "
                        + rows.sizes().max() + "."
                        + caveat.map(sentences -> " " + sentences).orElse(""))
                .orElse("");
        if (!figures.isForecast()) {
            return caveat.isPresent()
                    ? new Status(Verdict.UNKNOWN, title + " or more", "No findings." + inData)
                    : new Status(Verdict.GOOD, title, "No findings." + inData);
        }
        boolean unsettled = figures.basis() == Basis.ASSUMED
                && figures.largestBytes().high()
                        > UNSETTLED * figures.largestBytes().value();
        return new Status(
                unsettled ? Verdict.UNKNOWN : Verdict.GOOD,
                title + (unsettled ? ", assumed" : " in production"),
                "No findings." + inData + " In production the largest partition holds "
                        + Phrases.bytes(figures.largestBytes()) + " (" + figures.basis() + ").");
    }

    private static Status troubled(List<Finding> worstFirst) {
        Finding worst = worstFirst.get(0);
        String others = worstFirst.stream().skip(1).map(Finding::title).collect(joining("; "));
        return new Status(
                worst.severity() == Severity.ERROR ? Verdict.ERROR : Verdict.WARNING,
                worst.title(),
                others.isEmpty() ? worst.fullMessage() : worst.fullMessage() + "\n\nAlso: " + others + ".");
    }
}
